"""A deck's run of bot games. One server plays it, and reports to the database, where all can see it."""

import asyncio
import logging
import secrets
import threading
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Annotated, Final

from fastapi import Depends, FastAPI
from pydantic import TypeAdapter
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from ludoteca.card_sets.user_cards import Offer
from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.text import LANGUAGES, Text, Words
from ludoteca.games.oratorio.decks import Deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.lab.deck_games import OnProgress
from ludoteca.games.oratorio.lab.improve import Advice, Swap, improve
from ludoteca.lab.runner import Runner, usable_cores
from ludoteca.lab.trial import Trial, try_deck
from ludoteca.locale import translator
from ludoteca.play.errors import StoreFailed
from ludoteca.storage.trial_store import TrialStore

# Two, so that a short trial need not wait for a long one.
AT_ONCE: Final = 2
MOST_WORKERS: Final = 4
MOST_UNFINISHED: Final = 50
REPORT_SECONDS: Final = 0.5
# A trial that has not been heard of for so long went down with its server.
SILENT_SECONDS: Final = 30

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Rival:
    name: Words
    deck: Deck

    @classmethod
    def of(cls, offer: Offer) -> "Rival":
        return cls(_in_every_language(offer.name), offer.deck)


@dataclass(frozen=True)
class TrialRequest:
    deck_id: str
    # As they were when the run began.
    deck: Deck
    rivals: Mapping[str, Rival]
    improving: bool
    games: int

    def run(self, cards: CardSet, runner: Runner, on_progress: OnProgress) -> Trial | Advice:
        rivals, seed = {name: rival.deck for name, rival in self.rivals.items()}, secrets.randbits(64)
        if self.improving:
            return improve(cards, self.deck, rivals, seed, runner, on_progress, self.games)
        return try_deck(cards, self.deck, rivals, self.games, seed, runner, on_progress)

    def is_made(self, swap: Swap, now: Deck) -> bool:
        gone = self.deck[swap.out] - now.get(swap.out, 0)
        return min(gone, now.get(swap.into, 0) - self.deck.get(swap.into, 0)) >= swap.count

    def has_drifted(self, swaps: list[Swap], now: Deck) -> bool:
        """Whether the deck has changed in any other way than by the proposed swaps."""
        expected = dict(self.deck)
        for swap in (swap for swap in swaps if self.is_made(swap, now)):
            expected[swap.out] -= swap.count
            expected[swap.into] = expected.get(swap.into, 0) + swap.count
        return {card: count for card, count in expected.items() if count} != now


@dataclass(frozen=True)
class Report:
    request: TrialRequest
    planned: int
    done: int = 0
    begun: bool = False
    result: Trial | Advice | None = None
    failure: Words | None = None

    @property
    def running(self) -> bool:
        return self.result is None and self.failure is None

    def has_swaps_left(self, now: Deck) -> bool:
        swaps = self.result.swaps if isinstance(self.result, Advice) else []
        return any(
            now.get(swap.out, 0) >= swap.count and not self.request.is_made(swap, now) for swap in swaps
        )

    def to_dict(self) -> Json:
        written: Json = _REPORTS.dump_python(self, mode="json")
        return written


_REPORTS: Final = TypeAdapter(Report)


class _Cancelled(Exception):
    pass


@dataclass
class _Run:
    """A trial that this server plays."""

    id: str
    report: Report
    cancelled: bool = False

    def play(self, cards: CardSet) -> None:
        try:
            self._on_progress(0, self.report.planned)
            with Runner(min(MOST_WORKERS, usable_cores()), background=True) as runner:
                result = self.report.request.run(cards, runner, self._on_progress)
            self.report = replace(self.report, result=result)
        except _Cancelled:
            pass
        except LudotecaError as error:
            self.report = replace(self.report, failure=_in_every_language(error.reason))
        except Exception:
            log.exception("A deck's trial failed.")
            failure = Text("The games could not be played. Try again.")
            self.report = replace(self.report, failure=_in_every_language(failure))

    def _on_progress(self, done: int, planned: int) -> None:
        if self.cancelled:
            raise _Cancelled
        self.report = replace(self.report, begun=True, done=done, planned=planned)


class Trials:
    def __init__(self, engine: Engine) -> None:
        self._store = TrialStore(engine)
        # By owner.
        self._runs: dict[str, _Run] = {}
        self._changing = threading.Lock()
        # They only hand games to the workers.
        self._threads = ThreadPoolExecutor(AT_ONCE)
        self._closed = threading.Event()
        self._reporter = threading.Thread(target=self._keep_reporting, daemon=True)

    def start(self, owner: str, request: TrialRequest, cards: CardSet, planned: int) -> None:
        """It takes the place of the owner's last trial, on whichever server that runs."""
        with self._changing:
            if sum(run.report.running for key, run in self._runs.items() if key != owner) >= MOST_UNFINISHED:
                raise BadSetting(Text("The bots are busy with other decks. Try again in a few minutes."))
            self._keep_proposals(owner)
            report = Report(request, planned)
            run = _Run(self._store.post(owner, request.deck_id, report.to_dict()), report)
            if owner in self._runs:
                self._runs[owner].cancelled = True
            self._runs[owner] = run
            self._threads.submit(run.play, cards)
            if self._reporter.ident is None:
                self._reporter.start()

    def of(self, owner: str) -> Report | None:
        if (notice := self._store.read(owner)) is None:
            return None
        report = _REPORTS.validate_python(notice.report)
        return None if report.running and notice.seconds_old > SILENT_SECONDS else report

    def proposals(self, deck_id: str) -> Report | None:
        """The deck's last finished search for swaps, once another trial has followed it."""
        written = self._store.proposals(deck_id)
        return None if written is None else _REPORTS.validate_python(written)

    def cancel(self, owner: str) -> None:
        self._keep_proposals(owner)
        self._store.take_down(owner)

    def close(self) -> None:
        self._closed.set()
        if self._reporter.is_alive():
            self._reporter.join()
        with suppress(StoreFailed):
            self._report()
            for run in self._runs.values():
                self._store.abandon(run.id)
        for run in self._runs.values():
            run.cancelled = True
        self._threads.shutdown(cancel_futures=True)

    def _keep_proposals(self, owner: str) -> None:
        if (last := self.of(owner)) is not None and isinstance(last.result, Advice):
            self._store.keep_proposals(owner, last.request.deck_id)

    def _keep_reporting(self) -> None:
        while not self._closed.wait(REPORT_SECONDS):
            with suppress(StoreFailed):
                self._report()

    def _report(self) -> None:
        """A trial that has ended, or that the database no longer has, is stopped and forgotten."""
        for owner, run in self._runs.copy().items():
            report = run.report
            if not self._store.report(run.id, report.to_dict()) or not report.running:
                run.cancelled = True
                with self._changing:
                    if self._runs.get(owner) is run:
                        del self._runs[owner]


def _in_every_language(words: object) -> Words:
    return Words({language: translator(language).say(words) for language in LANGUAGES})


@asynccontextmanager
async def keeping_trials(app: FastAPI) -> AsyncIterator[None]:
    """The lifespan of the routes that start trials."""
    trials = app.state.trials = Trials(app.state.open_tables.store.engine)
    yield
    await asyncio.to_thread(trials.close)


def _trials_of(connection: HTTPConnection) -> Trials:
    trials: Trials = connection.app.state.trials
    return trials


TheseTrials = Annotated[Trials, Depends(_trials_of)]
