"""Jobs that take turns on a fixed number of workers."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from ludoteca.jobs.pool import Arguments, Result, Worker, WorkerOptions


class JobQueue:
    """First come, first served. Waiting does not count towards a job's time."""

    def __init__(self, workers: int, options: WorkerOptions) -> None:
        self._workers = [Worker(options) for _ in range(workers)]
        self._idle = list(self._workers)
        self._turns = asyncio.Semaphore(workers)

    async def run(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float
    ) -> Result:
        async with self.reserve() as worker:
            return await worker.run(function, *args, seconds=seconds)

    @asynccontextmanager
    async def reserve(self) -> AsyncIterator[Worker]:
        """Load a job's large arguments and store its large result inside, so that waiting takes no memory."""
        async with self._turns:
            worker = self._idle.pop()
            try:
                yield worker
            finally:
                self._idle.append(worker)

    async def close(self) -> None:
        await asyncio.gather(*(asyncio.to_thread(worker.stop) for worker in self._workers))
