"""One server for each SQLite database, since a second would not hear of the first one's moves."""

import json
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import uvicorn

from ludoteca.core.errors import BadSetting
from ludoteca.core.files import write_whole
from ludoteca.storage.database_lock import DatabaseLock

# The other may be starting, or finishing its last requests.
PATIENCE_SECONDS: Final = 15
LOOK_SECONDS: Final = 0.5


@dataclass(frozen=True)
class RunningServer:
    """What a server leaves beside its database, for a second one to find."""

    # Where it listens, and where players go.
    address: str
    public_address: str
    flags: str

    def note(self, lock: DatabaseLock) -> None:
        # A full disk is no reason not to start, and the lock still keeps a second server out.
        with suppress(BadSetting):
            write_whole(_note_file(lock), json.dumps(asdict(self)))


def other_server(lock: DatabaseLock) -> RunningServer | None:
    """The one that has the database. With `None`, this process has taken the lock."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not lock.acquire():
        with suppress(OSError, ValueError, TypeError):
            other = RunningServer(**json.loads(_note_file(lock).read_bytes()))
            where = urlsplit(other.address)
            socket.create_connection((where.hostname, where.port or 0), timeout=1).close()
            return other
        if time.monotonic() > deadline:
            raise BadSetting(f"Another Ludoteca has {lock.file} open, and does not answer. Stop that one.")
        time.sleep(0.1)
    _note_file(lock).unlink(missing_ok=True)
    return None


@contextmanager
def stopping_for_restore(server: uvicorn.Server, lock: DatabaseLock | None) -> Iterator[threading.Event]:
    """Stops the server when `restore` asks for the database, and then sets the event."""
    ended, paused = threading.Event(), threading.Event()

    def watch() -> None:
        while lock and not ended.wait(LOOK_SECONDS):
            if server.started and lock.is_wanted():
                paused.set()
                server.should_exit = True
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield paused
    finally:
        ended.set()
        watcher.join()


def _note_file(lock: DatabaseLock) -> Path:
    return Path(f"{lock.file}.server")
