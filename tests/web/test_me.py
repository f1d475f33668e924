"""Recovery codes, forgetting a browser, deleting its data, and how long the rest is kept."""

import re
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from sqlalchemy import MetaData, select, update
from starlette.testclient import TestClient

import ludoteca
from ludoteca.rooms import roster
from ludoteca.rooms.room import Settings
from ludoteca.rooms.rooms import Rooms
from ludoteca.rooms.schema import rooms
from ludoteca.tables import schema
from ludoteca.tables.arrangement import Arrangement
from ludoteca.tables.belongings import last_visits
from ludoteca.tables.recovery import recovery_codes
from ludoteca.tables.seats import Seat, hashed
from ludoteca.web import retention
from ludoteca.web.app import create_app
from ludoteca.web.retention import Retention
from ludoteca.web.visitor import TOKEN_COOKIE
from tests.sheets.saving import exported
from tests.tables.helpers import TOKENS, put, small_game
from tests.web.helpers import text_of
from tests.web.shelf_helpers import decks_on_shelf, kept_set, new_deck
from tests.web.watching import eventually

pytestmark = pytest.mark.usefixtures("database_url")

ANNA, BO, NEWCOMER = TOKENS
SURE = {"sure": "yes"}


@pytest.fixture
def client(hall):
    with TestClient(create_app(hall, retention=Retention(90, 365))) as client:
        become(client, ANNA)
        yield client


def become(client, token):
    client.cookies.clear()
    client.cookies.set(TOKEN_COOKIE, token, "testserver.local")


def new_code(client):
    return re.search(r'recovery-code"[^>]*>([^<]+)', client.post("/me/code").text)[1]


def recover(client, code):
    return client.post("/me/recover", data={"code": code})


def holdings(client):
    return text_of(re.search(r'(?s)class="counts">(.*?)</p>', client.get("/me").text)[1])


def everything_in(hall):
    found = MetaData()
    with hall.store.engine.connect() as connection:
        found.reflect(connection)
        return repr([connection.execute(select(table)).all() for table in found.tables.values()])


def open_room(client, hall, host, **guests):
    async def opened():
        settings = Settings("barndomen", 3, "same_deal")
        room = await Rooms(hall).open(hashed(host), ludoteca.load("barndomen"), settings)
        for name, token in guests.items():
            await Rooms(hall).change(room.id, partial(roster.join, token_hash=hashed(token), typed=name))
        return room.id

    return client.portal.call(opened)


def rooms_of(client, hall, token):
    return {room.id for room in client.portal.call(Rooms(hall).of, hashed(token))}


def test_a_code_brings_everything_to_a_new_browser_which_keeps_what_it_had(client, hall):
    new_deck(client, name="Old", cards=kept_set(client, "oratorio", exported("oratorio")))
    old_game = client.post("/tables", data={"game": "barndomen"}).url
    code = new_code(client)
    become(client, NEWCOMER)
    new_deck(client, name="New")
    new_game = client.post("/tables", data={"game": "oratorio"}).url
    both_rooms = {open_room(client, hall, ANNA), open_room(client, hall, BO, Nisse=NEWCOMER)}
    void = new_code(client)

    assert "are back" in recover(client, code.lower().replace(" ", "-")).text
    assert client.cookies[TOKEN_COOKIE] == ANNA
    assert holdings(client) == "2 games 2 decks 1 card set"
    assert [client.get(game).status_code for game in (old_game, new_game)] == [200, 200]
    assert rooms_of(client, hall, ANNA) == both_rooms
    assert hashed(NEWCOMER) not in everything_in(hall)
    assert (recover(client, void).status_code, recover(client, code).status_code) == (404, 200)


def test_a_code_is_shown_once_and_a_new_one_voids_it(client):
    first, second = new_code(client), new_code(client)
    assert len(second.replace(" ", "")) == 20
    assert second not in client.get("/me").text
    become(client, NEWCOMER)
    assert "Nothing has that code" in recover(client, first).text
    assert client.cookies[TOKEN_COOKIE] == NEWCOMER
    assert recover(client, second).status_code == 200


def test_a_stolen_database_holds_neither_code_nor_token_nor_the_key(client, hall):
    code = new_code(client).replace(" ", "")
    assert not any(secret in everything_in(hall) for secret in (code, ANNA))
    with hall.store.engine.connect() as connection:
        row = connection.execute(select(recovery_codes)).one()
    key = bytes(sealed ^ plain for sealed, plain in zip(row.sealed_token, ANNA.encode(), strict=True))
    assert key[:8].hex() not in everything_in(hall)


