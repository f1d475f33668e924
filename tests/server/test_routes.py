"""The server's answers, to good requests and to bad ones."""

import re

import pytest
from starlette.websockets import WebSocketDisconnect

import ludoteca
from ludoteca import Match
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.play.helpers import TOKENS, match_where, offers, put, small_game
from tests.server.helpers import move, paths_in, text_of

ACTIONS = "/tables/t/actions"


@pytest.fixture
def duel(open_tables):
    put(open_tables.store, Match(small_game("oratorio"), 1))


def started(client, open_tables, **form):
    response = client.post("/tables", data=form)
    assert response.status_code == 200, response.text
    return open_tables.store.load(response.url.path.removeprefix("/tables/"))


def test_the_server_describes_itself_and_loads_nothing_from_other_sites(client, duel):
    assert client.get("/healthz").status_code == 200
    assert "/tables/{table_id}/actions" in client.get("/openapi.json").json()["paths"]
    assert [client.get(path).status_code for path in ("/docs", "/redoc")] == [404, 404]
    for path in ("/", "/about", "/tables/t"):
        page = client.get(path)
        assert "default-src 'self'" in page.headers["content-security-policy"]
        for address in set(re.findall(r'(?:src|<link [^>]*href)="([^"]*)"', page.text)):
            assert re.match(r"/\w", address)
            assert client.get(address).status_code == 200, address


def test_a_new_browser_gets_a_cookie_that_scripts_cannot_read(client):
    client.cookies.clear()
    response = client.post("/tables", data={"game": "barndomen"}, follow_redirects=False)
    assert re.match(rf"{TOKEN_COOKIE}=[\w-]{{43}}; HttpOnly;.*SameSite=lax", response.headers["set-cookie"])
    assert paths_in(client.get(response.headers["location"]).text)


def test_barndomens_options_reach_the_game(client, open_tables):
    rules = {"rule-refill": ["off", "on"], "rule-rotate": "off"}
    saved = started(client, open_tables, game="barndomen", cards="gentle", level="easy", seat="2", **rules)
    assert [seat.bot for seat in saved.seats] == ["easy", "easy", None]
    assert saved.setup == ludoteca.load("barndomen", cards="gentle", rules={"refill": True}).setup()


@pytest.mark.parametrize("seat", [0, 1])
def test_oratorios_options_reach_the_game(client, open_tables, seat):
    decks, rules = READY_DECKS[2:], {"rule-bambini": "70"}
    saved = started(
        client, open_tables, game="oratorio", seat=seat, deck=decks[seat], other_deck=decks[1 - seat], **rules
    )
    assert saved.setup == ludoteca.load("oratorio", decks=decks, rules={"bambini": 70}).setup()


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({}, "game"),
        ({"game": "chess"}, "barndomen, oratorio"),
        ({"game": "barndomen", "cards": __file__}, "gentle"),
        ({"game": "oratorio", "cards": __file__}, "standard"),
        ({"game": "oratorio", "deck": __file__}, READY_DECKS[0]),
        ({"game": "oratorio", "other_deck": __file__}, READY_DECKS[0]),
        ({"game": "oratorio", "level": "genius"}, "normal"),
        ({"game": "oratorio", "level": "my_bot:MyBot"}, "normal"),
        ({"game": "oratorio", "seat": "2"}, "0, 1"),
        ({"game": "oratorio", "rule-bambini": "many"}, "whole number"),
        ({"game": "barndomen", "rule-bambini": "10"}, "not a house rule"),
    ],
)
def test_a_bad_form_is_refused_with_the_cause(client, form, cause):
    response = client.post("/tables", data=form)
    assert response.status_code == 400
    assert cause in response.json()["reason"]
    assert "/tables/" not in client.get("/").text


def test_the_home_page_lists_my_games_and_no_one_elses(client, open_tables):
    over = Match(small_game("oratorio"))
    over.act(1, "resign")
    put(open_tables.store, over, table_id="over")
    put(open_tables.store, Match(small_game("barndomen")), table_id="running")
    listed = r"Carry on Spelet om barndomen Round 1 .* Finished games Oratorio Won"
    assert re.search(listed, text_of(client.get("/").text))
    client.cookies.clear()
    assert "/tables/" not in client.get("/").text


