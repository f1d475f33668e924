"""Where bots think: in worker processes, which are handed a view and never a state."""

import asyncio
import functools
import logging
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import Final, TypeVar

from ludoteca.bots import BOTS, bot, planned_steps
from ludoteca.bots.search_bot import TABLE_SECONDS
from ludoteca.core.protocols import Game, View
from ludoteca.core.workers import worker_pool

PATIENCE_SECONDS: Final = 30
WORKERS: Final = 2
# With room for a search that runs a little over its time.
SEARCH_SECONDS: Final = TABLE_SECONDS + 0.15

Answer = TypeVar("Answer")
log = logging.getLogger(__name__)


def worker_processes() -> Executor:
    return worker_pool(WORKERS)


class BotPool:
    def __init__(self, make_pool: Callable[[], Executor] = worker_processes) -> None:
        self._make_pool = make_pool
        self._pool = make_pool()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    async def choose(
        self, level: str, game: Game, view: View, seed: int | None = None, pace: float = 0
    ) -> tuple[int, ...]:
        """Legal steps, whatever goes wrong: one, or from `hard` all that it has planned of its move."""
        last_resort: tuple[tuple[int, ...], float] = (view.legal_moves()[0],), 0
        steps, thought = await self._ask(
            functools.partial(_choose, seed=seed), level, game, view, last_resort
        )
        if level == "hard":
            # OR9: having no choice must take as long as a search, also when busy workers outlast the pause.
            await asyncio.sleep(max(0, SEARCH_SECONDS * min(pace, 1) - thought))
        return steps

    async def agrees_to_end(self, level: str, game: Game, view: View, seed: int | None) -> bool:
        return await self._ask(
            functools.partial(_agrees_to_end, seed=seed), level, game, view, last_resort=False
        )

    async def _ask(
        self,
        question: Callable[[str, Game, View], Answer],
        level: str,
        game: Game,
        view: View,
        last_resort: Answer,
    ) -> Answer:
        for name in reversed(BOTS[: BOTS.index(level) + 1]):
            pool = self._pool
            try:
                # Not `wait_for`, which in Python 3.11 drops a cancellation that comes with the answer.
                async with asyncio.timeout(PATIENCE_SECONDS):
                    return await asyncio.wrap_future(pool.submit(question, name, game, view))
            except Exception as error:
                # Only the kind of failure: its message could name the bot's cards.
                log.error("The %s bot of %s failed with %s.", name, game.name, type(error).__name__)
                if isinstance(error, BrokenExecutor | TimeoutError) and pool is self._pool:
                    pool.shutdown(wait=False)
                    self._pool = self._make_pool()
        return last_resort


def _choose(name: str, game: Game, view: View, seed: int | None) -> tuple[tuple[int, ...], float]:
    """The steps, and the seconds that they took to find."""
    began = time.monotonic()
    steps = planned_steps(bot(name, game, seed), view)
    if steps[0] not in view.legal_moves():
        raise ValueError("The bot chose an illegal move.")
    return steps, time.monotonic() - began


def _agrees_to_end(name: str, game: Game, view: View, seed: int | None) -> bool:
    return bot(name, game, seed).agrees_to_end(view)
