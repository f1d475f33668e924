"""The line of winning chances, in a box that is 100 wide and 100 high."""

from bisect import bisect_right
from collections.abc import Mapping


class Chart:
    def __init__(self, chances: Mapping[int, float]) -> None:
        self._chances = chances
        self._steps = sorted(chances)

    def chance_at(self, step: int) -> float:
        return self._chances[self._steps[bisect_right(self._steps, step) - 1]]

    def x(self, step: int) -> float:
        return round(100 * step / max(1, self._steps[-1]), 2)

    def y(self, step: int) -> float:
        return round(100 * (1 - self.chance_at(step)), 1)

    @property
    def points(self) -> str:
        return " ".join(f"{self.x(step)},{self.y(step)}" for step in self._steps)

    def by_step(self) -> list[float]:
        return [round(self.chance_at(step), 3) for step in range(self._steps[-1] + 1)]
