"""Win rates and differences between them, with their confidence intervals. A draw is half a win."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, median
from typing import Final

RISK: Final = 0.05


@dataclass(frozen=True)
class Rate:
    games: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Gain:
    """A change in win rate, as a fraction. Each of the two decks played `games` games."""

    points: float
    low: float
    high: float
    games: int


@dataclass(frozen=True)
class Estimate:
    """Any measured number, its interval, and the games or pairs of games behind it."""

    value: float
    low: float
    high: float
    games: int


def rate_of(wins: float, games: int, comparisons: int = 1) -> Rate:
    """With Wilson's 95% interval, widened so that all of so many `comparisons` hold at once."""
    z = _critical_value(comparisons)
    rate, weight = wins / games, games + z * z
    centre = (wins + z * z / 2) / weight
    margin = z * math.sqrt(wins * (1 - rate) + z * z / 4) / weight
    return Rate(games, rate, max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin)))


def gain_of(before: Sequence[float], after: Sequence[float], comparisons: int = 1) -> Gain:
    """From the scores of the same deals. All of so many `comparisons` hold at once, 95 times in 100.

    The interval is Agresti and Min's for pairs, which stays honest when few games end differently, with
    Bonferroni's correction.
    """
    changes = [new - old for old, new in zip(before, after, strict=True)]
    total, squares, pairs = sum(changes), sum(change * change for change in changes) + 1, len(changes) + 2
    margin = _critical_value(comparisons) * math.sqrt(squares - total * total / pairs) / pairs
    points, centre = total / len(changes), total / pairs
    return Gain(points, max(-1.0, centre - margin), min(1.0, centre + margin), len(changes))


def mean_of(values: Sequence[float], comparisons: int = 1, step: float = 1.0) -> Estimate:
    """The normal interval, which allows for a few values a `step` from the mean that did not turn up.

    Where no pair of games ended differently it is as wide as Wilson's for no wins, and so it holds far out
    in the tails, where a correction for hundreds of `comparisons` reads it.
    """
    z, games = _critical_value(comparisons), len(values)
    mean = math.fsum(values) / games
    spread = max(0.0, math.fsum(value * value for value in values) - games * mean * mean)
    margin = z * math.sqrt(spread + (z * step) ** 2) / games
    return Estimate(mean, mean - margin, mean + margin, games)


def games_for_margin(margin: float, variance: float, comparisons: int = 1, step: float = 1.0) -> float:
    """The number of values of this variance that gives `mean_of` this margin."""
    root = math.hypot(variance, 2 * margin * step)
    return _critical_value(comparisons) ** 2 * (variance + root) / (2 * margin * margin)


def median_of(values: Sequence[float], comparisons: int = 1) -> Estimate:
    """The interval lies between two of the values, whose ranks come from the binomial distribution."""
    ordered, games = sorted(values), len(values)
    outside = max(0, math.floor((games - _critical_value(comparisons) * math.sqrt(games)) / 2) - 1)
    return Estimate(median(ordered), ordered[outside], ordered[-1 - outside], games)


def difference_of(before: Estimate, after: Estimate) -> Estimate:
    """Of estimates from unrelated games. Their margins add as squares, as in Newcombe's interval."""
    change = after.value - before.value
    below = math.hypot(after.value - after.low, before.high - before.value)
    above = math.hypot(after.high - after.value, before.value - before.low)
    return Estimate(change, change - below, change + above, min(before.games, after.games))


def _critical_value(comparisons: int) -> float:
    return NormalDist().inv_cdf(1 - RISK / 2 / comparisons)
