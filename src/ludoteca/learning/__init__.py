"""Ways into the games: a guided first game of each, puzzles, short games and the deal of the day."""

from typing import Final

from ludoteca.core.registry import GAMES, spec_of
from ludoteca.games.oratorio.lessons.puzzles import PUZZLES
from ludoteca.learning.exercise import FIRST_GAME, Cue, Exercise

__all__ = ["FIRST_GAME", "PUZZLES", "Cue", "Exercise", "exercise_of", "puzzle_after"]

_PUZZLES_BY_ID: Final = {puzzle.id: puzzle for puzzle in PUZZLES}


def exercise_of(game: str, exercise_id: str) -> Exercise | None:
    if exercise_id == FIRST_GAME and game in GAMES:
        return spec_of(game).first_game
    return _PUZZLES_BY_ID.get(exercise_id) if game == "oratorio" else None


def puzzle_after(exercise: Exercise) -> Exercise | None:
    later = PUZZLES[PUZZLES.index(exercise) + 1 :] if exercise.is_puzzle else ()
    return later[0] if later else None
