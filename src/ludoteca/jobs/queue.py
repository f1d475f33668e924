"""Jobs that take turns on one worker."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from ludoteca.jobs.errors import Busy
from ludoteca.jobs.folders import temporary_folder
from ludoteca.jobs.pool import Arguments, Pool, Result, WorkerOptions


class FreshWorker:
    """Each job gets a new process and temporary folder, and so gives all its memory back."""

    def __init__(self, options: WorkerOptions) -> None:
        self._options = options

    async def run(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float
    ) -> Result:
        with temporary_folder() as folder:
            pool = Pool(1, self._options, folder)
            try:
                return await pool.run(function, *args, seconds=seconds)
            finally:
                await pool.close()


Worker = Pool | FreshWorker


class JobQueue:
    """First come, first served. Waiting does not count towards a job's time."""

    def __init__(self, worker: Worker, most_waiting: float = math.inf) -> None:
        self._worker = worker
        self._places = most_waiting
        self._turn = asyncio.Lock()

    async def run(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float
    ) -> Result:
        async with self.reserve() as worker:
            return await worker.run(function, *args, seconds=seconds)

    @asynccontextmanager
    async def reserve(self) -> AsyncIterator[Worker]:
        """Load a job's large arguments and store its large result inside, so that waiting takes no memory."""
        if not self._places:
            raise Busy
        self._places -= 1
        try:
            async with self._turn:
                yield self._worker
        finally:
            self._places += 1

    async def close(self) -> None:
        """Cancel its jobs first, since it waits for them."""
        async with self._turn:
            if isinstance(self._worker, Pool):
                await self._worker.close()
