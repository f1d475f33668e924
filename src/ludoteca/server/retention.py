"""How long things are kept, and the background task that deletes them afterwards."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Final

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ludoteca.play.errors import StoreFailed
from ludoteca.play.seats import hashed
from ludoteca.server.addresses import route_path
from ludoteca.server.damage_check import DamageCheck
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.visitor import COOKIE_SECONDS, visitor_of
from ludoteca.storage.database import erase_deleted
from ludoteca.storage.user_data import UserData

NOTE_SECONDS: Final = 60
SWEEP_SECONDS: Final = 3600
MOST_NOTED: Final = 100_000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Retention:
    """In idle days. 0 is for ever."""

    unfinished_days: int = 0
    finished_days: int = 0

    @property
    def room_days(self) -> int:
        """A room is the way to its tables, so it lasts as long as any of them may."""
        return (
            max(self.unfinished_days, self.finished_days)
            if self.unfinished_days and self.finished_days
            else 0
        )

    @property
    def user_days(self) -> int:
        """Never before the browser's cookie has run out."""
        return max(self.room_days, timedelta(seconds=COOKIE_SECONDS).days) if self.room_days else 0

    def announcement(self) -> list[str]:
        """For the host, at the start."""
        rules = {
            "unfinished games, {} days after their last move": self.unfinished_days,
            "finished games, and those opened from files, {} days after their end": self.finished_days,
            "rooms with their games, {} days after their last use": self.room_days,
            "a browser's decks, sets, record and code, {} days after its last visit": self.user_days,
        }
        lines = [f"  - {rule.format(days)}" for rule, days in rules.items() if days]
        heading = f"As your --keep flags ask, Ludoteca deletes these, beginning in {NOTE_SECONDS} s:"
        return [heading, *lines] if lines else []


class RetentionTask:
    """Every server process has one. Deleting twice does no harm."""

    def __init__(self, open_tables: OpenTables, retention: Retention) -> None:
        self._open_tables = open_tables
        self._retention = retention
        self._user_data = UserData(open_tables.store.engine)
        self._visitors: set[str] = set()
        self.damage_check = DamageCheck(open_tables.store.engine)

    def saw(self, token: str) -> None:
        if len(self._visitors) < MOST_NOTED:
            self._visitors.add(hashed(token))

    async def run(self) -> None:
        sweep_at = time.monotonic()
        while True:
            # First, so that a wrong flag can be taken back before it has deleted anything.
            await asyncio.sleep(NOTE_SECONDS)
            try:
                await self.note_visits()
                if time.monotonic() >= sweep_at:
                    sweep_at = time.monotonic() + SWEEP_SECONDS
                    await self.damage_check.require_whole()
                    await self.sweep()
            except StoreFailed:
                continue
            except Exception:
                log.exception("Old games could not be deleted.")

    async def note_visits(self) -> None:
        if noted := set(self._visitors):
            await asyncio.to_thread(self._user_data.note_visits, noted)
            self._visitors -= noted

    async def sweep(self) -> None:
        kept, rooms = self._retention, 0
        # First, so that no game is deleted before its result has been counted.
        await Rooms(self._open_tables).settle_ladders()
        if (idle_since := _days_ago(kept.room_days)) is not None:
            rooms = await Rooms(self._open_tables).sweep(idle_since)
        tables = await self._open_tables.sweep(_days_ago(kept.unfinished_days), _days_ago(kept.finished_days))
        # A visit is noted once a day, so the last one may be a day later than it seems.
        unseen_since = _days_ago(kept.user_days and kept.user_days + 1)
        user_cards = await asyncio.to_thread(
            self._user_data.sweep, unseen_since, _days_ago(kept.finished_days)
        )
        await asyncio.to_thread(erase_deleted, self._open_tables.store.engine)
        if rooms or tables or user_cards:
            log.info(
                "Deleted %d rooms, %d tables, and the decks and sets of %d browsers.",
                rooms,
                tables,
                user_cards,
            )

    async def close(self) -> None:
        with suppress(StoreFailed):
            await self.note_visits()


class NotingVisits:
    def __init__(self, app: ASGIApp, retention_task: RetentionTask) -> None:
        self._app = app
        self._retention_task = retention_task

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and not route_path(scope).startswith(("/static", "/picture", "/healthz")):
            visitor = visitor_of(HTTPConnection(scope))
            self._retention_task.saw(visitor.token)
            self._retention_task.saw(visitor.own_token)
        await self._app(scope, receive, send)


def _days_ago(days: int) -> datetime | None:
    return datetime.now(UTC) - timedelta(days=days) if days else None
