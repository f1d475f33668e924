"""A figure is what each game came to, so that it can be given at any confidence, and compared in pairs."""

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from statistics import fmean

from ludoteca.lab.rates import Estimate, mean_of, median_of, rate_of


class Unit(StrEnum):
    PERCENT = "percent"
    POINTS = "points"
    POINTS_A_COPY = "points a copy"
    TURNS = "turns"
    ROUNDS = "rounds"

    @property
    def scale(self) -> int:
        """From a figure's values to the numbers that people read."""
        return 1 if self in (Unit.TURNS, Unit.ROUNDS) else 100

    @property
    def of_a_change(self) -> "Unit":
        return Unit.POINTS if self is Unit.PERCENT else self


@dataclass(frozen=True, eq=False)
class Figure:
    """`values` has None for a game that the figure does not apply to. `step` is what one game can change."""

    measure: str
    label: str
    unit: Unit
    values: Sequence[float | None]
    subject: str = ""
    context: str = ""
    step: float = 1.0
    is_median: bool = False
    # Whether a change in it between two sets is tested.
    is_compared: bool = True
    _estimates: dict[int, Estimate] = field(default_factory=dict, init=False)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.measure, self.subject, self.context

    @property
    def is_measured(self) -> bool:
        return any(value is not None for value in self.values)

    @functools.cached_property
    def variance(self) -> float:
        """Of one game, in its unit. One game a `step` off is counted in, so that it is never zero."""
        values = [value for value in self.values if value is not None]
        spread = math.fsum(value * value for value in values) - math.fsum(values) ** 2 / len(values)
        return self.unit.scale**2 * (spread + self.step**2) / len(values)

    def estimate(self, comparisons: int = 1) -> Estimate:
        """In its unit. All the intervals of so many `comparisons` hold at once, 95 times in 100."""
        if comparisons not in self._estimates:
            self._estimates[comparisons] = scaled(self._unscaled(comparisons), self.unit)
        return self._estimates[comparisons]

    def _unscaled(self, comparisons: int) -> Estimate:
        values = [value for value in self.values if value is not None]
        if self.is_median:
            return median_of(values, comparisons)
        if self.unit.scale == 1:
            return mean_of(values, comparisons, self.step)
        if self.unit is not Unit.PERCENT:
            gain = mean_of(values, comparisons, self.step)
            return replace(gain, low=max(gain.low, -1.0), high=min(gain.high, 1.0))
        rate = rate_of(math.fsum(values), len(values), comparisons)
        return Estimate(rate.rate, rate.low, rate.high, rate.games)


def scaled(estimate: Estimate, unit: Unit) -> Estimate:
    value, low, high = (unit.scale * number for number in (estimate.value, estimate.low, estimate.high))
    return Estimate(value, low, high, estimate.games)


def evenly_weighed(figures: Sequence[Figure]) -> tuple[list[float], float]:
    """Values whose mean and its variance are those of the figures' average, and the step that they take."""
    samples = [[value for value in figure.values if value is not None] for figure in figures]
    means, usual_games = list(map(fmean, samples)), fmean(map(len, samples))
    average, weights = fmean(means), [usual_games / len(sample) for sample in samples]
    values = [
        average + weight * (value - mean)
        for sample, mean, weight in zip(samples, means, weights, strict=True)
        for value in sample
    ]
    return values, max(weight * figure.step for weight, figure in zip(weights, figures, strict=True))


def gains(before: Sequence[float], after: Sequence[float], copies: int = 1) -> list[float]:
    """Game by game, as far as both were played."""
    return [(new - old) / copies for old, new in zip(before, after, strict=False)]
