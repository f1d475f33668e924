"""Getting to a table with whatever was pasted, typed or chosen, and being heard there."""

import time
from importlib.resources import files

import pytest

import ludoteca
from ludoteca.games.oratorio.decks.codes import share_code
from tests.play.helpers import TOKENS, match_where, offers, put
from tests.server.deck_helpers import kept_set
from tests.server.helpers import bearer, move

GAME = ludoteca.load("oratorio")
CODE = share_code(GAME.decks[0], GAME.cards)


@pytest.mark.parametrize(
    ("pasted", "address"),
    [
        (CODE, f"/decks/shared/{CODE}"),
        (f"Try my deck: {CODE}!", f"/decks/shared/{CODE}"),
        (f"Look https://a.test/decks/shared/{CODE}?name=My%20deck.", f"/decks/shared/{CODE}?name=My%20deck"),
        ("Kom och spela! http://10.0.0.2:8250/tables/0a1b2c", "/tables/0a1b2c"),
        (
            "Guarda (https://a.test/school/reviews/0a1b?seat=1&step=4), che mossa",
            "/reviews/0a1b?seat=1&step=4",
        ),
        ("cards.test/rooms/0a1b\nsee you", "/rooms/0a1b"),
        ("https://cards.test/join?code=K6HMF9", "/join?code=K6HMF9"),
        ("https://elsewhere.test/news", None),
    ],
)
def test_the_code_field_takes_a_decks_code_or_a_link_among_words(client, pasted, address):
    answer = client.get("/join", params={"code": pasted}, follow_redirects=False)
    assert answer.headers.get("location") == address


def test_a_taken_nickname_can_be_changed_on_the_spot(client):
    table = client.post("/tables", data={"game": "oratorio", "kind": "online", "name": "Ada"}).url.path
    guest = bearer(TOKENS[1]) | {"Accept": "text/html"}
    refused = client.post(f"{table}/join", data={"name": "ada", "deck": "musica"}, headers=guest)
    assert refused.status_code == 400
    assert all(part in refused.text for part in ("the same nickname", 'value="ada"', '"musica" selected'))


def test_a_surrender_does_not_wait_behind_a_pass_that_is_held_back(client, open_tables):
    match = match_where("oratorio", offers(0, "pass"))
    put(open_tables.store, match, people=2, kind="online", window_seconds=3600, clock_from=time.time())
    with client.websocket_connect("/api/tables/t/socket") as socket:
        socket.send_json(move(["pass"], match.moves_played) | {"id": 1})
        socket.send_json({"action": "resign", "id": 2})
        answers = []
        while len(answers) < 2:
            message = socket.receive_json()
            assert message["type"] == "state"
            answers += [message["ack"]] if "ack" in message else []
    assert (sorted(answers), message["scores"], message["moves_played"]) == (
        [1, 2],
        [0, 1],
        match.moves_played,
    )


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_a_short_game_of_an_own_set_has_its_cards_and_its_file_holds_no_id(client, game):
    sheet = files(f"ludoteca.games.{game}").joinpath("data/standard.csv").read_bytes()
    name = b"Amina" if game == "barndomen" else b"Luca"
    own = kept_set(client, game, sheet.replace(name, b"Zuzu"))
    table = client.post("/tables", data={"game": game, "cards": own, "short": "on"}).url.path
    client.post(f"{table}/actions", json={"action": "resign"})
    file = client.get(f"{table}/record").text
    assert "Zuzu" in file and own not in file
