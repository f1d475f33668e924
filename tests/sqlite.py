"""SQLite files of today's format, copied from one that was migrated once."""

import functools
import tempfile
from pathlib import Path

from ludoteca.storage.database import open_database


def sqlite_in(folder):
    """The URL of the folder's database, which is made if there is none."""
    file = Path(folder, "games.sqlite")
    if not file.exists():
        file.write_bytes(_migrated())
    return f"sqlite:///{file}"


@functools.cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder:
        open_database(f"sqlite:///{folder}/new.sqlite").dispose()
        return Path(folder, "new.sqlite").read_bytes()
