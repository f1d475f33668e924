"""Choosing changes by the models alone, without a game."""

import math
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Final

from ludoteca.lab.tuning.model import Model, rate_from
from ludoteca.lab.tuning.numbers import Change
from ludoteca.lab.tuning.series import Pairing
from ludoteca.lab.tuning.targets import Target

Changes = tuple[Change, ...]
# A column of a pairing's games.
Source = tuple[Pairing, int]

KEPT_EACH_ROUND: Final = 12
# The search aims this part of a target's width inside each end, so that other seeds also land within it.
MARGIN: Final = 0.2


def miss(targets: Sequence[Target], rates: Sequence[float], margin: float = 0.0) -> float:
    """How far the rates are from their targets: 0 if all are within."""
    return math.hypot(*(_outside(target, rate, margin) for target, rate in zip(targets, rates, strict=True)))


def _outside(target: Target, rate: float, margin: float) -> float:
    inset = margin * (target.high - target.low)
    low = target.low + inset if target.low > 0 else 0.0
    high = target.high - inset if target.high < 1 else 1.0
    return max(0.0, low - rate, rate - high)


class Forecast:
    def __init__(
        self, targets: Sequence[Target], models: Mapping[Source, Model], changes: Sequence[Change]
    ) -> None:
        sources = list(models)
        self._targets = targets
        self._parts = [
            [(sources.index((part.pairing, part.column)), part.is_reversed) for part in target.parts]
            for target in targets
        ]
        self._unchanged = [model.log_odds(()) for model in models.values()]
        self._effects = {change: [model.effect(change) for model in models.values()] for change in changes}

    def best(self, most: int, allow: Callable[[Changes], bool]) -> list[Changes]:
        """The fewest changes that should reach the targets, or else come nearest; and then the runners-up.

        A beam search: each round adds one change to the best selections of the round before.
        """
        kept: list[Changes] = [()]
        nearest, nearest_miss = kept, math.inf
        for _ in range(most):
            scores = {longer: score for some in kept for longer, score in self._extensions(some).items()}
            kept = []
            for changes in sorted(scores, key=scores.__getitem__):
                if len(kept) < KEPT_EACH_ROUND and allow(changes):
                    kept.append(changes)
            if not kept or scores[kept[0]][0] >= nearest_miss:
                break
            nearest, nearest_miss = kept, scores[kept[0]][0]
        return nearest

    def helpful(self, some: Changes) -> list[Change]:
        """Those that should do most if added to `some`, the best first."""
        scores = self._extensions(some)
        return [
            change
            for longer in sorted(scores, key=scores.__getitem__)
            for change in longer
            if change not in some
        ]

    def _extensions(self, some: Changes) -> dict[Changes, tuple[float, int, float]]:
        """Among those that reach the targets the smallest steps are best, and then the most central rates."""
        taken = {change.number for change in some}
        before = [
            math.fsum(each) for each in zip(self._unchanged, *map(self._effects.get, some), strict=True)
        ]
        scores = {}
        for change, effects in self._effects.items():
            if change.number not in taken:
                rates = self._rates([odds + effect for odds, effect in zip(before, effects, strict=True)])
                longer = tuple(sorted((*some, change)))
                size = sum(abs(one.steps) for one in longer)
                scores[longer] = miss(self._targets, rates, MARGIN), size, miss(self._targets, rates, 0.5)
        return scores

    def _rates(self, log_odds: list[float]) -> list[float]:
        rates = list(map(rate_from, log_odds))
        return [
            fmean([1 - rates[source] if is_reversed else rates[source] for source, is_reversed in parts])
            for parts in self._parts
        ]
