"""Playing many experiments on a runner, with the finished games kept."""

import contextlib
import json
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Final, NamedTuple, TypeVar

from ludoteca.lab.experiment import Experiment, Row, digest_of
from ludoteca.lab.results_cache import ResultsCache
from ludoteca.lab.runner import Workers

Name = TypeVar("Name", bound=Hashable)
# Gets the stage's name, the effort spent on it so far, and its whole effort.
OnProgress = Callable[[str, int, int], object]

# About a tenth of a second, compiled.
EFFORT_A_BATCH: Final = 50


class Plan(NamedTuple):
    """The games numbered from 0 up to `games`."""

    experiment: Experiment
    games: int


class _Batch(NamedTuple):
    digest: str
    experiment: Experiment
    numbers: range


class ExperimentRunner:
    """No game is played twice, and no result depends on the workers or on where a run was stopped."""

    def __init__(
        self,
        workers: Workers,
        results_cache: ResultsCache | None = None,
        on_progress: OnProgress | None = None,
    ) -> None:
        self._workers = workers
        self._results_cache = results_cache
        self._on_progress = on_progress
        self._rows: dict[str, list[Row]] = {}
        # Of the games in the results: all of them, and those that an earlier run had played.
        self.games = 0
        self.resumed = 0
        self._used: dict[str, int] = {}

    def run(self, stage: str, plans: Mapping[Name, Plan]) -> dict[Name, list[Row]]:
        """A row for each game, in order. The progress bar runs once for each call, with the name `stage`."""
        digests = {name: digest_of(plan.experiment) for name, plan in plans.items()}
        wanted: dict[str, Plan] = {}
        for name, plan in plans.items():
            wanted[digests[name]] = max(plan, wanted.get(digests[name], plan), key=lambda one: one.games)
        for digest, plan in wanted.items():
            self._recall(digest, plan.games)
        self._play(stage, wanted)
        return {name: self._rows[digests[name]][: plan.games] for name, plan in plans.items()}

    def _recall(self, digest: str, games: int) -> None:
        if digest not in self._rows:
            self._rows[digest] = self._results_cache.rows(digest) if self._results_cache else []
        used = self._used.get(digest, 0)
        self.games += max(0, games - used)
        self.resumed += max(0, min(games, len(self._rows[digest])) - used)
        self._used[digest] = max(games, used)

    def _play(self, stage: str, wanted: Mapping[str, Plan]) -> None:
        batches = list(self._missing(wanted))
        planned = sum(experiment.effort * games for experiment, games in wanted.values())
        spent = planned - sum(batch.experiment.effort * len(batch.numbers) for batch in batches)

        def report() -> None:
            if self._on_progress is not None:
                self._on_progress(stage, spent, planned)

        report()
        with contextlib.closing(self._workers.map(_play_batch, batches, report)) as results:
            for (digest, experiment, numbers), rows in zip(batches, results, strict=True):
                if self._results_cache is not None:
                    self._results_cache.note(digest, numbers.start, rows)
                self._rows[digest] += rows
                spent += experiment.effort * len(numbers)
                report()

    def _missing(self, wanted: Mapping[str, Plan]) -> Iterator[_Batch]:
        """In an order that spreads each experiment over the whole run, so that the time left is steady."""
        batches = []
        for digest, (experiment, games) in wanted.items():
            size = max(1, EFFORT_A_BATCH // experiment.effort)
            firsts = range(len(self._rows[digest]), games, size)
            batches += [
                (first / games, _Batch(digest, experiment, range(first, min(games, first + size))))
                for first in firsts
            ]
        return (batch for _, batch in sorted(batches, key=lambda placed: placed[0]))


def _play_batch(batch: _Batch) -> list[Row]:
    rows = []
    for number in batch.numbers:
        rows.append(batch.experiment.play(number))
    # Through JSON, so that a row is the same whether it is fresh or from the cache.
    plain: list[Row] = json.loads(json.dumps(rows))
    return plain
