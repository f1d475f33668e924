"""Worker processes on Pebble. A worker is ended if its job overruns or is cancelled, and with its parent."""

import asyncio
import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Final, TypeVar, TypeVarTuple

from pebble import CONSTS, ProcessExpired, ProcessPool

from ludoteca.jobs.errors import JobOutOfMemory, JobTimedOut

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

# What a job raises if its worker died.
WORKER_DIED: Final = (ProcessExpired, BrokenExecutor)
# Pebble times a job from when a worker takes it. A pool that makes one wait longer than this is stuck.
WAITING_SECONDS: Final = 30


@dataclass(frozen=True)
class WorkerOptions:
    # As for `nice`: the higher, the more the worker gives way to other processes.
    niceness: int = 0
    # Linux refuses the worker more than this. Other systems have no such limit.
    memory_bytes: int | None = None
    # A fork starts at once, while a spawned worker imports everything again. But a server's fork would carry
    # its socket and every running game's secrets.
    may_fork: bool = False


class Pool:
    """Its workers start with the first job, and stay. `folder` is their temporary folder."""

    def __init__(self, workers: int, options: WorkerOptions, folder: Path | None = None) -> None:
        self._workers = workers
        self._options = options
        self._folder = folder
        self._pool: ProcessPool | None = None
        if options.may_fork:
            # A command ends only after Pebble's next poll. A server's idle pools keep the usual 0.1 s.
            CONSTS.sleep_unit = 0.02

    def submit(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float | None
    ) -> Future[Result]:
        """The function, its arguments and its result must be picklable."""
        return self._started().schedule(function, args, timeout=seconds)

    async def run(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float
    ) -> Result:
        """As `submit`, for a coroutine. Raises `JobFailed`, or what the function raises."""
        pool = self._started()
        try:
            # Not `wait_for`, which in Python 3.11 drops a cancellation that comes with the answer.
            async with asyncio.timeout(WAITING_SECONDS + seconds) as patience:
                # The future has no name here. With one, its error would keep the arguments alive.
                return await asyncio.wrap_future(pool.schedule(function, args, timeout=seconds))
        except TimeoutError:
            if patience.expired() and pool is self._pool:
                await self.close()
            raise JobTimedOut(seconds) from None
        except (MemoryError, *WORKER_DIED):
            raise JobOutOfMemory from None

    def stop(self) -> None:
        """Ends the workers and drops their jobs. The next job starts new workers."""
        pool, self._pool = self._pool, None
        _end(pool)

    async def close(self) -> None:
        """As `stop`, for a coroutine."""
        pool, self._pool = self._pool, None
        await asyncio.to_thread(_end, pool)

    def _started(self) -> ProcessPool:
        # Pebble gives a pool up if a worker dies while there is no job.
        if self._pool is None or not self._pool.active:
            self.stop()
            # A fork can deadlock beside another thread, also a C library's. Only Linux lists them all.
            forks = self._options.may_fork and len(list(Path("/proc/self/task").glob("*"))) == 1
            context = multiprocessing.get_context("fork" if forks else "spawn")
            self._pool = ProcessPool(self._workers, 0, _prepare, (self._options, self._folder), context)
            with _ctrl_c_blocked(forks):
                _ = self._pool.active  # Asking starts it.
        return self._pool


def when_parent_dies(tidy_up: Callable[[], object]) -> None:
    """In a child process, which then exits. A parent that was killed cannot end its children."""

    def watch() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            tidy_up()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _end(pool: ProcessPool | None) -> None:
    if pool is not None:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


@contextmanager
def _ctrl_c_blocked(forks: bool) -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot break into their imports."""
    if sys.platform == "win32":
        yield
        return
    if not forks:
        # Spawning needs it, and starting it unblocks the signal.
        resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(options: WorkerOptions, folder: Path | None) -> None:
    """In the worker."""
    # Pebble's own handler would wait for compiled code to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    when_parent_dies(lambda: remove_folder(folder) if folder else None)
    if folder:
        tempfile.tempdir = str(folder)
    if sys.platform != "win32":
        os.nice(options.niceness)
    if sys.platform == "linux" and options.memory_bytes is not None:
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or options.memory_bytes < hard:
            resource.setrlimit(resource.RLIMIT_DATA, (options.memory_bytes, hard))


def remove_folder(folder: Path) -> None:
    """A worker's temporary folder, and the lock beside it."""
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        folder.with_suffix(".lock").unlink()
