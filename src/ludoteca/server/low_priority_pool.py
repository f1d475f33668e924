"""A process apart from the bots', which gives way to them and does one job at a time."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from typing import Final, ParamSpec, TypeVar

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.core.workers import worker_pool

PATIENCE_SECONDS: Final = 60
# A whole class may ask at once.
MOST_WAITING: Final = 50

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
log = logging.getLogger(__name__)


class Busy(LudotecaError):
    def __init__(self) -> None:
        super().__init__(Text("The server has too much to think about just now. Try again in a moment."))


def low_priority_pool(niceness: int) -> Executor:
    pool = worker_pool(1)
    if hasattr(os, "nice"):
        pool.submit(os.nice, niceness)
    return pool


class Worker:
    """Its process starts with the first job."""

    def __init__(self, make_pool: Callable[[], Executor]) -> None:
        self._make_pool = make_pool
        self._pool: Executor | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    async def run(
        self, job: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        """Raises `Busy` if too many are waiting, and if the job fails."""
        if self._waiting >= MOST_WAITING:
            raise Busy
        self._waiting += 1
        try:
            async with self._turn, asyncio.timeout(PATIENCE_SECONDS):
                self._pool = self._pool or self._make_pool()
                return await asyncio.wrap_future(self._pool.submit(job, *args, **kwargs))
        except Exception as error:
            # Only the kind of failure: its message could name a player's cards.
            log.error("The job %s failed with %s.", job.__name__, type(error).__name__)
            if isinstance(error, BrokenExecutor | TimeoutError) and self._pool is not None:
                self._pool.shutdown(wait=False)
                self._pool = None
            raise Busy from None
        finally:
            self._waiting -= 1
