"""A worker's temporary folder. Its owner holds a lock on it, which the system frees if the owner dies."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from filelock import FileLock

from ludoteca.jobs.pool import remove_folder

PREFIX: Final = "ludoteca-job-"


@contextmanager
def temporary_folder() -> Iterator[Path]:
    path = Path(tempfile.gettempdir(), f"{PREFIX}{secrets.token_hex(8)}")
    try:
        with FileLock(path.with_suffix(".lock"), mode=0o600):
            path.mkdir(mode=0o700)
            yield path
    finally:
        remove_folder(path)


def remove_abandoned_folders() -> None:
    """Those of a server that was killed together with its workers."""
    for path in Path(tempfile.gettempdir()).glob(f"{PREFIX}*/"):
        # The lock is held, or the folder is another user's.
        with suppress(OSError):
            if path.is_dir():
                with FileLock(path.with_suffix(".lock"), mode=0o600, timeout=0):
                    pass
                remove_folder(path)
