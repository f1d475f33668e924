"""A server's hints and analyses. Each kind has a worker of its own, and what was worked out is remembered."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final
from weakref import WeakKeyDictionary

from ludoteca.core.match import Match
from ludoteca.jobs.errors import Busy
from ludoteca.jobs.pool import Pool, Result, WorkerOptions
from ludoteca.jobs.queue import JobQueue
from ludoteca.play.hints import Hint, hint_for
from ludoteca.play.review.analysis import Analysis
from ludoteca.play.review.timeline import Timeline

# The bots of running tables go first, and then a player who waits for a hint.
HINT_NICENESS: Final = 5
REVIEW_NICENESS: Final = 10
PATIENCE_SECONDS: Final = 60
# A whole class may ask at once.
MOST_WAITING: Final = 50
MOST_ANALYSES: Final = 200

log = logging.getLogger(__name__)


class AnalysisWorker:
    def __init__(self, niceness: int) -> None:
        self.queue = JobQueue(Pool(1, WorkerOptions(niceness)), MOST_WAITING)

    async def run(self, job: Callable[..., Result], /, *arguments: Any) -> Result:
        """Raises `Busy` if too many are waiting, and if the job fails."""
        async with self.queue.reserve() as worker:
            try:
                return await worker.run(job, *arguments, seconds=PATIENCE_SECONDS)
            except Exception as error:
                # Only the kind of failure: its message could name a player's cards.
                log.error("The job %s failed with %s.", job.__name__, type(error).__name__)
                raise Busy from None


class AnalysisService:
    def __init__(self) -> None:
        self._hinter = AnalysisWorker(HINT_NICENESS)
        self._reviewer = AnalysisWorker(REVIEW_NICENESS)
        # A table has a new match for each position, so a hint is forgotten with its position.
        self._hints: WeakKeyDictionary[Match, dict[str, Hint]] = WeakKeyDictionary()
        self._analyses: dict[tuple[str, int], tuple[Analysis, asyncio.Task[None]]] = {}
        self._turn = asyncio.Lock()

    async def hint(self, match: Match, language: str) -> Hint:
        """For the seat to move. Only its view leaves this process."""
        known = self._hints.setdefault(match, {})
        if language not in known:
            view = match.state.view(match.state.to_move)
            known[language] = await self._hinter.run(hint_for, match.game, view, language)
        return known[language]

    def analysis(self, key: str, seat: int) -> Analysis | None:
        """As far as it has come, or `None` if it has not begun. One that failed raises, once."""
        if (key, seat) not in self._analyses:
            return None
        analysis, task = self._analyses[key, seat]
        if task.done() and analysis.moments is None:
            del self._analyses[key, seat]
            raise Busy
        return analysis

    def analyse(self, key: str, timeline: Timeline, seat: int) -> Analysis:
        done = [known for known, (_analysis, task) in self._analyses.items() if task.done()]
        if len(self._analyses) - len(done) >= MOST_WAITING:
            raise Busy
        if len(self._analyses) >= MOST_ANALYSES:
            del self._analyses[done[0]]
        analysis = Analysis(seat)
        self._analyses[key, seat] = analysis, asyncio.create_task(self._see_through(analysis, timeline))
        return analysis

    async def close(self) -> None:
        tasks = [task for _analysis, task in self._analyses.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await asyncio.gather(self._hinter.queue.close(), self._reviewer.queue.close())

    async def _see_through(self, analysis: Analysis, timeline: Timeline) -> None:
        with suppress(Busy):
            await analysis.run(timeline, self._reviewer, self._turn)
