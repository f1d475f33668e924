"""A player's level, and which mined puzzle to offer."""

import secrets
from collections.abc import Collection, Iterable
from datetime import date
from typing import Final, NamedTuple

from ludoteca.learning.mined_puzzles import LEVELS, MinedPuzzle

STEPS_A_LEVEL: Final = 3


class PlayerLevel(NamedTuple):
    level: int
    # Towards the next.
    steps: int

    @classmethod
    def after(cls, first_tries: Iterable[bool]) -> "PlayerLevel":
        """A puzzle that is solved at the first try is a step up, and any other a step down."""
        steps = 0
        for solved in first_tries:
            steps = min(max(steps + (1 if solved else -1), 0), LEVELS * STEPS_A_LEVEL)
        level = min(steps // STEPS_A_LEVEL, LEVELS - 1)
        return cls(level + 1, steps - level * STEPS_A_LEVEL)


def next_puzzle(puzzles: Collection[MinedPuzzle], level: int, played: Collection[str]) -> MinedPuzzle:
    """A new one, as near that level as there is. Once all are played, any of that level."""
    if new := [puzzle for puzzle in puzzles if puzzle.id not in played]:
        return min(new, key=lambda puzzle: abs(puzzle.level - level))
    return secrets.choice([puzzle for puzzle in puzzles if puzzle.level == level])


def puzzle_of_the_day(puzzles: Collection[MinedPuzzle], day: str) -> MinedPuzzle:
    """The same for everyone, and neither of the easiest level nor of the hardest."""
    middling = sorted((each for each in puzzles if 1 < each.level < LEVELS), key=lambda each: each.id)
    return middling[date.fromisoformat(day).toordinal() % len(middling)]
