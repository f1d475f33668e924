"""A table for the terminal: it is saved in a file, and its bots think in this process."""

import asyncio
from collections.abc import Coroutine, Mapping
from pathlib import Path

from ludoteca.bots import bot, planned_steps
from ludoteca.core.clock import Clock
from ludoteca.core.match import Match
from ludoteca.core.protocols import Bot, Game, View
from ludoteca.core.record import save_record
from ludoteca.core.seeds import derived_seed
from ludoteca.play.seats import Seat
from ludoteca.play.store import Addition, Store
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.play.table_driver import TableDriver


class FileStore(Store):
    def __init__(self, path: Path) -> None:
        self._path = path

    async def append(self, addition: Addition) -> None:
        save_record(addition.match, self._path)


class LocalBots:
    def __init__(self, own_bots: Mapping[int, Bot]) -> None:
        self._own_bots = own_bots

    async def choose(
        self, level: str, game: Game, view: View, seed: int | None, pace: float
    ) -> tuple[int, ...]:
        return planned_steps(self._bot(level, game, view, seed), view)

    async def agrees_to_end(self, level: str, game: Game, view: View, seed: int | None) -> bool:
        return self._bot(level, game, view, seed).agrees_to_end(view)

    def _bot(self, level: str, game: Game, view: View, seed: int | None) -> Bot:
        assert view.seat is not None
        return self._own_bots.get(view.seat) or bot(level, game, seed)


class TerminalTable(TableDriver):
    """`match.players` names each seat's bot, with `None` for the person. `own_bots` are by seat."""

    def __init__(self, match: Match, path: Path, own_bots: Mapping[int, Bot]) -> None:
        seats = tuple(Seat(bot=level) if level else Seat("person") for level in match.players)
        self.table = Table("", match, TableConfig(seats), FileStore(path), Clock())
        super().__init__(self.table, LocalBots(own_bots), pace=0)
        # Not `asyncio.run`, which would hold Ctrl-C back while a bot thinks.
        self._loop = asyncio.new_event_loop()

    def do(self, action: Coroutine[None, None, None]) -> None:
        self._loop.run_until_complete(action)

    def close(self) -> None:
        self._loop.close()

    def bot_seed(self, match: Match, seat: int) -> int:
        """By the move's number, so that a resumed game goes on as it would have."""
        return derived_seed(match.seed, "bot", seat, len(match.entries))
