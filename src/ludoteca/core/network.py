"""A very small neural network, which turns the facts of a position into a chance of winning."""

import json
import math
from pathlib import Path
from typing import final


@final
class Unit:
    def __init__(self, bias: float, weights: list[float], output: float) -> None:
        self.bias = bias
        self.weights = weights
        self.output = output

    def sum_of(self, facts: list[float]) -> float:
        total = self.bias
        for weight, fact in zip(self.weights, facts):  # noqa: B905 (a plain zip compiles to a loop)
            total += weight * fact
        return total


@final
class Network:
    """A logistic regression, plus one layer of bounded units. So far from its training it is still linear."""

    def __init__(self, path: Path) -> None:
        rows = json.loads(path.read_text("utf-8"))
        units = [Unit(row["bias"], row["weights"], row["output"]) for row in rows]
        self._linear = units[0]
        self._hidden = units[1:]

    def chance(self, facts: list[float]) -> float:
        odds = self._linear.sum_of(facts)
        for unit in self._hidden:
            total = unit.sum_of(facts)
            odds += unit.output * total / (1.0 + abs(total))
        return 1.0 / (1.0 + math.exp(-max(-30.0, min(30.0, odds))))
