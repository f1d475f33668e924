"""Ways into the games: a guided first game of each, puzzles, and the deal of the day."""

import functools

from ludoteca.core.registry import GAMES, all_specs, spec_of
from ludoteca.learning.exercise import FIRST_GAME, SOLUTION_SUFFIX, Cue, Exercise
from ludoteca.learning.mined_puzzles import mined_exercise, mined_puzzles
from ludoteca.learning.solutions import solution_of

__all__ = ["FIRST_GAME", "Cue", "Exercise", "all_puzzles", "exercise_of", "puzzle_after"]


@functools.cache
def all_puzzles() -> tuple[Exercise, ...]:
    return tuple(puzzle for spec in all_specs() for puzzle in spec.puzzles)


def __getattr__(name: str) -> tuple[Exercise, ...]:
    """`PUZZLES` is made at first use, since the games' lessons import this package."""
    if name != "PUZZLES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return all_puzzles()


def exercise_of(game: str, exercise_id: str) -> Exercise | None:
    if not exercise_id or game not in GAMES:
        return None
    if exercise_id == FIRST_GAME:
        return spec_of(game).first_game
    puzzle_id = exercise_id.removesuffix(SOLUTION_SUFFIX)
    puzzle = next((each for each in spec_of(game).puzzles if each.id == puzzle_id), None)
    if puzzle is None and puzzle_id in mined_puzzles(game).puzzles:
        puzzle = mined_exercise(game, puzzle_id)
    return solution_of(puzzle) if puzzle and puzzle_id != exercise_id else puzzle


def puzzle_after(exercise: Exercise) -> Exercise | None:
    puzzles = all_puzzles()
    later = puzzles[puzzles.index(exercise) + 1 :] if exercise in puzzles else ()
    return later[0] if later else None
