"""Opening the database, in every format that has been released."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ludoteca import BadSetting
from ludoteca.games.barndomen import Barndomen
from ludoteca.games.oratorio.card_sheet import card_set
from ludoteca.games.oratorio.decks import problems
from ludoteca.tables.database import open_database
from ludoteca.tables.deck_shelf import DeckShelf
from ludoteca.tables.schema import metadata
from ludoteca.tables.seats import hashed
from ludoteca.tables.set_shelf import SetShelf
from tests.tables.helpers import DATA, TOKENS, play_to_the_end


def run_script(file, script):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(script)


def test_the_default_is_sqlite_in_wal_mode_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LUDOTECA_DATA", str(tmp_path / "odd ?#% å"))
    open_database().dispose()
    with closing(sqlite3.connect(tmp_path / "odd ?#% å" / "ludoteca.sqlite")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_the_migrations_give_the_schema_that_the_code_uses(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/new.sqlite").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.anyio
@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("table_id", ["barndomen", "oratorio"])
async def test_a_database_of_each_format_opens_and_plays_on(open_hall, tmp_path, table_id, version):
    run_script(tmp_path / "games.sqlite", (DATA / f"format_{version}.sql").read_text("utf-8"))
    hall = open_hall()
    table, _seat = await hall.find(table_id, TOKENS[0])
    assert table.match.state.turn == 3
    await play_to_the_end(table)
    assert [game.id for game in await hall.finished(TOKENS[0])] == [table_id]


def test_the_sets_and_decks_of_format_2_open_whole(tmp_path):
    run_script(tmp_path / "games.sqlite", (DATA / "format_2.sql").read_text("utf-8"))
    engine, owner = open_database(f"sqlite:///{tmp_path}/games.sqlite"), hashed(TOKENS[0])
    sets, decks = SetShelf(engine, owner), DeckShelf(engine, owner)
    half, whole = decks.all()
    assert (half.name, half.set_id, half.cards) == ("Half", None, {"giorgio": 3})
    cards = card_set(sets.find(whole.set_id)[1])
    assert problems(whole.cards, cards) == []
    assert [card.id for card in (*cards.namesakes.values(), *cards.paper_only)] == ["colla", "canto"]
    assert sets.picture(cards.by_id["gigi"].picture).startswith(b"\x89PNG")
    (barndomen,) = sets.all("barndomen")
    assert list(Barndomen(sets.find(barndomen.id)[1]).cards()) == ["asa", "bo", "cia", "torka", "tval"]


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
