"""Comparing a seat's options by playouts, for any game.

All options are tried in the same deals, so that luck cancels out of their differences. The worse half is
dropped at even steps of the budget.
"""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar

from ludoteca.core.options import Option

Deal = TypeVar("Deal")
Steps = tuple[int, ...]

FINALISTS: Final = 2


@dataclass(frozen=True)
class Budget:
    """The search ends with whichever runs out first."""

    playouts: int
    seconds: float = math.inf


@dataclass(frozen=True)
class Caution:
    """How clear a gain must be for the search to overrule the rule of thumb."""

    # In chance of winning, when the game is even. It shrinks as the game is more nearly decided.
    margin: float
    standard_errors: float


def compare(
    options: Sequence[Steps],
    deal: Callable[[], Deal],
    play_out: Callable[[Deal, Steps], float],
    budget: Budget,
    caution: Caution,
    also: Steps = (),
) -> list[Option]:
    """The first option is the rule of thumb's. It and `also` are never dropped. The choice comes first."""
    results: dict[Steps, list[float]] = {steps: [] for steps in (*options, also) if steps}
    usual = results[options[0]]
    rivals = [steps for steps in results if steps != options[0]]
    stages = 1 + max(0, math.ceil(math.log2(max(1, len(rivals)) / FINALISTS)))
    began, played = time.monotonic(), 0
    for stage in range(1, stages + 1):
        running = list(dict.fromkeys(steps for steps in (options[0], also, *rivals) if steps))
        while not usual or _spent(budget, played, began) < stage / stages:
            dealt = deal()
            for steps in running:
                results[steps].append(play_out(dealt, steps))
            played += len(running)
        rivals.sort(key=lambda steps: -_gain(results[steps], usual))
        del rivals[max(FINALISTS, (len(rivals) + 1) // 2) :]
    level = sum(usual) / len(usual)
    choice = next((steps for steps in rivals if _is_clear(results[steps], usual, level, caution)), options[0])
    chances = {steps: min(1.0, max(0.0, level + _gain(each, usual))) for steps, each in results.items()}
    ranked = sorted(results, key=lambda steps: (steps != choice, -chances[steps]))
    return [Option(steps, chances[steps]) for steps in ranked]


def _spent(budget: Budget, played: int, began: float) -> float:
    return max(played / budget.playouts, (time.monotonic() - began) / budget.seconds)


def _gain(results: list[float], usual: list[float]) -> float:
    """Over the deals that both were tried in."""
    return (math.fsum(results) - math.fsum(usual[: len(results)])) / len(results)


def _is_clear(results: list[float], usual: list[float], level: float, caution: Caution) -> bool:
    gain, deals = _gain(results, usual), len(results)
    if deals < 2:
        return False
    spread = math.fsum((new - old - gain) ** 2 for new, old in zip(results, usual, strict=True))
    error = math.sqrt(spread / (deals - 1) / deals)
    return gain > caution.margin * 4 * level * (1 - level) + caution.standard_errors * error + 1e-9
