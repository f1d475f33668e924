"""Opening the database, in every format that has been released."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ludoteca import BadSetting
from ludoteca.tables.database import open_database
from ludoteca.tables.schema import metadata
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
@pytest.mark.parametrize("table_id", ["barndomen", "oratorio"])
async def test_a_database_of_format_1_opens_and_plays_on(open_hall, tmp_path, table_id):
    run_script(tmp_path / "games.sqlite", (DATA / "format_1.sql").read_text("utf-8"))
    hall = open_hall()
    table, _seat = await hall.find(table_id, TOKENS[0])
    assert table.match.state.turn == 3
    await play_to_the_end(table)
    assert [game.id for game in await hall.finished(TOKENS[0])] == [table_id]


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
