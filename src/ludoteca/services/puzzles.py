"""A game's page of puzzles, and a player's way through the mined ones. Beginning one gives its table's id."""

import asyncio
from dataclasses import dataclass

from ludoteca.core.events import Json
from ludoteca.core.registry import all_specs, spec_of
from ludoteca.learning import exercise_of
from ludoteca.learning.exercise import SOLUTION_SUFFIX
from ludoteca.learning.mined_puzzles import LEVELS, mined_puzzles
from ludoteca.learning.puzzle_choice import STEPS_A_LEVEL, PlayerLevel, next_puzzle, puzzle_of_the_day
from ludoteca.pages.forms import known_choice
from ludoteca.progress.results import EXERCISES
from ludoteca.services.practice import begin_exercise, progress_of, puzzle_of
from ludoteca.services.tables import Tables


@dataclass(frozen=True)
class PuzzleProgress:
    """It follows from the results. A first try is stored under the game's own address, won or not."""

    level: PlayerLevel
    solved: set[str]
    played: set[str]

    @classmethod
    async def of(cls, tables: Tables, token: str, game: str) -> "PuzzleProgress":
        firsts = await tables.progress(token).results(_first_tries(game))
        others = [each for each in await tables.progress(token).results(EXERCISES) if each.game == game]
        results = [*firsts, *others]
        return cls(
            PlayerLevel.after(each.score == 1 for each in firsts),
            solved={each.exercise for each in results if each.score == 1}
            & mined_puzzles(game).puzzles.keys(),
            played={each.exercise.removesuffix(SOLUTION_SUFFIX) for each in results},
        )


async def puzzles_context(tables: Tables, token: str, game: str) -> Json:
    game = _with_puzzles(game or next(spec.name for spec in all_specs() if spec.puzzles))
    mine = await PuzzleProgress.of(tables, token, game)
    return {
        "game": game,
        "puzzles": spec_of(game).puzzles,
        "solved": (await progress_of(tables, token)).solved,
        "mine": mine,
        "levels": LEVELS,
        "steps_a_level": STEPS_A_LEVEL,
        "solved_today": _todays(tables, game) in mine.solved,
    }


async def begin_mined(tables: Tables, token: str, game: str, which: str) -> str:
    puzzle_id = _todays(tables, _with_puzzles(game))
    if known_choice(which, "puzzle", ("next", "today")) == "next":
        mine, puzzles = await PuzzleProgress.of(tables, token, game), mined_puzzles(game).puzzles.values()
        puzzle_id = next_puzzle(puzzles, mine.level.level, mine.played | {puzzle_id}).id
    return await begin_puzzle(tables, token, puzzle_id)


async def begin_puzzle(tables: Tables, token: str, puzzle_id: str) -> str:
    """Any puzzle, or its solution."""
    asked = puzzle_id.removesuffix(SOLUTION_SUFFIX)
    game = next((spec.name for spec in all_specs() if asked in mined_puzzles(spec.name).puzzles), None)
    if game is None:
        return await begin_exercise(tables, await puzzle_of(puzzle_id), token)
    exercise, mined = await asyncio.to_thread(exercise_of, game, puzzle_id), mined_puzzles(game).puzzles
    assert exercise is not None
    # Their results are kept, and hundreds of tables would pile up.
    tried = await tables.attempts(token)
    if spent := [
        each.id for each in tried if each.over and each.exercise.removesuffix(SOLUTION_SUFFIX) in mined
    ]:
        await tables.remove(*spent)
    # The day's puzzle is not chosen for the player's level, so it does not move it.
    played = (await PuzzleProgress.of(tables, token, game)).played
    counts = exercise.is_puzzle and puzzle_id not in (*played, _todays(tables, game))
    return await begin_exercise(tables, exercise, token, _first_tries(game) if counts else "")


def _first_tries(game: str) -> str:
    return f"/puzzles/{game}"


def _todays(tables: Tables, game: str) -> str:
    return puzzle_of_the_day(mined_puzzles(game).puzzles.values(), tables.clock.today()).id


def _with_puzzles(game: str) -> str:
    return known_choice(game, "game", [spec.name for spec in all_specs() if spec.puzzle_rules])
