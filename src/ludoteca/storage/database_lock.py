"""One program at a time writes to a SQLite database: a server, or `restore`.

The locks are the system's own, so they end with a process that is killed.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from ludoteca.core.errors import BadSetting

HANDOVER_SECONDS: Final = 60


class DatabaseLock:
    def __init__(self, file: Path) -> None:
        if not file.parent.is_dir():
            raise BadSetting(f"The database {file} cannot be opened: there is no folder {file.parent}.")
        self.file = file
        self._writing = FileLock(f"{file}.lock", thread_local=False)
        # Held by `restore`. A server that finds it taken closes the database and lets go of its own lock.
        self._restoring = FileLock(f"{file}.restore-lock", thread_local=False)

    def acquire(self) -> bool:
        """For a server. It waits for a restore to end, but not for another server."""
        try:
            with self._explained(), self._restoring:
                self._writing.acquire(timeout=0)
        except Timeout:
            return False
        return True

    def release(self) -> None:
        self._writing.release()

    def is_wanted(self) -> bool:
        """Whether a restore is waiting. Another server's `acquire` holds the lock only for a moment."""
        try:
            with self._restoring.acquire(timeout=0.2):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    @contextmanager
    def taken_from_server(self) -> Iterator[None]:
        """For a restore."""
        try:
            with self._explained(), self._restoring, self._writing.acquire(timeout=HANDOVER_SECONDS):
                yield
        except Timeout:
            raise BadSetting(
                f"The server on {self.file} did not pause, so nothing was changed. Stop it, and try again."
            ) from None

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise
        except OSError as cause:
            raise BadSetting(f"The database {self.file} cannot be changed: {cause.strerror}.") from None
