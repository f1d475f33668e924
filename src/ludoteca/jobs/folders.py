"""Each worker's temporary folder. Its owner holds a lock on it, which the system frees if the owner dies."""

import secrets
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final

from filelock import FileLock

PREFIX: Final = "ludoteca-job-"


class Folder:
    def __init__(self) -> None:
        self.path = Path(tempfile.gettempdir(), f"{PREFIX}{secrets.token_hex(8)}")
        self._lock = FileLock(self.path.with_suffix(".lock"), mode=0o600, thread_local=False)
        self._lock.acquire()
        self.path.mkdir(mode=0o700)

    def remove(self) -> None:
        self._lock.release()
        remove_folder(self.path)


def remove_folder(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    with suppress(OSError):
        path.with_suffix(".lock").unlink()


def remove_abandoned_folders() -> None:
    """Those of a server that was killed together with its workers."""
    for path in Path(tempfile.gettempdir()).glob(f"{PREFIX}*/"):
        # The lock is held, or the folder is another user's.
        with suppress(OSError):
            if path.is_dir():
                with FileLock(path.with_suffix(".lock"), mode=0o600, timeout=0):
                    pass
                remove_folder(path)