def test_a_move_is_answered_and_pushed_to_every_tab(client, duel):
    with client.websocket_connect("/tables/t/updates") as tab:
        assert tab.receive_json()["moves_played"] == 0
        answer = client.post(ACTIONS, json=move(["call pari"], 0)).json()
        assert answer["moves_played"] == 1
        assert tab.receive_json() == answer


def test_a_stale_or_illegal_move_gets_its_reason_in_my_language(client, duel):
    before = client.get("/tables/t").text
    stale = client.post(ACTIONS + "?lang=sv", json=move(["call pari"], 7))
    illegal = client.post(ACTIONS + "?lang=it", json=move(["dance"], 0))
    assert (stale.status_code, illegal.status_code) == (409, 409)
    assert stale.json()["reason"].startswith("Partiet har gått vidare")
    assert "mossa" in illegal.json()["reason"]
    assert client.get("/tables/t").text == before


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"{", 422),
        (b"\xff\xfe\xfd", 400),
        (b"[" * 5000, 400),
        (b'{"action": "cheat"}', 422),
        (b'{"action": "accept"}', 409),
        (b'{"action": "move", "steps": [], "answers": 0}', 422),
        (b'{"action": "move", "steps": ["call pari"]}', 422),
        (b'{"action": "move", "steps": ["call pari"], "answers": NaN}', 422),
        (b'{"action": "move", "steps": ["deploy \\ud800"], "answers": 0}', 422),
        (b'{"action": "move", "steps": ["deploy {0}\\u0000"], "answers": 0}', 409),
        (b" " * 20_000, 413),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_malformed_action_is_refused_with_a_reason(client, open_tables, duel, body, status):
    response = client.post(ACTIONS, content=body, headers={"content-type": "application/json"})
    assert (response.status_code, bool(response.json()["reason"])) == (status, True)
    assert open_tables.store.load("t").entries == ()


@pytest.mark.parametrize(
    "path", ["/nowhere", "/tables/%00", "/tables/" + "x" * 99, "/picture?of=cat", "/static/x"]
)
def test_a_browser_at_a_wrong_address_gets_a_page_with_a_way_home(client, path):
    response = client.get(path, headers={"accept": "text/html"})
    assert 400 <= response.status_code < 500
    assert "All games" in response.text


def test_another_browser_can_neither_see_nor_move(client, open_tables, duel):
    client.cookies.set(TOKEN_COOKIE, TOKENS[1])
    asked = [
        client.get("/tables/t"),
        client.get("/tables/t/record"),
        client.post(ACTIONS, json={"action": "resign"}),
    ]
    assert [response.status_code for response in asked] == [404] * 3
    with client.websocket_connect("/tables/t/updates") as socket:
        assert socket.receive()["type"] == "websocket.close"


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "http://testserver:81", "null", "http://["])
def test_another_site_can_neither_post_nor_listen(client, duel, origin):
    headers = {"origin": origin}
    assert client.post("/tables", data={"game": "oratorio"}, headers=headers).status_code == 403
    assert client.post(ACTIONS, json={"action": "resign"}, headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect), client.websocket_connect("/tables/t/updates", headers=headers):
        pass


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("sv-SE,sv;q=0.9,en;q=0.8", "sv"),
        ("fi, en;q=0.5, it-CH;q=0.7", "it"),
        ("sv;q=0, de", "en"),
        (";;q=,,", "en"),
    ],
)
def test_the_language_comes_from_the_browser(client, header, language):
    assert f'<html lang="{language}"' in client.get("/", headers={"accept-language": header}).text


def test_a_chosen_language_is_remembered(client):
    client.get("/?lang=it")
    assert "CC BY-SA 4.0" in (about := client.get("/about", headers={"accept-language": "sv"}).text)
    assert "madrelingua" in about


def test_a_game_of_older_rules_can_still_be_read(client, open_tables, monkeypatch):
    match = match_where("oratorio", offers(0, "attack"))
    put(open_tables.store, match)
    monkeypatch.setattr(type(match.game), "rules_version", match.game.rules_version + 1)
    text = text_of(client.get("/tables/t").text)
    assert "cannot go on" in text
    assert "Owl draws 6 cards. Fox calls" in text
    assert client.post(ACTIONS, json=move(["next"], match.moves_played)).status_code == 410
