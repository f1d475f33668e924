"""The editor's runs of the lab. One server plays a run, and reports to the database, where all can see it."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Final

from sqlalchemy import Engine

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.text import LANGUAGES, Text
from ludoteca.editor.answers import Answer, as_json
from ludoteca.editor.lab_tasks import LabTask
from ludoteca.jobs.errors import Busy, JobTimedOut
from ludoteca.lab.experiment_runner import ExperimentRunner
from ludoteca.lab.runner import Runner, usable_cores
from ludoteca.locale import translator
from ludoteca.play.errors import StoreFailed
from ludoteca.storage.lab_run_store import LabRunStore

CARDS_AT_ONCE: Final = 2
MOST_WORKERS: Final = 4
MOST_UNFINISHED: Final = 50
MOST_FOR_A_BROWSER: Final = 4
MOST_SECONDS: Final = 1_200
REPORT_SECONDS: Final = 0.5
# A run that has not been heard of for so long went down with its server.
SILENT_SECONDS: Final = 30
FAILED: Final = Text("The games could not be played. Try again.")

log = logging.getLogger(__name__)


class _Stopped(Exception):
    pass


class _Run:
    def __init__(self, owner: str, task: LabTask, digest: str) -> None:
        self.owner = owner
        self.is_stopped = False
        self._task = task
        self._digest = digest
        self._began: float | None = None
        self._games = 0
        self._answer: Answer | None = None

    def play(self) -> None:
        """In a thread, which hands the games to workers."""
        self._began = time.monotonic()
        try:
            with Runner(min(MOST_WORKERS, usable_cores()), background=True) as runner:
                self._experiments = ExperimentRunner(runner, on_progress=self._on_progress)
                self._answer = self._task.answer(self._experiments)
        except _Stopped:
            pass
        except LudotecaError as error:
            self._answer = Answer(error.reason, "failed")
        except Exception:
            log.exception("A run of the lab failed.")
            self._answer = Answer(FAILED, "failed")

    def report(self) -> Json:
        task, answer = self._task, self._answer
        done = self._seconds() / task.seconds if task.seconds else self._games / task.games
        return {
            "digest": self._digest,
            "is_waiting": self._began is None,
            # The length of a run is an estimate, so the bar slows down near its end.
            "progress": done if done < 0.8 else 1 - 0.16 / done,
            "games": self._games,
            "answers": answer and {language: as_json(answer, translator(language)) for language in LANGUAGES},
        }

    def _seconds(self) -> float:
        return 0 if self._began is None else time.monotonic() - self._began

    def _on_progress(self, _stage: str, played: int, planned: int) -> None:
        if self.is_stopped:
            raise _Stopped
        if self._seconds() > MOST_SECONDS:
            raise JobTimedOut(MOST_SECONDS)
        self._games = self._experiments.games - (planned - played)


class LabRuns:
    def __init__(self, engine: Engine) -> None:
        self._store = LabRunStore(engine)
        self._runs: dict[_Run, asyncio.Task[None]] = {}
        # Apart, so that a card need not wait for a report.
        self._for_cards = ThreadPoolExecutor(CARDS_AT_ONCE)
        self._for_sets = ThreadPoolExecutor(1)

    async def start(self, owner: str, set_id: str, subject: str, task: LabTask, digest: str) -> None:
        unfinished = [run.owner for run in self._runs if not run.is_stopped]
        if len(unfinished) >= MOST_UNFINISHED:
            raise Busy
        if unfinished.count(owner) >= MOST_FOR_A_BROWSER:
            raise BadSetting(
                Text("The bots are busy with your other questions. Wait for an answer, or stop one.")
            )
        run = _Run(owner, task, digest)
        first = run.report() | {"is_waiting": False}
        posting = asyncio.create_task(asyncio.to_thread(self._store.post, set_id, subject, first))
        threads = self._for_cards if task.seconds else self._for_sets
        self._runs[run] = asyncio.create_task(self._follow(run, threads, set_id, posting))
        await asyncio.shield(posting)

    def read(self, set_id: str, subject: str) -> Json | None:
        report = self._store.read(set_id, subject)
        is_lost = report and not report["answers"] and report["seconds_old"] > SILENT_SECONDS
        return None if is_lost else report

    def stop(self, set_id: str, subject: str) -> None:
        self._store.take_down(set_id, subject)

    async def close(self) -> None:
        for run in self._runs:
            run.is_stopped = True
        await asyncio.gather(*self._runs.values())
        for threads in (self._for_cards, self._for_sets):
            await asyncio.to_thread(threads.shutdown)

    async def _follow(
        self, run: _Run, threads: ThreadPoolExecutor, set_id: str, posting: asyncio.Task[str]
    ) -> None:
        try:
            with suppress(StoreFailed):
                run_id = await posting
                playing = asyncio.get_running_loop().run_in_executor(threads, run.play)
                while not run.is_stopped:
                    is_over, _ = await asyncio.wait([playing], timeout=REPORT_SECONDS)
                    is_wanted = await asyncio.to_thread(
                        lambda: self._store.report(set_id, run_id, run.report())
                    )
                    run.is_stopped |= bool(is_over) or not is_wanted
                playing.cancel()
        finally:
            run.is_stopped = True
            del self._runs[run]
