"""Opening the database, in every format that has been released."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

from ludoteca import BadSetting
from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.decks import problems
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.learning.daily_deal import deal_of
from ludoteca.play.errors import StoreFailed
from ludoteca.play.seats import hashed
from ludoteca.server.review_finder import ReviewFinder
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.routes import routers
from ludoteca.services import practice
from ludoteca.storage.daily_secret import daily_secret
from ludoteca.storage.database import Unstorable, open_database
from ludoteca.storage.deck_store import DeckStore
from ludoteca.storage.listings import tables_of
from ludoteca.storage.progress_store import StoredProgress
from ludoteca.storage.recovery import RecoveryCodes
from ludoteca.storage.review_store import ReviewStore
from ludoteca.storage.schema import metadata
from ludoteca.storage.set_store import SetStore
from ludoteca.storage.sharing_store import SharingStore
from tests.play.helpers import DATA, NEVER, TOKENS, play_to_the_end

pytestmark = pytest.mark.usefixtures("unmigrated")


def run_script(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def test_the_default_is_sqlite_in_wal_mode_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOTECA_DATA", str(tmp_path / "odd ?#% å"))
    open_database().dispose()
    with closing(sqlite3.connect(tmp_path / "odd ?#% å" / "ludoteca.sqlite")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_the_migrations_give_the_schema_that_the_code_uses(database_url):
    # Some tables are defined beside the code that uses them, and the routes reach all of that.
    routers()
    with open_database(database_url).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.slow
def test_servers_that_start_at_once_migrate_once(database_url):
    script = (
        "import sys, ludoteca.storage.database as d; print(flush=True); input(); d.open_database(sys.argv[1])"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    starting = [subprocess.Popen([sys.executable, "-c", script, database_url], **pipes) for _ in range(4)]
    for process in starting:
        process.stdout.readline()
    for process in starting:
        os.write(process.stdin.fileno(), b"\n")
    assert [(process.communicate(timeout=120)[1], process.returncode) for process in starting] == [
        (b"", 0)
    ] * 4
    assert DeckStore(open_database(database_url), "owner").all() == []


def test_a_plain_postgresql_url_works_and_outlives_a_restart(postgres):
    shelf = DeckStore(open_database(postgres.new_database().replace("+psycopg", "")), "owner")
    shelf.add([SavedDeck("Gå 🎲", None, {})])
    postgres.restart()
    assert [deck.name for deck in shelf.all()] == ["Gå 🎲"]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("postgresql://ludoteca:sesame@127.0.0.1:{port}/none", "does not exist"),
        ("postgresql://ludoteca@127.0.0.1:{port}/none?password=sesame", "does not exist"),
        ("postgresql://ludoteca:open@sesame@127.0.0.1:{port}/none", "%40"),
        ("postgresql://ludoteca:sesame/none", "SQLAlchemy URL"),
    ],
)
def test_a_refusal_never_shows_the_password(postgres, address, cause):
    with pytest.raises(BadSetting, match=cause) as refused:
        open_database(address.format(port=postgres.port))
    assert "sesame" not in str(refused.value)


def test_a_database_that_cannot_hold_every_alphabet_is_refused(postgres):
    with pytest.raises(BadSetting, match="UTF8"):
        open_database(postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0"))


def test_a_missing_driver_names_the_extra(postgres, monkeypatch):
    address = postgres.new_database()
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadSetting, match="`postgres` extra"):
        open_database(address)


@pytest.mark.parametrize("name", ["a\0b", "a\ud800b"], ids=ascii)
def test_text_that_postgresql_cannot_hold_is_the_senders_fault(postgres, name):
    with pytest.raises(Unstorable):
        DeckStore(open_database(postgres.new_database()), "owner").add([SavedDeck(name, None, {})])


def test_a_failure_is_logged_without_the_row(database_url, caplog):
    with pytest.raises(StoreFailed):
        DeckStore(open_database(database_url), "owner").add([SavedDeck("Secret", "f00dfeed", {})])
    assert "foreign key" in caplog.text.lower()
    assert "f00dfeed" not in caplog.text


@pytest.mark.anyio
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7, 8, 9])
@pytest.mark.parametrize("table_id", ["barndomen", "oratorio"])
async def test_a_database_of_each_format_opens_and_plays_on(start_server, tmp_path, table_id, version):
    run_script(tmp_path / "games.sqlite", (DATA / f"format_{version}.sql").read_text("utf-8"))
    open_tables = start_server()
    table, _seat = await open_tables.find(table_id, TOKENS[0])
    assert table.match.state.turn == 3
    await play_to_the_end(table)
    assert [game.id for game in await open_tables.finished(TOKENS[0])] == [table_id]


@pytest.mark.anyio
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("version", [3, 4, 5, 6, 7, 8, 9])
async def test_the_company_of_each_format_opens_whole(start_server, tmp_path, version):
    run_script(tmp_path / "games.sqlite", script := (DATA / f"format_{version}.sql").read_text("utf-8"))
    open_tables, host = start_server(NEVER), hashed(TOKENS[1])
    code = script.partition("\n")[0].split()[-1]
    assert RecoveryCodes(open_tables.store.engine).token_of(code) == TOKENS[0]

    table, seat = await open_tables.find("two", TOKENS[2])
    assert (seat, [each.name for each in table.seats], table.match.moves_played) == (1, ["Ada", "Bo"], 1)
    assert (table.config.turn_seconds, table.config.stand_ins) == (30, True)
    assert table.config.gives_hints == (version >= 4)

    overviews = [
        await Rooms(open_tables).overview(room.id, host) for room in await Rooms(open_tables).of(host)
    ]
    assert sorted(each.room.settings.format for each in overviews) == ["same_deal", "swiss"]
    for overview in overviews:
        ended, running = overview.room.current.tables
        assert [member.name for member in overview.room.people] == ["Ada", "Bo", "Cia", "Dan"]
        assert (ended.outcome.ending, running.outcome) == ("resigned", None)
        assert overview.tables[running.table_id].under_way
        kept = (len(ended.outcome.tie_breaks), sorted(ended.outcome.facts))
        assert kept == (
            (2, []) if overview.room.settings.is_tournament else (0, ["children_safe", "encounters"])
        )


@pytest.mark.anyio
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("version", [4, 5, 6, 7, 8, 9])
async def test_the_links_and_uploads_of_each_format_open_whole(start_server, tmp_path, version):
    run_script(tmp_path / "games.sqlite", (DATA / f"format_{version}.sql").read_text("utf-8"))
    open_tables, owner = start_server(NEVER), hashed(TOKENS[1])
    finder = ReviewFinder(open_tables)
    found = [await finder.find(each.id, owner) for each in ReviewStore(open_tables.store.engine, owner).all()]
    await finder.close()
    assert [(each.origin, each.seat, each.timeline.match.state.ending) for each in found] == [
        ("upload", 0, "resigned"),
        ("link", 1, "resigned"),
    ]


@pytest.mark.anyio
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_the_practice_of_format_5_opens_whole(start_server, tmp_path):
    run_script(tmp_path / "games.sqlite", (DATA / "format_5.sql").read_text("utf-8"))
    open_tables = start_server(NEVER)
    tables = [
        await open_tables.table(each) for each in tables_of(open_tables.store.engine, hashed(TOKENS[2]))
    ]
    by_exercise = {table.config.exercise: table for table in tables}
    lesson, puzzle = by_exercise["first-game"], by_exercise["open-gate"]
    assert (lesson.cue.move, lesson.config.speed) == ("deploy mei", "fast")
    assert "undo" in [entry.action for entry in puzzle.match.entries]
    assert (await practice.progress_of(open_tables, TOKENS[2])).solved == {"open-gate"}
    (daily,) = [table for table in tables if table.config.day]
    secret = daily_secret(open_tables.store.engine)
    assert deal_of("barndomen", daily.config.day, secret).seed == daily.match.seed


def test_a_database_of_format_4_keeps_its_decks_and_gains_a_secret(database_url):
    engine = create_engine(database_url)
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "ludoteca.storage:migrations")
        command.upgrade(config, "4")
    DeckStore(engine, "owner").add([SavedDeck("Old", None, {})])
    engine.dispose()
    engine = open_database(database_url)
    assert [deck.name for deck in DeckStore(engine, "owner").all()] == ["Old"]
    assert daily_secret(engine) == daily_secret(open_database(database_url))


@pytest.mark.parametrize("version", [2, 3, 4, 5, 6, 7, 8, 9])
def test_the_sets_and_decks_of_each_format_open_whole(tmp_path, version):
    run_script(tmp_path / "games.sqlite", (DATA / f"format_{version}.sql").read_text("utf-8"))
    engine, owner = open_database(f"sqlite:///{tmp_path}/games.sqlite"), hashed(TOKENS[0])
    sets, decks = SetStore(engine, owner), DeckStore(engine, owner)
    half, whole = decks.all()
    assert (half.name, half.set_id, half.cards) == ("Half", None, {"giorgio": 3})
    cards = card_set(sets.find(whole.set_id)[1])
    assert problems(whole.cards, cards) == []
    assert [card.id for card in (*cards.namesakes.values(), *cards.paper_only)] == ["colla", "canto"]
    assert sets.picture(cards.by_id["gigi"].picture).startswith(b"\x89PNG")
    (barndomen,) = sets.all("barndomen")
    assert list(Barndomen(sets.find(barndomen.id)[1]).card_list()) == ["asa", "bo", "cia", "torka", "tval"]


@pytest.mark.anyio
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_the_results_of_format_9_open_whole(start_server, tmp_path):
    run_script(tmp_path / "games.sqlite", script := (DATA / "format_9.sql").read_text("utf-8"))
    people = set(re.findall(r"""INTO "progress" VALUES\('(\w+)'""", script))
    stores = [StoredProgress(start_server().store.engine, person) for person in people]
    assert sum([len(await store.results()) for store in stores]) == script.count('INTO "progress"') > 0


def test_the_shared_set_of_format_8_opens_whole(tmp_path):
    run_script(tmp_path / "games.sqlite", (DATA / "format_8.sql").read_text("utf-8"))
    engine, reader = open_database(f"sqlite:///{tmp_path}/games.sqlite"), hashed(TOKENS[2])
    sets, (deck,) = SetStore(engine, reader), DeckStore(engine, reader).all()
    saved, sheet = sets.find(deck.set_id)
    assert (saved.own, ready_decks(card_set(sheet))["salti"]) == (False, deck.cards)
    assert len(sets.pictures_of(deck.set_id)) == SharingStore(engine, reader).of(deck.set_id).version == 1


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("games.sqlite", "SQLAlchemy URL"),
        ("nosuchdatabase://", "SQLAlchemy URL"),
        ("sqlite://", "in memory"),
        ("sqlite:///{folder}/missing/games.sqlite", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/newer.sqlite", "Update Ludoteca"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_with_the_cause(tmp_path, address, cause):
    (tmp_path / "notes.txt").write_text("Buy glue. " * 50)
    newer = "CREATE TABLE alembic_version (version_num TEXT); INSERT INTO alembic_version VALUES ('999');"
    run_script(tmp_path / "newer.sqlite", newer)
    with pytest.raises(BadSetting, match=cause):
        open_database(address.format(folder=tmp_path))


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LUDOTECA_DATA", str(tmp_path / "file" / "data"))
    with pytest.raises(BadSetting, match="LUDOTECA_DATA"):
        open_database()
