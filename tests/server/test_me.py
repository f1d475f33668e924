"""Recovery codes, forgetting a browser, deleting its data, and how long the rest is kept."""

import hmac
import re
from datetime import UTC, datetime, timedelta

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from sqlalchemy import select, update
from starlette.testclient import TestClient

import ludoteca
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table_config import TableConfig
from ludoteca.server import retention
from ludoteca.server.app import create_app
from ludoteca.server.retention import Retention
from ludoteca.server.visitor import TOKEN_COOKIE
from ludoteca.storage import schema
from ludoteca.storage.recovery import recovery_codes
from ludoteca.storage.review_store import ReviewStore
from ludoteca.storage.schema import rooms
from ludoteca.storage.user_data import last_visits
from tests.play.helpers import TOKENS, put, small_game
from tests.server.deck_helpers import decks_on_shelf, kept_set, new_deck
from tests.server.identity_helpers import (
    SURE,
    become,
    everything_in,
    holdings,
    new_code,
    open_room,
    recover,
    rooms_of,
)
from tests.server.watching import eventually
from tests.sheets.saving import exported

pytestmark = pytest.mark.usefixtures("database_url")

ANNA, BO, NEWCOMER = TOKENS


@pytest.fixture
def client(open_tables):
    with TestClient(create_app(open_tables, retention=Retention(90, 365))) as client:
        become(client, ANNA)
        yield client


def test_a_code_is_shown_once_and_a_new_one_voids_it(client):
    first, second = new_code(client), new_code(client)
    assert len(second.replace(" ", "")) == 20
    assert second not in client.get("/me").text
    become(client, NEWCOMER)
    assert "Nothing has that code" in recover(client, first).text
    assert client.cookies[TOKEN_COOKIE] == NEWCOMER
    assert recover(client, second).status_code == 200


def test_a_stolen_database_holds_neither_code_nor_token_nor_the_key(client, open_tables):
    code = new_code(client).replace(" ", "")
    assert not any(secret in everything_in(open_tables) for secret in (code, ANNA))
    with open_tables.store.engine.connect() as connection:
        row = connection.execute(select(recovery_codes)).one()
    assert ANNA.encode() not in row.sealed_token
    for stored in (row.digest, row.token_hash):
        with pytest.raises(InvalidTag):
            AESSIV(bytes.fromhex(stored)).decrypt(row.sealed_token, None)
    assert hmac.digest(code.encode(), b"encrypt", "sha512")[:8].hex() not in everything_in(open_tables)


def test_a_code_whose_row_is_damaged_leads_nowhere(client, open_tables):
    code = new_code(client)
    with open_tables.store.engine.begin() as connection:
        connection.execute(recovery_codes.update().values(sealed_token=bytes(59)))
    assert recover(client, code).status_code == 404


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


@pytest.mark.slow
def test_after_deleting_no_column_or_file_holds_the_hash_or_the_nickname(client, open_tables, tmp_path):
    seats = Seat(hashed(ANNA), name="Zelda"), Seat(hashed(BO), name="Bosse")
    open_tables.store.create("shared", ludoteca.Match(small_game("oratorio")), TableConfig(seats, "online"))
    client.post("/tables", data={"game": "barndomen"})
    deck = new_deck(
        client, "tornei", name="Zelda", cards=kept_set(client, "oratorio", exported("oratorio"), name="Zelda")
    )
    client.post(f"{deck}/trial", json={"rivals": [deck.rpartition("/")[2]]})
    new_code(client)
    open_room(client, open_tables, ANNA, Bosse=BO)
    bos_room = open_room(client, open_tables, BO, Zelda=ANNA)
    client.portal.call(client.app.state.retention_task.sweep)

    assert client.post("/me/delete").status_code == 422
    assert holdings(client) == "2 games 1 deck 1 card set 2 rooms"
    assert "Your data is deleted" in client.post("/me/delete", data=SURE).text
    left = everything_in(open_tables)
    assert (hashed(ANNA) in left, "Zelda" in left, "Bosse" in left) == (False, False, True)
    assert client.cookies[TOKEN_COOKIE] != ANNA
    assert [file.name for file in tmp_path.glob("games.sqlite*") if b"Zelda" in file.read_bytes()] == []
    become(client, BO)
    assert client.get("/tables/shared").status_code == 200
    assert rooms_of(client, open_tables, BO) == {bos_room}


def set_back(open_tables, column, days, *only):
    with open_tables.store.engine.begin() as connection:
        connection.execute(
            update(column.table).where(*only), {column.name: datetime.now(UTC) - timedelta(days)}
        )


def test_idle_tables_and_rooms_are_swept_in_the_background_as_the_page_says(open_tables, monkeypatch):
    ages = {"fresh": 89, "idle": 91, "finished": 364, "ancient": 366}
    for table_id, days in ages.items():
        match = ludoteca.Match(small_game("oratorio"))
        if days > 100:
            match.act(0, "resign")
        put(open_tables.store, match, table_id=table_id)
        set_back(open_tables, schema.tables.c.played_at, days, schema.tables.c.id == table_id)
    monkeypatch.setattr(retention, "NOTE_SECONDS", 0.01)
    monkeypatch.setattr(retention, "SWEEP_SECONDS", 0.01)
    with TestClient(
        create_app(open_tables, retention=Retention(90, 365)), cookies={TOKEN_COOKIE: ANNA}
    ) as client:
        kept, old = open_room(client, open_tables, ANNA), open_room(client, open_tables, ANNA)
        set_back(open_tables, rooms.c.active_at, 364, rooms.c.id == kept)
        set_back(open_tables, rooms.c.active_at, 366, rooms.c.id == old)
        eventually(
            lambda: holdings(client).startswith("2 games") and rooms_of(client, open_tables, ANNA) == {kept}
        )
        assert {name for name in ages if f"'{name}'" in everything_in(open_tables)} == {"fresh", "finished"}
        assert re.findall(r"(\d+) days", client.get("/me").text) == ["90", "365", "365", "365", "400"]


def test_old_decks_go_only_when_their_browser_has_long_been_away(client, open_tables):
    retention_task = client.app.state.retention_task
    for token in (ANNA, BO):
        become(client, token)
        new_deck(client)
        new_code(client)
    set_back(open_tables, schema.decks.c.saved_at, 1000)
    client.portal.call(retention_task.note_visits)
    client.portal.call(retention_task.sweep)
    assert hashed(ANNA) in everything_in(open_tables)

    set_back(open_tables, last_visits.c.seen_at, 402)
    client.get("/about")
    client.portal.call(retention_task.note_visits)
    client.portal.call(retention_task.sweep)
    assert hashed(ANNA) not in everything_in(open_tables)
    assert len(decks_on_shelf(client)) == 1


def test_nothing_is_deleted_unless_the_host_asks(open_tables):
    put(open_tables.store, ludoteca.Match(small_game("oratorio")))
    ReviewStore(open_tables.store.engine, hashed(ANNA)).upload("{}", "oratorio", 0)
    set_back(open_tables, schema.reviews.c.saved_at, 10_000)
    set_back(open_tables, schema.tables.c.played_at, 10_000)
    with TestClient(create_app(open_tables), cookies={TOKEN_COOKIE: ANNA}) as client:
        client.portal.call(client.app.state.retention_task.sweep)
        assert holdings(client) == "1 game 0 decks 0 card sets 1 saved game"
        assert client.get("/me").text.count("until you delete them") == 5
