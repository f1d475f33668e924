"""Long runs of games in the background of a server: one for each owner, and a queue when there are many."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.text import Text
from ludoteca.lab.runner import Runner, usable_cores

# Two, so that a short run need not wait for a long one.
AT_ONCE: Final = 2
MOST_WORKERS: Final = 4
MOST_UNFINISHED: Final = 50

Request = TypeVar("Request")
Result = TypeVar("Result")
# Given the runner, and where to report the games done and planned.
Work = Callable[[Runner, Callable[[int, int], None]], Result]

log = logging.getLogger(__name__)


class _Cancelled(Exception):
    pass


@dataclass
class Job(Generic[Request, Result]):
    request: Request
    planned: int
    done: int = 0
    begun: bool = False
    cancelled: bool = False
    result: Result | None = None
    failure: Text | str | None = None

    @property
    def running(self) -> bool:
        return self.result is None and self.failure is None

    def report(self, done: int, planned: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.begun, self.done, self.planned = True, done, planned


def background_runner() -> Runner:
    return Runner(min(MOST_WORKERS, usable_cores()), background=True)


class Jobs(Generic[Request, Result]):
    """Those of one process. A job that has ended stays until it is dropped."""

    def __init__(self, make_runner: Callable[[], Runner] = background_runner) -> None:
        self._make_runner = make_runner
        self._threads = ThreadPoolExecutor(AT_ONCE)
        self._by_owner: dict[str, Job[Request, Result]] = {}
        self._lock = threading.RLock()

    def check_room_for(self, owner: str) -> None:
        if sum(job.running for key, job in self.all().items() if key != owner) >= MOST_UNFINISHED:
            raise BadSetting(Text("The bots are busy with other decks. Try again in a few minutes."))

    def start(self, owner: str, request: Request, planned: int, work: Work[Result]) -> None:
        """It takes the place of the owner's last job."""
        with self._lock:
            self.check_room_for(owner)
            if owner in self._by_owner:
                self.drop(owner, self._by_owner[owner])
            job = self._by_owner[owner] = Job(request, planned)
        self._threads.submit(self._run, job, work)

    def all(self) -> dict[str, Job[Request, Result]]:
        """By owner."""
        with self._lock:
            return dict(self._by_owner)

    def drop(self, owner: str, job: Job[Request, Result]) -> None:
        """Stops it and forgets it. A later job of the owner's goes on."""
        job.cancelled = True
        with self._lock:
            if self._by_owner.get(owner) is job:
                del self._by_owner[owner]

    def close(self) -> None:
        for owner, job in self.all().items():
            self.drop(owner, job)
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Job[Request, Result], work: Work[Result]) -> None:
        try:
            job.report(0, job.planned)
            with self._make_runner() as runner:
                job.result = work(runner, job.report)
        except _Cancelled:
            pass
        except LudotecaError as error:
            job.failure = error.reason
        except Exception:
            log.exception("A run of games failed.")
            job.failure = Text("The games could not be played. Try again.")
