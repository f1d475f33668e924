"""Checking and copying a SQLite file, also while others write to it."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Final

PATIENCE_SECONDS: Final = 10
TRY_MILLISECONDS: Final = 20
SECONDS_BETWEEN_TRIES: Final = 0.1
DAMAGE: Final = ("SQLITE_CORRUPT", "SQLITE_NOTADB")


def connect(file: Path, mode: str = "rw") -> closing[sqlite3.Connection]:
    """It never creates the file, so a wrong path cannot pass for an empty database."""
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode={mode}", PATIENCE_SECONDS, uri=True))


def tells_of_damage(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(DAMAGE)


def is_damaged(file: Path) -> bool:
    """Reads every page. The connection is new, since an old one would answer from its cache."""
    try:
        with connect(file) as database:
            return bool(database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
    except sqlite3.Error as error:
        if tells_of_damage(error):
            return True
        raise


def copy_database(source: Path, target: Path, mode: str = "rw") -> None:
    """One moment of `source`, checked, as one file that only this user can read. It is whole or absent."""
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        draft.touch(0o600, exist_ok=False)
        with connect(source, mode) as database:
            database.execute("VACUUM INTO ?", [str(draft.absolute())])
        with connect(draft) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("the file is damaged")
        flush_to_disk(draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def flush_to_disk(file: Path) -> None:
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())


def empty_log(file: Path) -> None:
    """Moves the write-ahead log into the file. Until then the log also holds rows that have been deleted."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    with connect(file) as database:
        # In short tries, since nobody can write while one waits for a reader.
        database.execute(f"PRAGMA busy_timeout={TRY_MILLISECONDS}")
        while database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() >= deadline:
                raise sqlite3.OperationalError("database is locked")
            time.sleep(SECONDS_BETWEEN_TRIES)
