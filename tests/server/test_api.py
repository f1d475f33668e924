"""The JSON API, on each database."""

from contextlib import ExitStack

import pytest
from starlette.testclient import TestClient

import ludoteca
from ludoteca.play.seats import new_token
from ludoteca.server import limits
from ludoteca.server.app import create_app
from ludoteca.server.live.sockets import MOST_OF_ONE_BROWSER
from ludoteca.server.live.table_json import TableState
from tests.play.helpers import TOKENS
from tests.server.helpers import bearer, move

ADA, BO, CIA = map(bearer, TOKENS)


@pytest.fixture
def api(open_tables, database_url):
    with TestClient(create_app(open_tables), base_url="http://testserver/api") as client:
        yield client


def set_table(api, host=ADA, game="oratorio", players=("me", "open"), **wishes):
    answer = api.post("/tables", json={"game": game, "players": players, **wishes}, headers=host)
    assert answer.status_code == 201, answer.text
    return answer.json()


def begun(api):
    """The path of a duel, its state for the seat to move, and the headers of that seat and of the other."""
    path = f"/tables/{set_table(api)['id']}"
    to_move = api.post(f"{path}/join", json={}, headers=BO).json()["to_move"]
    mover, other = (BO, ADA) if to_move else (ADA, BO)
    return path, api.get(path, headers=mover).json(), mover, other


def test_a_table_is_set_found_by_its_code_and_begins_with_the_last_to_join(api):
    guest = bearer(api.post("/tokens").json()["token"])
    waiting = set_table(api, name="Ada", rules={"bambini": 100}, deck="musica", turn_seconds=30)
    assert (waiting["status"], waiting["view"], waiting["events"]) == ("waiting", None, [])
    typed = f"{waiting['code'][:3]} {waiting['code'][3:]}".lower()
    assert api.get(f"/codes/{typed}").json() == {"kind": "table", "id": waiting["id"]}

    state = api.post(f"/tables/{waiting['id']}/join", json={"name": "Bo"}, headers=guest).json()
    assert (state["status"], state["seat"], state["clock"]["kind"]) == ("playing", 1, "turn")
    assert [player["name"] for player in state["players"]] == ["Ada", "Bo"]
    assert [seat["bambini"] for seat in state["view"]["seats"]] == [100, 100]
    for sent in (waiting, state):
        assert TableState(**sent).model_dump() == sent
    assert [game["id"] for game in api.get("/tables", headers=guest).json()] == [waiting["id"]]
    assert api.get("/tables", headers=CIA).json() == []


def test_opening_a_link_or_a_code_takes_no_seat_and_shows_no_card(api):
    table = set_table(api, game="barndomen", players=["me", "open", "bot"])
    for address in (
        f"http://testserver/tables/{table['id']}",
        f"http://testserver/join?code={table['code']}",
    ):
        page = api.get(address, headers=BO)
        assert (page.status_code, "data-paths" in page.text) == (200, False)
    state = api.get(f"/tables/{table['id']}", headers=BO).json()
    assert [player["kind"] for player in state["players"]] == ["person", "open", "bot"]
    assert (state["seat"], state["view"]) == (None, None)


def test_a_token_moves_only_its_own_seat(api):
    path, state, mover, other = begun(api)
    theirs = move(state["moves"][:1], 0)
    tries = [
        (other, theirs, 409),
        (other, theirs | {"seat": state["seat"]}, 403),
        (other, {"action": "resign", "seat": state["seat"]}, 403),
        (other, {"action": "step_away", "seat": state["seat"]}, 403),
        (other, {"action": "uncover", "seat": state["seat"]}, 403),
        (CIA, theirs, 403),
        (CIA, {"action": "resign"}, 403),
        ({}, theirs, 401),
    ]
    for headers, action, status in tries:
        api.cookies.clear()
        assert api.post(f"{path}/actions", json=action, headers=headers).status_code == status
    assert api.get(path, headers=mover).json()["entries"] == 0
    assert api.post(f"{path}/actions", json=theirs, headers=mover).json()["moves_played"] == 1


def test_a_socket_answers_each_action_and_plays_a_repeated_move_once(api):
    path, state, mover, other = begun(api)
    address = f"/api{path}/socket"
    with api.websocket_connect(address, headers=mover) as mine:
        assert mine.receive_json()["moves"] == state["moves"]
        for number in (1, 2):
            mine.send_json(move(state["moves"][:1], 0) | {"id": number})
        mine.send_text("{")
        stored, repeated, malformed = (mine.receive_json() for _ in range(3))
    assert (stored["ack"], stored["moves_played"]) == (1, 1)
    assert (repeated["type"], repeated["id"], repeated["status"]) == ("refused", 2, 409)
    assert (malformed["type"], malformed["status"]) == ("refused", 422)
    with api.websocket_connect(f"{address}?since=0", headers=other) as theirs:
        assert theirs.receive_json()["events"][0]["kind"] == stored["events"][0]["kind"] == "called"
    assert api.get(f"{path}?since=1", headers=other).json()["events"] == []


