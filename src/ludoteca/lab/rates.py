"""Win rates and differences between them, with their confidence intervals. A draw is half a win."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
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


def rate_of(wins: float, games: int) -> Rate:
    """With Wilson's 95% interval."""
    z = _critical_value(1)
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


def _critical_value(comparisons: int) -> float:
    return NormalDist().inv_cdf(1 - RISK / 2 / comparisons)
