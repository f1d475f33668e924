"""All the tables of one server: starts them, and wakes stored ones when their people come back."""

import asyncio
import secrets
from dataclasses import dataclass
from typing import Final

from ludoteca.bots import bot
from ludoteca.core.checks import check_seat
from ludoteca.core.errors import BadSetting
from ludoteca.core.match import Match
from ludoteca.core.text import Text
from ludoteca.tables.dealer import Dealer
from ludoteca.tables.errors import NoSuchTable
from ludoteca.tables.seats import Seat, hashed, seats_of
from ludoteca.tables.store import Saved, Store, Summary
from ludoteca.tables.table import Table
from ludoteca.tables.thinkers import Thinkers

MOST_RUNNING: Final = 50
FINISHED_LISTED: Final = 20
TABLES_IN_MEMORY: Final = 200


@dataclass(frozen=True)
class _Live:
    table: Table
    dealer: asyncio.Task[None]

    @property
    def deserted(self) -> bool:
        dealer_watches = not self.dealer.done()
        return self.table.watchers <= dealer_watches


class Hall:
    def __init__(self, store: Store, thinkers: Thinkers, pace: float = 1.0) -> None:
        self.store = store
        self._thinkers = thinkers
        self._pace = pace
        self._live: dict[str, _Live] = {}  # The longest unvisited first.

    async def start(self, match: Match, token: str, seat: int, level: str) -> Table:
        """A new table with one person at it, and bots of that level in the other seats."""
        game = match.game
        check_seat(seat, game.seats)
        bot(level, game)  # Refuses an unknown level now, and not in the middle of the game.
        if len(await self.running(token)) >= MOST_RUNNING:
            raise BadSetting(Text("You have {n} games going. Finish or give up one first.", n=MOST_RUNNING))
        seats = tuple(Seat(hashed(token)) if n == seat else Seat(bot=level) for n in range(game.seats))
        table_id = secrets.token_hex(8)
        await asyncio.to_thread(self.store.create, table_id, match, seats)
        return self._open(Table(table_id, match, seats, self.store))

    async def find(self, table_id: str, token: str) -> tuple[Table, int]:
        """The table, and this token's seat at it."""
        if table_id not in self._live:
            saved, _seat = await self.read(table_id, token)
            match = await asyncio.to_thread(saved.replay)
            if table_id not in self._live:
                self._open(Table(table_id, match, saved.seats, self.store))
        live = self._live[table_id] = self._live.pop(table_id)
        return live.table, _require_seat(token, live.table.seats)

    async def read(self, table_id: str, token: str) -> tuple[Saved, int]:
        """The game as it is stored, whether or not it can go on, and this token's seat at it."""
        saved = await asyncio.to_thread(self.store.load, table_id)
        return saved, _require_seat(token, saved.seats)

    async def running(self, token: str) -> list[Summary]:
        return await asyncio.to_thread(self.store.games_of, hashed(token), over=False, most=MOST_RUNNING)

    async def finished(self, token: str) -> list[Summary]:
        return await asyncio.to_thread(self.store.games_of, hashed(token), over=True, most=FINISHED_LISTED)

    async def close(self) -> None:
        dealers = [live.dealer for live in self._live.values()]
        for dealer in dealers:
            dealer.cancel()
        await asyncio.gather(*dealers, return_exceptions=True)
        self._thinkers.close()
        self.store.close()

    def _open(self, table: Table) -> Table:
        surplus = len(self._live) + 1 - TABLES_IN_MEMORY
        if surplus > 0:
            for table_id in [key for key, live in self._live.items() if live.deserted][:surplus]:
                self._live.pop(table_id).dealer.cancel()
        dealer = asyncio.create_task(Dealer(table, self._thinkers, self._pace).run())
        self._live[table.id] = _Live(table, dealer)
        return table


def _require_seat(token: str, seats: tuple[Seat, ...]) -> int:
    seat = next(iter(seats_of(hashed(token), seats)), None)
    if seat is None:
        raise NoSuchTable
    return seat
