"""Long runs of games in the background of a server: one for each owner, and a queue when there are many."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.text import Text
from ludoteca.lab.arena import OnProgress
from ludoteca.lab.runner import Runner, usable_cores

# Two, so that a short run need not wait for a long one.
AT_ONCE: Final = 2
MOST_WORKERS: Final = 4
MOST_UNFINISHED: Final = 50
MOST_REMEMBERED: Final = 500

Request = TypeVar("Request")
Work = Callable[[Runner, OnProgress], object]

log = logging.getLogger(__name__)


class _Cancelled(Exception):
    pass


@dataclass
class Job(Generic[Request]):
    request: Request
    planned: int
    done: int = 0
    begun: bool = False
    cancelled: bool = False
    result: object | None = None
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


class Jobs(Generic[Request]):
    """They live in memory, so a restart of the server forgets them."""

    def __init__(self, make_runner: Callable[[], Runner] = background_runner) -> None:
        self._make_runner = make_runner
        self._threads = ThreadPoolExecutor(AT_ONCE)
        self._by_owner: dict[str, Job[Request]] = {}  # The oldest first.
        self._lock = threading.RLock()

    def start(self, owner: str, request: Request, planned: int, work: Work) -> None:
        """It takes the place of the owner's last job."""
        with self._lock:
            if sum(job.running for key, job in self._by_owner.items() if key != owner) >= MOST_UNFINISHED:
                raise BadSetting(Text("The bots are busy with other decks. Try again in a few minutes."))
            self.cancel(owner)
            if len(self._by_owner) >= MOST_REMEMBERED:
                del self._by_owner[next(key for key, job in self._by_owner.items() if not job.running)]
            job = self._by_owner[owner] = Job(request, planned)
        self._threads.submit(self._run, job, work)

    def of(self, owner: str) -> Job[Request] | None:
        return self._by_owner.get(owner)

    def cancel(self, owner: str) -> None:
        with self._lock:
            if (job := self._by_owner.pop(owner, None)) is not None:
                job.cancelled = True

    def close(self) -> None:
        for owner in list(self._by_owner):
            self.cancel(owner)
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job: Job[Request], work: Work) -> None:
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
