"""SQLite's own files."""

import sqlite3
from contextlib import closing

from ludoteca.storage.sqlite_files import empty_log


def test_others_can_write_while_emptying_the_log_waits_for_a_reader(tmp_path, monkeypatch):
    file = tmp_path / "games.sqlite"
    with (
        closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as writer,
        closing(sqlite3.connect(file, isolation_level=None)) as reader,
    ):
        writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (move)")
        reader.executescript("BEGIN; SELECT * FROM moves")

        def meanwhile(_seconds):
            writer.execute("INSERT INTO moves VALUES ('next')")
            reader.execute("COMMIT")

        monkeypatch.setattr("time.sleep", meanwhile)
        empty_log(file)
        assert (tmp_path / "games.sqlite-wal").stat().st_size == 0
        assert reader.execute("SELECT * FROM moves").fetchall() == [("next",)]
