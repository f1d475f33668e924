"""Where batches of games are played: in this process, or in a pool of workers."""

import functools
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Any, Final, Protocol, Self, TypeVar

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.jobs.errors import JobTimedOut
from ludoteca.lab.interrupts import ctrl_c_deferred

if TYPE_CHECKING:
    from ludoteca.jobs.pool import Pool

Batch = TypeVar("Batch")
Result = TypeVar("Result")

WAITING_PER_JOB: Final = 4
HEARTBEAT_SECONDS: Final = 0.5
NICENESS: Final = 10
# For one batch in the background, where nobody is there to press Ctrl-C.
BACKGROUND_SECONDS: Final = 300


class Workers(Protocol):
    """A `Runner`, or a `Cluster`."""

    def map(
        self,
        work: Callable[[Batch], Result],
        batches: Iterable[Batch],
        while_waiting: Callable[[], object] = ...,
    ) -> Generator[Result, None, None]: ...


class Runner:
    """Use it in a `with`. In the `background` even one job gets a worker, and workers give way to others.

    `may_fork` is for a process that holds no secret and no socket. With `own_bots`, a worker gets a moment
    to end their processes before it is ended itself.
    """

    def __init__(
        self, jobs: int = 1, background: bool = False, may_fork: bool = False, own_bots: bool = False
    ) -> None:
        self._jobs = max(1, jobs)
        self._background = background
        # A forked worker leaves without running its exit handlers.
        self._may_fork = may_fork and not own_bots
        self._work_on = _work_with_own_bots if own_bots else _work_on
        self._pool: Pool | None = None

    def __enter__(self) -> Self:
        if self._jobs > 1 or self._background:
            # Pebble is slow to import, and one job does without it.
            from ludoteca.jobs.pool import Pool, WorkerOptions

            options = WorkerOptions(NICENESS if self._background else 0, may_fork=self._may_fork)
            self._pool = Pool(self._jobs, options)
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_workers()
        self._pool = None

    def map(
        self,
        work: Callable[[Batch], Result],
        batches: Iterable[Batch],
        while_waiting: Callable[[], object] = lambda: None,
    ) -> Generator[Result, None, None]:
        """The results in order. Closing the generator early ends the workers. The next call starts more.

        A worker keeps its copy of `work` from one batch to the next.
        """
        if self._pool is None:
            yield from map(work, batches)
            return
        from ludoteca.jobs.pool import WORKER_DIED

        task = functools.partial(self._work_on, pickle.dumps(work))
        seconds = BACKGROUND_SECONDS if self._background else None
        waiting: deque[Future[Result]] = deque()
        try:
            for batch in batches:
                with ctrl_c_deferred():
                    waiting.append(self._pool.submit(task, batch, seconds=seconds))
                if len(waiting) > WAITING_PER_JOB * self._jobs:
                    yield _oldest_result(waiting, while_waiting)
            while waiting:
                yield _oldest_result(waiting, while_waiting)
        except TimeoutError:
            raise JobTimedOut(BACKGROUND_SECONDS) from None
        except WORKER_DIED:
            raise LudotecaError(
                Text("A worker process died, perhaps for lack of memory. Try fewer jobs.")
            ) from None
        finally:
            if waiting:
                self._stop_workers()

    def _stop_workers(self) -> None:
        if self._pool is not None:
            with ctrl_c_deferred():
                self._pool.stop()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _oldest_result(waiting: deque[Future[Result]], while_waiting: Callable[[], object]) -> Result:
    while True:
        with ctrl_c_deferred():
            if wait([waiting[0]], HEARTBEAT_SECONDS).done:
                return waiting.popleft().result()
        while_waiting()


unpickled = functools.lru_cache(maxsize=1)(pickle.loads)


def _work_on(pickled_work: bytes, batch: object) -> Any:
    return unpickled(pickled_work)(batch)


_told_to_stop: Final = threading.Event()


def _work_with_own_bots(pickled_work: bytes, batch: object) -> Any:
    """The exit ends a bot that is thinking. An idle worker leaves by itself, once its bots have left."""

    def stop(*_: object) -> None:
        _told_to_stop.set()
        sys.exit(1)

    signal.signal(signal.SIGTERM, stop)
    try:
        # Pebble takes the exit for the batch's result, and goes on to the next batch.
        if _told_to_stop.is_set():
            stop()
        return _work_on(pickled_work, batch)
    finally:
        signal.signal(signal.SIGTERM, lambda *_: _told_to_stop.set())
