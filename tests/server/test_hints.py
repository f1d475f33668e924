"""Who gets a hint, and what it may rest on."""

import pytest

from ludoteca.play.seats import hashed
from tests.play.helpers import TOKENS, match_where, offers, pays_by_choice, put
from tests.server.helpers import bearer, imagined, move

POSITIONS = [
    ("barndomen", offers(0, "hide")),
    ("oratorio", offers(0, "attack")),
    ("oratorio", offers(0, "react")),
]


@pytest.mark.parametrize(("name", "wanted"), [*POSITIONS, ("oratorio", pays_by_choice)])
def test_a_hint_is_a_whole_move_that_the_table_takes(client, open_tables, name, wanted):
    put(open_tables.store, match_where(name, wanted))
    hint = client.post("/api/tables/t/hint").json()
    assert client.post("/tables/t/hint").json() == hint
    in_swedish = client.post("/api/tables/t/hint?lang=sv").json()
    assert in_swedish["steps"] == hint["steps"] and in_swedish["reason"] != hint["reason"]
    state = client.post("/api/tables/t/actions", json=move(hint["steps"], hint["answers"])).json()
    assert state["moves_played"] == hint["answers"] + len(hint["steps"])
    assert state["view"].get("asking") != "payment"


@pytest.mark.parametrize(("name", "wanted"), POSITIONS)
def test_a_hint_is_the_same_whatever_the_seed_and_the_hidden_cards(client, name, wanted):
    match, analysis_service = match_where(name, wanted), client.app.state.analysis_service
    twins = [match, imagined(match, 0, 1), imagined(match, 0, 2)]
    assert len({client.portal.call(analysis_service.hint, twin, "en") for twin in twins}) == 1


@pytest.mark.parametrize(
    ("people", "settings", "allowed"),
    [
        (1, {}, True),
        (1, {"kind": "online"}, True),
        (2, {"kind": "online"}, False),
        (2, {"kind": "online", "hints": True}, True),
        (1, {"kind": "room", "room": "r"}, False),
        (2, {"kind": "room", "room": "r", "hints": True}, True),
    ],
)
def test_among_people_hints_are_off_unless_the_host_allows_them(
    client, open_tables, people, settings, allowed
):
    put(open_tables.store, match_where(*POSITIONS[0]), people, **settings)
    assert client.post("/tables/t/hint").status_code == (200 if allowed else 403)
    assert ("data-asks-hint" in client.get("/tables/t").text) == allowed
    assert client.get("/api/tables/t").json()["hints"] == allowed


def test_nobody_gets_the_hint_of_another_seat(client, open_tables):
    put(open_tables.store, match_where(*POSITIONS[1]), 2, kind="online", hints=True)
    assert client.post("/tables/t/hint").status_code == 200
    assert [client.post("/tables/t/hint", headers=bearer(token)).status_code for token in TOKENS[1:]] == [
        409,
        404,
    ]


@pytest.mark.parametrize("kind", ["online", "device"])
@pytest.mark.parametrize("switch", [{}, {"hints": "on"}])
def test_the_host_allows_them_when_setting_the_table(client, kind, switch):
    table = client.post("/tables", data={"game": "oratorio", "kind": kind, **switch}).url.path
    assert client.get(f"/api{table}").json()["hints"] == bool(switch)


def test_a_room_s_host_turns_them_on_and_off_at_tables_with_hard_bots(client, open_tables):
    room = client.post("/rooms", data={"game": "barndomen", "level": "hard", "hints": "on"}).url.path
    host, pupil, address = bearer(TOKENS[0]), bearer(TOKENS[1]), room.removesuffix("/host")
    client.post(f"{address}/join", data={"name": "Ada"}, headers=pupil)
    client.post(room, data={"action": "start"}, headers=host)
    table = client.get(f"{address}/seat", headers=pupil).json()["table"]
    assert [seat.bot or seat.token_hash for seat in open_tables.store.load(table).seats] == [
        hashed(TOKENS[1]),
        "hard",
        "hard",
    ]
    for action, status in (("resume", 200), ("forbid-hints", 403), ("allow-hints", 200)):
        client.post(room, data={"action": action}, headers=host)
        assert client.post(f"/tables/{table}/hint", headers=pupil).status_code == status


def test_asking_without_end_is_refused(client, open_tables):
    put(open_tables.store, match_where(*POSITIONS[0]))
    assert {client.post("/tables/t/hint").status_code for _ in range(45)} == {200, 429}
