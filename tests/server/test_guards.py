"""Where a request may come from, what it may hold, and how often it may come."""

import json

import pytest
from starlette.testclient import TestClient

from ludoteca.games.oratorio.ui.routes.trials import Trials
from ludoteca.play.seats import new_token
from ludoteca.server.addresses import Site
from ludoteca.server.app import create_app
from ludoteca.server.deck_limits import IMPORTS, NEW_DECKS, TRIALS, UPLOADS
from ludoteca.server.limits import Limit, Limits, Rate
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.play.helpers import TOKENS
from tests.server.deck_helpers import new_deck, upload
from tests.sheets.saving import exported


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"origin": "https://school.example"}, 303),
        ({"origin": "https://school.example", "host": "school.example"}, 303),
        ({"origin": "http://127.0.0.1:8250"}, 303),
        ({"authorization": f"Bearer {TOKENS[0]}"}, 303),
        ({"origin": "http://school.example", "host": "school.example"}, 403),
        ({"origin": "https://school.example.test"}, 403),
        ({"origin": "https://other.example", "authorization": f"Bearer {TOKENS[0]}"}, 403),
        ({"referer": "https://other.example/form"}, 403),
        ({"sec-fetch-site": "same-site"}, 403),
    ],
    ids=str,
)
def test_behind_a_proxy_only_our_own_pages_and_programs_may_post(open_tables, headers, status):
    app = create_app(open_tables, Site.at("https://school.example/ludoteca"))
    with TestClient(app, "http://127.0.0.1:8250", follow_redirects=False) as client:
        assert client.post("/ludoteca/decks", headers=headers).status_code == status


def test_every_answer_carries_the_strict_policy(client):
    for path in ("/", "/me", "/picture?of=🎲", "/static/art/gate.svg", "/nowhere"):
        policy = client.get(path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy


@pytest.mark.usefixtures("database_url")
def test_nul_and_half_a_character_are_the_senders_fault(client):
    deck, as_json = new_deck(client), {"content-type": "application/json"}
    halved = json.dumps({"name": "a\ud800", "cards": {}, "revision": 0})
    field = b'--b\r\nContent-Disposition: form-data; name="cards"\r\n\r\n\\ud800\r\n--b--\r\n'
    escaping = {"content-type": "multipart/form-data; boundary=b; charset=unicode_escape"}
    answers = [
        client.get("/decks/a%00"),
        client.get("/tables/a%00"),
        client.get("/decks/%ED%A0%80"),
        client.get("/decks?cards=a%00"),
        client.get("/picture?of=a%00.png"),
        client.post("/decks", data={"cards": "a\0"}),
        client.post("/decks/import", data={"cards": "a\0", "text": "1 Giorgio"}, files={"files": b""}),
        client.post("/decks", content=field, headers=escaping),
        client.post("/me/recover", data={"code": "\0"}),
        client.put(f"{deck}/state", content=halved, headers=as_json),
        client.put(f"{deck}/state", json={"name": "a", "cards": {"\0": 1}, "revision": 0}),
    ]
    assert [answer.status_code // 100 for answer in answers] == [4] * len(answers)


@pytest.mark.parametrize("limit", [NEW_DECKS, IMPORTS, UPLOADS, TRIALS], ids=lambda limit: limit.name)
def test_forty_children_at_one_address_each_get_a_whole_allowance(limit):
    limits = Limits()
    for _ in range(20_000):
        limits.spend(limit, "one who keeps trying", "school")
    tries = (
        limits.spend(limit, str(child), "school") for child in range(40) for _ in range(limit.browser.times)
    )
    assert not any(tries)


@pytest.mark.slow
def test_a_whole_class_builds_and_uploads_while_one_who_overdoes_it_waits(client, monkeypatch):
    monkeypatch.setattr(Trials, "start", lambda *_: None)
    cards, deck = exported("barndomen"), new_deck(client)
    for limit, path in (
        (NEW_DECKS, f"{deck}/copy"),
        (IMPORTS, "/decks/import"),
        (UPLOADS, "/cards"),
        (TRIALS, f"{deck}/trial"),
    ):
        half_a_day = Limit(limit.name, Rate(2, 24 * 3600))
        client.app.state.limits.spend(half_a_day, TOKENS[0], "testclient")
        assert client.post(path).status_code == 429
    client.follow_redirects = False
    for _ in range(40):
        client.cookies = {TOKEN_COOKIE: new_token()}
        assert (
            client.post(f"{new_deck(client, 'tornei')}/trial", json={"rivals": ["musica"]}).status_code == 200
        )
        assert client.post("/decks/import", data={"text": "3 Giorgio"}).status_code == 303
        assert upload(client, "barndomen", cards).status_code == 200
