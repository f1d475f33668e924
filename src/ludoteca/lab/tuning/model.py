"""A forecast of what changes do to a win rate, learnt from all games so far.

Each step of a number adds its slope to the log of the odds, and its bend whichever way it goes: 10 BS more
may spare a K.O. where 10 less changes nothing.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.lab.tuning.numbers import Change, Number

# How large each is expected to be, before any game.
USUAL_SIZE: Final = {"slope": 0.25, "bend": 0.08}
SWEEPS: Final = 15

Weight = tuple[Number, str]


@dataclass(frozen=True)
class _Result:
    changes: tuple[Change, ...]
    wins: float
    games: int


class Model:
    def __init__(self) -> None:
        self._results: list[_Result] = []
        self._unchanged = 0.0
        self._weights: dict[Weight, float] = {}

    def add(self, changes: Sequence[Change], wins: float, games: int) -> None:
        self._results.append(_Result(tuple(changes), wins, games))

    def log_odds(self, changes: Iterable[Change]) -> float:
        return self._unchanged + math.fsum(map(self.effect, changes))

    def effect(self, change: Change) -> float:
        return sum(times * self._weights.get(weight, 0.0) for weight, times in _terms(change))

    def fit(self) -> None:
        """Logistic regression, drawn towards no effect, by Newton's method on one weight at a time."""
        seen_in: dict[Weight, list[tuple[int, int]]] = defaultdict(list)
        for index, result in enumerate(self._results):
            for change in result.changes:
                for weight, times in _terms(change):
                    seen_in[weight].append((index, times))
        everywhere = [(index, 1) for index in range(len(self._results))]
        log_odds = [self.log_odds(result.changes) for result in self._results]
        for _ in range(SWEEPS):
            self._unchanged = self._improved(self._unchanged, 1.0, everywhere, log_odds)
            for weight, seen in seen_in.items():
                size, pull = self._weights.get(weight, 0.0), USUAL_SIZE[weight[1]] ** -2
                self._weights[weight] = self._improved(size, pull, seen, log_odds)

    def _improved(
        self, size: float, pull: float, seen: list[tuple[int, int]], log_odds: list[float]
    ) -> float:
        rise, curve = -pull * size, pull
        for index, times in seen:
            result, rate = self._results[index], rate_from(log_odds[index])
            rise += times * (result.wins - result.games * rate)
            curve += times * times * result.games * rate * (1 - rate)
        # A whole step of Newton's overshoots where a rate is near 0 or 1.
        step = max(-0.5, min(0.5, rise / curve))
        for index, times in seen:
            log_odds[index] += times * step
        return size + step


def _terms(change: Change) -> tuple[tuple[Weight, int], ...]:
    return ((change.number, "slope"), change.steps), ((change.number, "bend"), abs(change.steps))


def rate_from(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