def test_only_the_host_changes_seats_and_the_last_to_leave_takes_the_table(api):
    path = f"/tables/{set_table(api, game='barndomen', players=['me', 'open', 'open'])['id']}"
    api.post(f"{path}/join", json={}, headers=BO)
    assert api.put(f"{path}/seats/2", json={"player": "bot"}, headers=BO).status_code == 403
    opened = api.put(f"{path}/seats/1", json={"player": "open"}, headers=ADA).json()
    assert [player["kind"] for player in opened["players"]] == ["person", "open", "open"]
    assert api.post(f"{path}/leave", headers=ADA).status_code == 204
    assert api.get(path, headers=ADA).status_code == 404


def test_a_rematch_begins_when_both_have_asked(api):
    path, _state, mover, other = begun(api)
    assert api.post(f"{path}/rematch", headers=ADA).status_code == 409
    assert api.post(f"{path}/actions", json={"action": "resign"}, headers=mover).json()["status"] == "over"
    first = api.post(f"{path}/rematch", headers=mover).json()
    assert (first["status"], api.get(path, headers=other).json()["rematch"]) == ("waiting", True)
    second = api.post(f"{path}/rematch", headers=other).json()
    assert (second["id"], second["status"]) == (first["id"], "playing")


def test_a_game_alone_with_bots_is_private(api):
    path = f"/tables/{set_table(api, players=None)['id']}"
    assert api.get(path, headers=BO).status_code == 404
    with api.websocket_connect(f"/api{path}/socket", headers=BO) as socket:
        assert socket.receive()["code"] == 4404


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"players": ["me", "me"]}, 'one is "me"'),
        ({"players": ["me"]}, "takes 2"),
        ({"level": "clever"}, "normal"),
        ({"level": "my_bot:MyBot"}, "normal"),
        ({"rules": {"bambino": 100}}, "bambini"),
        ({"deck": "nonesuch"}, "deck"),
        ({"turn_seconds": -1}, "turn_seconds"),
        ({"seed": 7}, "seed"),
    ],
)
def test_a_bad_wish_is_refused_with_the_cause(api, wish, cause):
    answer = api.post("/tables", json={"game": "oratorio"} | wish, headers=ADA)
    assert answer.status_code in (400, 422)
    assert cause in answer.json()["reason"]


def test_forty_children_at_one_address_mistype_and_get_in_while_a_guesser_waits(api, monkeypatch):
    monkeypatch.setattr(limits, "time", type("StoppedClock", (), {"monotonic": lambda: 0}))
    guesses = [api.get("/codes/222222", headers=CIA) for _ in range(50)]
    assert [guess.status_code for guess in guesses] == [404] * 10 + [429] * 40
    assert int(guesses[-1].headers["retry-after"]) > 0
    for _pair in range(20):
        host, guest = bearer(new_token()), bearer(new_token())
        code = set_table(api, host)["code"]
        assert [api.get("/codes/222222", headers=guest).status_code for _ in range(3)] == [404] * 3
        table_id = api.get(f"/codes/{code}", headers=guest).json()["id"]
        assert api.post(f"/tables/{table_id}/join", json={}, headers=guest).json()["status"] == "playing"


def test_one_browser_has_only_so_many_sockets_at_a_table(api):
    path, _state, mover, other = begun(api)
    with ExitStack() as stack:
        *admitted, one_more = (
            stack.enter_context(api.websocket_connect(f"/api{path}/socket", headers=headers)).receive()
            for headers in [other] + [mover] * (MOST_OF_ONE_BROWSER + 1)
        )
    assert {message["type"] for message in admitted} == {"websocket.send"}
    assert one_more["code"] == 1013


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_a_sets_cards_are_data_with_no_token_and_the_same_as_in_python(api, game):
    cards = api.get(f"/cards/{game}?lang=it").json()["cards"]
    assert cards == ludoteca.list_cards(game, language="it")
    assert any(card["abilities"] for card in cards) and any(card["text"] for card in cards)
    assert api.get(f"/cards/{game}?cards=nobodys").status_code == api.get("/cards/chess").status_code == 404


def test_what_an_attack_does_is_an_ability_too(api):
    cards = api.get("/cards/oratorio?cards=standard&lang=en").json()["cards"]
    card = next(card for card in cards if card["id"] == "marta")
    assert card["abilities"] == [{"type": "attack_effect", "steps": [{"type": "gain", "amount": 20}]}]
