"""Backing up a SQLite database and putting a backup back, while people play. Neither destroys anything."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from ludoteca.core.errors import BadSetting
from ludoteca.core.files import set_aside, unused_name
from ludoteca.storage.database import database_url, known_formats, sqlite_file
from ludoteca.storage.database_lock import DatabaseLock
from ludoteca.storage.sqlite_files import connect, copy_database, empty_log, flush_to_disk

PARTS = ("", "-wal", "-shm")


def database_file(address: str | None) -> Path:
    """The one that `serve` would use."""
    if (file := sqlite_file(database_url(address))) is None:
        raise BadSetting(
            "This command is for SQLite. For PostgreSQL use pg_dump and pg_restore, "
            'as under "Backup and restore" in docs/hosts/hosting.md.'
        )
    return file


def back_up(file: Path, output: Path) -> Path | None:
    """Gives the copy of any file that had that name."""
    if not os.path.isfile(file):  # noqa: PTH113 (it takes a name that is too long for no file)
        raise BadSetting(
            f"There is no database at {file}. Give the server's --database, or set its LUDOTECA_DATA."
        )
    with _explained(f"{file} cannot be backed up to {output}"):
        if str(output.resolve()) in [f"{file}{part}" for part in (*PARTS, ".lock")]:
            raise BadSetting(f"{output} is the database itself. Give the backup another name.")
        _format_of(file, "rw")
        earlier = set_aside(output)
        copy_database(file, output)
    return earlier


def restore(backup: Path, file: Path) -> Path | None:
    """Gives the name under which the replaced database is kept. A running server pauses meanwhile."""
    lock = DatabaseLock(file)
    with _explained(f"{backup} cannot be restored"):
        backup.open("rb").close()
        if _format_of(backup, "ro") not in known_formats():
            raise BadSetting(f"A newer Ludoteca wrote {backup}. Update Ludoteca to restore it.")
        # Beside the database, so that one rename puts it in place.
        with TemporaryDirectory(prefix=".restoring-", dir=file.parent) as folder:
            incoming = Path(folder, file.name)
            copy_database(backup, incoming, "ro")
            with lock.taken_from_server():
                kept = _keep(file) if file.exists() else None
                for part in PARTS[1:]:
                    Path(f"{file}{part}").unlink(missing_ok=True)
                if kept:
                    _copy_ownership(file, incoming)
                incoming.replace(file)
    return kept


def counts_in(file: Path) -> dict[str, int]:
    """What a person would look for to know one backup from another."""
    things = {"games": "tables", "rooms": "rooms", "decks": "decks", "sets": "card_sets WHERE kept"}
    counts = dict.fromkeys(things, 0)
    with connect(file, "ro") as database:
        for thing, rows in things.items():
            # The first formats had games alone.
            with suppress(sqlite3.OperationalError):
                counts[thing] = database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]
    return counts


def _format_of(file: Path, mode: str) -> str:
    """Refuses a file that is not ours."""
    query = "SELECT count(*) FROM sqlite_master WHERE name IN ('alembic_version', 'tables', 'entries')"
    with connect(file, mode) as database:
        if database.execute(query).fetchone() != (3,):
            raise BadSetting(f"{file} is empty, or is not a Ludoteca database. Nothing was changed.")
        return str(database.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])


def _keep(file: Path) -> Path:
    """Byte for byte, since it may be damaged. Then its log may have to go along."""
    with suppress(sqlite3.Error):
        empty_log(file)
    kept = unused_name(file, "before-restore")
    for part in PARTS[:2]:
        if Path(f"{file}{part}").exists():
            flush_to_disk(Path(shutil.copy2(f"{file}{part}", f"{kept}{part}")))
    return kept


def _copy_ownership(old: Path, new: Path) -> None:
    """After `sudo ludoteca restore`, the server's own user must still be able to open it."""
    shutil.copymode(old, new)
    if hasattr(os, "chown"):
        with suppress(PermissionError):
            os.chown(new, old.stat().st_uid, old.stat().st_gid)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as cause:
        raise BadSetting(f"{failure}: {getattr(cause, 'strerror', None) or cause}.") from None
