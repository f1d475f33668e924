"""Where batches of games are played: in this process, or in a pool of workers."""

import ctypes
import functools
import multiprocessing
import os
import pickle
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor, wait
from multiprocessing.process import BaseProcess
from typing import Any, Final, Protocol, Self, TypeVar

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.core.workers import worker_pool
from ludoteca.lab.interrupts import ctrl_c_deferred

Batch = TypeVar("Batch")
Result = TypeVar("Result")

WAITING_PER_JOB: Final = 4
HEARTBEAT_SECONDS: Final = 0.5
NICENESS: Final = 10
# For a worker to notice that its work is abandoned, before it is killed.
LAST_SECONDS: Final = 3

# In a worker, a flag that it shares with its runner.
_abandoned = ctypes.c_bool(False)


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

    `may_fork` is for a process that holds no secret and no socket.
    """

    def __init__(self, jobs: int = 1, background: bool = False, may_fork: bool = False) -> None:
        self._jobs = max(1, jobs)
        self._background = background
        self._may_fork = may_fork
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        if self._jobs > 1 or self._background:
            self._abandoned = multiprocessing.RawValue(ctypes.c_bool, False)
            prepare = functools.partial(_share_flag, self._abandoned)
            self._pool = worker_pool(self._jobs, prepare, may_fork=self._may_fork)
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool is not None:
            with ctrl_c_deferred():
                self._abandoned.value = True
                killer = threading.Timer(LAST_SECONDS, _kill, [list(self._pool._processes.values())])
                killer.start()
                self._pool.shutdown(cancel_futures=True)
                killer.cancel()
                killer.join()
                self._pool = None

    def map(
        self,
        work: Callable[[Batch], Result],
        batches: Iterable[Batch],
        while_waiting: Callable[[], object] = lambda: None,
    ) -> Generator[Result, None, None]:
        """The results in order. Closing the generator drops the batches that have not begun.

        A worker keeps its copy of `work` from one batch to the next.
        """
        if self._pool is None:
            yield from map(work, batches)
            return
        task = functools.partial(_work_on, pickle.dumps(work), self._background)
        waiting: deque[Future[Result]] = deque()
        try:
            for batch in batches:
                with ctrl_c_deferred():
                    waiting.append(self._pool.submit(task, batch))
                if len(waiting) > WAITING_PER_JOB * self._jobs:
                    yield _oldest_result(waiting, while_waiting)
            while waiting:
                yield _oldest_result(waiting, while_waiting)
        except BrokenExecutor:
            raise LudotecaError(
                Text("A worker process died, perhaps for lack of memory. Try fewer jobs.")
            ) from None
        finally:
            with ctrl_c_deferred():
                for future in waiting:
                    future.cancel()


def stop_if_abandoned() -> None:
    """For long work to call now and then, so that Ctrl-C need not wait for results that nobody will read."""
    if _abandoned.value:
        raise CancelledError


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _oldest_result(waiting: deque[Future[Result]], while_waiting: Callable[[], object]) -> Result:
    while True:
        with ctrl_c_deferred():
            if wait([waiting[0]], HEARTBEAT_SECONDS).done:
                return waiting.popleft().result()
        while_waiting()


def _kill(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.kill()


def _share_flag(abandoned: ctypes.c_bool) -> None:
    global _abandoned
    _abandoned = abandoned


def _work_on(pickled_work: bytes, at_low_priority: bool, batch: object) -> Any:
    if at_low_priority:
        _give_way()
    return unpickled(pickled_work)(batch)


unpickled = functools.lru_cache(maxsize=1)(pickle.loads)


@functools.cache
def _give_way() -> None:
    """Cached, because each call of `nice` adds to the last."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
