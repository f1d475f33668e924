"""Whether the database is whole. Only a full check finds damage in a page that nobody has asked for."""

import asyncio
import logging
import sqlite3
import time
from contextlib import suppress
from typing import Final

from sqlalchemy import Engine

from ludoteca.play.errors import StoreFailed
from ludoteca.storage.database import sqlite_file
from ludoteca.storage.errors import DAMAGED
from ludoteca.storage.sqlite_files import is_damaged

# A check reads the whole file, so the pause after one is this many times as long as it took.
PAUSE_FACTOR: Final = 100
WAIT_SECONDS: Final = 1

log = logging.getLogger(__name__)


class DamageCheck:
    """For SQLite. PostgreSQL's files are that server's to check."""

    def __init__(self, engine: Engine) -> None:
        self._file = sqlite_file(engine.url)
        self._damaged = False
        self._due_at = 0.0
        self._running: asyncio.Task[None] | None = None

    async def require_whole(self) -> None:
        """While a long check runs, the last one's finding stands."""
        if (self._running is None or self._running.done()) and time.monotonic() >= self._due_at:
            self._running = asyncio.create_task(asyncio.to_thread(self._check))
        if self._running is not None:
            await asyncio.wait([self._running], timeout=WAIT_SECONDS)
        if self._damaged:
            raise StoreFailed(DAMAGED)

    def _check(self) -> None:
        began = time.monotonic()
        with suppress(sqlite3.Error):
            was_damaged, self._damaged = self._damaged, self._file is not None and is_damaged(self._file)
            if self._damaged and not was_damaged:
                log.error("%s", DAMAGED)
        self._due_at = began + (time.monotonic() - began) * PAUSE_FACTOR
