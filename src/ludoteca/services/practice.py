"""Tables with a fixed deal for one person: first games, puzzles and the deal of the day."""

import asyncio
from dataclasses import dataclass
from typing import Final

from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.registry import GAMES, all_specs, spec_of
from ludoteca.core.text import Text
from ludoteca.learning import FIRST_GAME, Exercise, all_puzzles
from ludoteca.learning.daily_deal import deal_of, keyed
from ludoteca.learning.exercise import LEARNER, SOLUTION_SUFFIX
from ludoteca.learning.solutions import solution_of
from ludoteca.pages.forms import known_choice
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table import new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.results import EXERCISES
from ludoteca.services.tables import Attempt, Tables

# It thinks by rule of thumb, so that its moves do not depend on how busy the server is.
LEVEL: Final = "normal"
# A new attempt deletes the one before. Its address still tells what it was, for the Back button.
# The rest of its id is random, as any table's is.
PUZZLE_ID_PREFIX: Final = "0000000a"
FIRST_GAME_ID_PREFIX: Final = "0000000b"


@dataclass(frozen=True)
class Progress:
    """What one browser has done, read from its tables and its results."""

    # Each game's name with an exercise's id.
    won: set[tuple[str, str]]
    # By game, its table for today's deal.
    today: dict[str, Attempt]

    @property
    def learnt(self) -> set[str]:
        """The games whose first game it has won."""
        return {game for game, exercise in self.won if exercise == FIRST_GAME}

    @property
    def solved(self) -> set[str]:
        return {exercise for _game, exercise in self.won} & {puzzle.id for puzzle in all_puzzles()}


async def progress_of(tables: Tables, token: str) -> Progress:
    tried = await tables.attempts(token)
    results = await tables.progress(token).results(EXERCISES)
    won = {(each.game, each.exercise) for each in results}
    won |= {(each.game, each.exercise) for each in tried if each.won}
    return Progress(won, today={each.game: each for each in tried if each.day})


async def begin_exercise(tables: Tables, exercise: Exercise, token: str, started_from: str = "") -> str:
    """Gives the table's id. A first game goes on where it was left, and a puzzle begins afresh."""
    match = await asyncio.to_thread(exercise.deal)
    wanted = match.game.name, exercise.id
    tried = [each for each in await tables.attempts(token) if (each.game, each.exercise) == wanted]
    if exercise.id == FIRST_GAME and (running := [each for each in tried if not each.over]):
        return running[0].id
    # One win is kept, as the tick on the list.
    kept = next((each for each in tried if each.won), None)
    if spent := [each.id for each in tried if each is not kept]:
        await tables.remove(*spent)
    prefix = FIRST_GAME_ID_PREFIX if exercise.id == FIRST_GAME else PUZZLE_ID_PREFIX
    # A beginner gets an easy rival, but teammates who know what they are doing.
    level = LEVEL if exercise.is_puzzle or spec_of(match.game.name).is_cooperative else "easy"
    wanted_table = TableConfig(
        _seats(match, token, level), level=level, exercise=exercise.id, started_from=started_from
    )
    return (await tables.open(match, wanted_table, prefix + new_table_id())).id


async def begin_daily(tables: Tables, game: str, token: str) -> str:
    """Gives the id of this browser's one table for today's deal."""
    game, day = known_choice(game, "game", GAMES), tables.clock.today()
    for attempt in await tables.attempts(token):
        if (attempt.game, attempt.day) == (game, day):
            return attempt.id
    await tables.check_room_for(token)
    secret = await tables.daily_secret()
    match = await asyncio.to_thread(deal_of, game, day, secret)
    # Two tabs that ask at once name the same table.
    table_id = keyed(secret, "table", game, day, hashed(token))[:12].hex()
    table = await tables.open(match, TableConfig(_seats(match, token), level=LEVEL, day=day), table_id)
    if not table.config.admits(hashed(token)):
        raise IllegalMove(Text("You have moved today’s game to another device."))
    return table.id


def list_of(table_id: str) -> str | None:
    """The page that leads to a new attempt, if this is the address of an exercise."""
    return {PUZZLE_ID_PREFIX: "/puzzles", FIRST_GAME_ID_PREFIX: "/"}.get(table_id[: len(PUZZLE_ID_PREFIX)])


def first_game_of(game: str) -> Exercise:
    games = {spec.name: spec.first_game for spec in all_specs() if spec.first_game}
    return games[known_choice(game, "game", games)]


async def puzzle_of(puzzle_id: str) -> Exercise:
    """Or its solution."""
    known, asked = {each.id: each for each in all_puzzles()}, puzzle_id.removesuffix(SOLUTION_SUFFIX)
    puzzle = known[known_choice(asked, "puzzle", known)]
    return puzzle if asked == puzzle_id else await asyncio.to_thread(solution_of, puzzle)


def _seats(match: Match, token: str, level: str = LEVEL) -> tuple[Seat, ...]:
    return tuple(Seat(hashed(token)) if n == LEARNER else Seat(bot=level) for n in range(match.game.seats))
