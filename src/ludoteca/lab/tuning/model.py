"""A forecast of what changes do to a win rate, learnt from all games so far.

Each step of a number adds its own amount to the log of the odds. Up and down are learnt apart, as 10 BS more
may spare a K.O. where 10 less changes nothing.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Final

from ludoteca.lab.tuning.numbers import Change, Number

# Before any game, a step is expected to move the log of the odds by about this much, either way.
USUAL_EFFECT: Final = 0.25
SWEEPS: Final = 15

Direction = tuple[Number, bool]


@dataclass(frozen=True)
class _Result:
    changes: tuple[Change, ...]
    wins: float
    games: int


class Model:
    def __init__(self) -> None:
        self._results: list[_Result] = []
        self._unchanged = 0.0
        self._effects: dict[Direction, float] = {}

    def add(self, changes: Sequence[Change], wins: float, games: int) -> None:
        self._results.append(_Result(tuple(changes), wins, games))

    def log_odds(self, changes: Iterable[Change]) -> float:
        return self._unchanged + math.fsum(map(self.effect, changes))

    def effect(self, change: Change) -> float:
        return abs(change.steps) * self._effects.get((change.number, change.steps > 0), 0.0)

    def fit(self) -> None:
        """Logistic regression, drawn towards no effect, by Newton's method on one weight at a time."""
        seen_in: dict[Direction, list[tuple[int, int]]] = defaultdict(list)
        for index, result in enumerate(self._results):
            for change in result.changes:
                seen_in[change.number, change.steps > 0].append((index, abs(change.steps)))
        everywhere = [(index, 1) for index in range(len(self._results))]
        log_odds = [self.log_odds(result.changes) for result in self._results]
        for _ in range(SWEEPS):
            self._unchanged = self._improved(self._unchanged, 1.0, everywhere, log_odds)
            for direction, seen in seen_in.items():
                effect = self._effects.get(direction, 0.0)
                self._effects[direction] = self._improved(effect, USUAL_EFFECT**-2, seen, log_odds)

    def _improved(
        self, weight: float, pull: float, seen: list[tuple[int, int]], log_odds: list[float]
    ) -> float:
        slope, curve = -pull * weight, pull
        for index, times in seen:
            result, rate = self._results[index], rate_from(log_odds[index])
            slope += times * (result.wins - result.games * rate)
            curve += times * times * result.games * rate * (1 - rate)
        # A whole step of Newton's overshoots where a rate is near 0 or 1.
        step = max(-0.5, min(0.5, slope / curve))
        for index, times in seen:
            log_odds[index] += times * step
        return weight + step


def rate_from(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
