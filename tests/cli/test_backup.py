"""`ludoteca backup` and `ludoteca restore`."""

import json
import sqlite3
from contextlib import closing

import httpx
import pytest

from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.storage.database import open_database
from ludoteca.storage.deck_store import DeckStore
from tests.play.helpers import DATA, TOKENS, damage
from tests.server.helpers import bearer, move, real_server
from tests.server.watching import eventually


def decks_in(file, *new):
    engine = open_database(file and f"sqlite:///{file}")
    for name in new:
        DeckStore(engine, "owner").add([SavedDeck(name, None, {})])
    names = sorted(deck.name for deck in DeckStore(engine, "owner").all())
    engine.dispose()
    return names


@pytest.mark.slow
def test_both_work_while_people_play_and_no_move_is_lost(ludoteca, tmp_path):
    (folder := tmp_path / "data").mkdir()
    with (
        real_server(folder) as server,
        httpx.Client(base_url=f"{server.address}/api", headers=bearer(TOKENS[0]), timeout=60) as program,
    ):
        table = program.post("/tables", json={"game": "barndomen", "players": ["me", "bot", "bot"]}).json()

        def asked():
            return eventually(
                lambda: (state := program.get(f"/tables/{table['id']}").json())["moves"] and state
            )

        def play():
            step = (state := asked())["moves"][0]
            steps = [step, "done"] if step.startswith(("open", "hide")) else [step]
            program.post(f"/tables/{table['id']}/actions", json=move(steps, state["moves_played"]))
            return asked()["moves_played"]

        at_backup = play()
        assert json.loads(ludoteca("backup -o copy.sqlite --json").out)["games"] == 1
        assert (tmp_path / "copy.sqlite").stat().st_mode & 0o077 == 0
        latest = max(play(), play())

        kept = json.loads(ludoteca("restore copy.sqlite --json").out)["earlier"]
        assert asked()["moves_played"] == at_backup < play()
        assert ludoteca(f"restore {kept}").code == 0
        assert asked()["moves_played"] == latest < play()
    assert (folder / "errors.txt").read_text() == ""


def test_a_backup_keeps_the_file_that_had_its_name_and_never_takes_the_databases(ludoteca, tmp_path):
    decks_in(None, "First")
    ludoteca("backup -o copy.sqlite")
    decks_in(None, "Second")
    assert "kept as copy.old-1.sqlite" in ludoteca("backup -o copy.sqlite").out
    assert [decks_in(name) for name in ("copy.old-1.sqlite", "copy.sqlite")] == [
        ["First"],
        ["First", "Second"],
    ]
    for name in ("data/ludoteca.sqlite", "data/ludoteca.sqlite-wal"):
        assert "the database itself" in ludoteca(f"backup -o {name}").err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-o copy.sqlite", "There is no database at"),
        ("-o copy.sqlite --database sqlite:///empty.sqlite", "is empty"),
        ("-o copy.sqlite --database sqlite:///damaged.sqlite", "malformed"),
        ("-o nowhere/copy.sqlite --database sqlite:///whole.sqlite", "No such file or directory"),
        ("-o copy.sqlite --database postgresql:///games", "pg_dump"),
    ],
)
def test_a_backup_that_would_be_worthless_is_an_error(ludoteca, tmp_path, arguments, cause):
    write_odd_files(tmp_path)
    ended = ludoteca(f"backup {arguments}")
    assert (ended.code, cause in ended.err) == (1, True), ended.err
    assert list(tmp_path.glob("*copy*")) == []


def write_odd_files(folder):
    (folder / "empty.sqlite").touch()
    (folder / "notes.txt").write_text("Buy glue. " * 50)
    for name in ("whole", "damaged", "newer"):
        decks_in(f"{name}.sqlite", name)
    damage(folder / "damaged.sqlite", "decks")
    with closing(sqlite3.connect("newer.sqlite")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.sqlite", "No such file"),
        ("empty.sqlite", "is empty"),
        ("notes.txt", "not a database"),
        ("damaged.sqlite", "malformed"),
        ("newer.sqlite", "Update Ludoteca"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(ludoteca, tmp_path, name, cause):
    write_odd_files(tmp_path)
    decks_in(None, "Mine")
    ended = ludoteca(f"restore {name}")
    assert (ended.code, cause in ended.err) == (1, True), ended.err
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["ludoteca.sqlite"]
    assert decks_in(None) == ["Mine"]


def test_a_damaged_database_is_replaced_and_kept_beside_earlier_copies(ludoteca, tmp_path):
    decks_in(None, "Mine")
    ludoteca("backup -o data/ludoteca.sqlite.bak")
    damage(file := tmp_path / "data" / "ludoteca.sqlite", "decks")
    damaged = file.read_bytes()
    for _ in range(2):
        assert ludoteca("restore data/ludoteca.sqlite.bak").code == 0
    assert decks_in(None) == decks_in(file.with_name("ludoteca.before-restore-2.sqlite")) == ["Mine"]
    assert file.with_name("ludoteca.before-restore-1.sqlite").read_bytes() == damaged


def test_a_migration_backs_up_first_and_that_copy_can_be_restored(ludoteca, tmp_path):
    with closing(sqlite3.connect("old.sqlite")) as old:
        old.executescript((DATA / "format_2.sql").read_text("utf-8"))
        before = list(old.iterdump())
    for _ in range(2):
        decks_in("old.sqlite")
    (kept,) = tmp_path.glob("old.format-*")
    with closing(sqlite3.connect(kept)) as copy:
        assert (kept.name, list(copy.iterdump())) == ("old.format-2-backup-1.sqlite", before)
    assert "rooms: 0, decks: 2, sets: 2" in ludoteca(f"restore {kept.name}").out
