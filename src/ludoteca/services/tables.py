"""Where tables are kept: in a server's database, or in a browser's storage."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Final

from ludoteca.core.checks import check_seat
from ludoteca.core.clock import Clock
from ludoteca.core.entry import Entry
from ludoteca.core.errors import BadSetting
from ludoteca.core.match import Match
from ludoteca.core.record import Record
from ludoteca.core.text import Text
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.store import ProgressStore
from ludoteca.services.my_data_file import GameInFile

MOST_RUNNING: Final = 50
FINISHED_LISTED: Final = 20


@dataclass(frozen=True)
class Summary:
    """A line in one person's list of games."""

    id: str
    game: str
    turn: int
    played_at: datetime
    over: bool
    # `None` while the game runs, and where the winner and the loser shared a device.
    score: float | None
    waiting: bool
    others: tuple[str, ...]


@dataclass(frozen=True)
class Attempt:
    """A table with a fixed deal: an exercise, or the deal of a day."""

    id: str
    game: str
    exercise: str
    day: str
    over: bool
    won: bool


class Tables(ABC):
    clock: Clock
    most_stored = 10_000

    @abstractmethod
    async def open(self, match: Match, config: TableConfig, table_id: str | None = None) -> Table:
        """A new table, or the one that has this id already."""

    @abstractmethod
    async def table(self, table_id: str) -> Table: ...

    @abstractmethod
    async def remove(self, *table_ids: str) -> None: ...

    @abstractmethod
    async def games(self, token: str, *, over: bool, most: int) -> list[Summary]:
        """The latest first. Exercises are no part of them."""

    @abstractmethod
    async def count(self, token: str) -> int: ...

    @abstractmethod
    async def attempts(self, token: str) -> list[Attempt]:
        """Every exercise, and today's deals. The latest first."""

    @abstractmethod
    def progress(self, token: str) -> ProgressStore:
        """It holds the result of each of that browser's tables, from the moment that the game ends."""

    @abstractmethod
    async def daily_secret(self) -> str: ...

    @abstractmethod
    async def issue_code(self, table_id: str) -> str:
        """For a table that others join from their own devices."""

    @abstractmethod
    async def stored_entries(self, table_id: str) -> Sequence[Entry] | None:
        """`None` if there is no such table."""

    @abstractmethod
    def id_here(self, id_in_file: str, token: str) -> str:
        """The same each time that this browser loads that game."""

    @abstractmethod
    async def take_in(self, table_id: str, game: GameInFile, record: Record, text: str, token: str) -> bool:
        """Stores a game from a My data file. False if it cannot be kept here."""

    async def start(self, match: Match, token: str, seat: int, level: str) -> Table:
        """A new table with one person at it, and bots of that level in the other seats."""
        check_seat(seat, match.game.seats)
        await self.check_room_for(token)
        seats = tuple(Seat(hashed(token)) if n == seat else Seat(bot=level) for n in range(match.game.seats))
        return await self.open(match, TableConfig(seats, host=seat, level=level))

    async def running(self, token: str) -> list[Summary]:
        return await self.games(token, over=False, most=MOST_RUNNING)

    async def finished(self, token: str) -> list[Summary]:
        return await self.games(token, over=True, most=FINISHED_LISTED)

    async def check_room_for(self, token: str) -> None:
        if len(await self.running(token)) >= MOST_RUNNING:
            raise BadSetting(Text("You have {n} games going. Finish or give up one first.", n=MOST_RUNNING))
        if await self.count(token) >= self.most_stored:
            raise too_many_games(self.most_stored)


def too_many_games(most: int) -> BadSetting:
    return BadSetting(
        Text("You have {n} games here, which is the limit. Start afresh under My data.", n=most)
    )