def test_guessing_is_slowed_down_and_a_right_code_costs_nothing(client):
    code = new_code(client)
    assert {recover(client, code).status_code for _ in range(12)} == {200}
    assert 429 in (recover(client, "C" * 20).status_code for _ in range(40))


def test_a_forgotten_browser_starts_afresh_and_the_code_undoes_it(client):
    new_deck(client)
    code = new_code(client)
    client.post("/me/forget", data=SURE)
    assert decks_on_shelf(client) == []
    recover(client, code)
    assert len(decks_on_shelf(client)) == 1


def test_after_deleting_no_column_holds_the_hash_or_the_nickname(client, hall):
    seats = Seat(hashed(ANNA), name="Zelda"), Seat(hashed(BO), name="Bosse")
    hall.store.create("shared", ludoteca.Match(small_game("oratorio")), Arrangement(seats, "online"))
    client.post("/tables", data={"game": "barndomen"})
    deck = new_deck(
        client, "tornei", name="Zelda", cards=kept_set(client, "oratorio", exported("oratorio"), name="Zelda")
    )
    client.post(f"{deck}/trial", json={"rivals": [deck.rpartition("/")[2]]})
    new_code(client)
    open_room(client, hall, ANNA, Bosse=BO)
    bos_room = open_room(client, hall, BO, Zelda=ANNA)
    client.portal.call(client.app.state.caretaker.sweep)

    assert client.post("/me/delete").status_code == 422
    assert holdings(client) == "2 games 1 deck 1 card set"
    assert "Your data is deleted" in client.post("/me/delete", data=SURE).text
    left = everything_in(hall)
    assert (hashed(ANNA) in left, "Zelda" in left, "Bosse" in left) == (False, False, True)
    assert client.cookies[TOKEN_COOKIE] != ANNA
    become(client, BO)
    assert client.get("/tables/shared").status_code == 200
    assert rooms_of(client, hall, BO) == {bos_room}


def set_back(hall, column, days, *only):
    with hall.store.engine.begin() as connection:
        connection.execute(
            update(column.table).where(*only), {column.name: datetime.now(UTC) - timedelta(days)}
        )


def test_idle_tables_and_rooms_are_swept_in_the_background_as_the_page_says(hall, monkeypatch):
    ages = {"fresh": 89, "idle": 91, "finished": 364, "ancient": 366}
    for table_id, days in ages.items():
        match = ludoteca.Match(small_game("oratorio"))
        if days > 100:
            match.act(0, "resign")
        put(hall.store, match, table_id=table_id)
        set_back(hall, schema.tables.c.played_at, days, schema.tables.c.id == table_id)
    monkeypatch.setattr(retention, "NOTE_SECONDS", 0.01)
    monkeypatch.setattr(retention, "SWEEP_SECONDS", 0.01)
    with TestClient(create_app(hall, retention=Retention(90, 365)), cookies={TOKEN_COOKIE: ANNA}) as client:
        kept, old = open_room(client, hall, ANNA), open_room(client, hall, ANNA)
        set_back(hall, rooms.c.active_at, 364, rooms.c.id == kept)
        set_back(hall, rooms.c.active_at, 366, rooms.c.id == old)
        eventually(lambda: holdings(client).startswith("2 games") and rooms_of(client, hall, ANNA) == {kept})
        assert {name for name in ages if f"'{name}'" in everything_in(hall)} == {"fresh", "finished"}
        assert re.findall(r"(\d+) days", client.get("/me").text) == ["90", "365", "7", "365", "400"]


def test_old_decks_go_only_when_their_browser_has_long_been_away(client, hall):
    caretaker = client.app.state.caretaker
    for token in (ANNA, BO):
        become(client, token)
        new_deck(client)
        new_code(client)
    set_back(hall, schema.decks.c.saved_at, 1000)
    client.portal.call(caretaker.note_visits)
    client.portal.call(caretaker.sweep)
    assert hashed(ANNA) in everything_in(hall)

    set_back(hall, last_visits.c.seen_at, 402)
    client.get("/about")
    client.portal.call(caretaker.note_visits)
    client.portal.call(caretaker.sweep)
    assert hashed(ANNA) not in everything_in(hall)
    assert len(decks_on_shelf(client)) == 1


def test_a_server_for_oneself_deletes_nothing(hall):
    put(hall.store, ludoteca.Match(small_game("oratorio")))
    set_back(hall, schema.tables.c.played_at, 10_000)
    with TestClient(create_app(hall), cookies={TOKEN_COOKIE: ANNA}) as client:
        client.portal.call(client.app.state.caretaker.sweep)
        assert holdings(client).startswith("1 game")
        assert client.get("/me").text.count("until you delete them") == 4
