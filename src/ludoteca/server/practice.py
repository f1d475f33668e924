"""Tables with a fixed deal for one person: first games, puzzles and the deal of the day."""

import asyncio
import secrets
from dataclasses import dataclass
from typing import Final

from sqlalchemy import Engine, select

from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Match
from ludoteca.core.text import Text
from ludoteca.learning import FIRST_GAME, Exercise, all_puzzles
from ludoteca.learning.daily_deal import deal_of, keyed
from ludoteca.learning.exercise import LEARNER
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table import new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.server.open_tables import OpenTables
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.listings import Attempt, attempts_of
from ludoteca.storage.schema import server_secrets

# It thinks by rule of thumb, so that its moves do not depend on how busy the server is.
LEVEL: Final = "normal"
# A new attempt deletes the one before. Its address still tells what it was, for the Back button.
PUZZLE_ID_PREFIX: Final = "0000000a"
FIRST_GAME_ID_PREFIX: Final = "0000000b"


@dataclass(frozen=True)
class Progress:
    """What one browser has done, read from its tables."""

    # The games whose first game it has won.
    learnt: set[str]
    solved: set[str]
    # By game, its table for today's deal.
    today: dict[str, Attempt]


async def progress_of(open_tables: OpenTables, token: str) -> Progress:
    tried = await _attempts(open_tables, token)
    return Progress(
        learnt={each.game for each in tried if each.won and each.exercise == FIRST_GAME},
        solved={each.exercise for each in tried if each.won} & {puzzle.id for puzzle in all_puzzles()},
        today={each.game: each for each in tried if each.day},
    )


async def _attempts(open_tables: OpenTables, token: str) -> list[Attempt]:
    return await asyncio.to_thread(
        attempts_of, open_tables.store.engine, hashed(token), open_tables.clock.today()
    )


async def begin_exercise(open_tables: OpenTables, exercise: Exercise, token: str) -> str:
    """Gives the table's id. A first game goes on where it was left, and a puzzle begins afresh."""
    match = await asyncio.to_thread(exercise.deal)
    wanted = match.game.name, exercise.id
    tried = [each for each in await _attempts(open_tables, token) if (each.game, each.exercise) == wanted]
    if not exercise.is_puzzle and (running := [each for each in tried if not each.over]):
        return running[0].id
    # One win is kept, as the tick on the list.
    kept = next((each for each in tried if each.won), None)
    if spent := [each.id for each in tried if each is not kept]:
        await open_tables.remove(*spent)
    prefix = PUZZLE_ID_PREFIX if exercise.is_puzzle else FIRST_GAME_ID_PREFIX
    wanted_table = TableConfig(_seats(match, token), level=LEVEL, exercise=exercise.id)
    return (await open_tables.open(match, wanted_table, prefix + new_table_id())).id


async def begin_daily(open_tables: OpenTables, game: str, token: str) -> str:
    """Gives the id of this browser's one table for today's deal."""
    day = open_tables.clock.today()
    for attempt in await _attempts(open_tables, token):
        if (attempt.game, attempt.day) == (game, day):
            return attempt.id
    await open_tables.check_room_for(token)
    secret = await asyncio.to_thread(daily_secret, open_tables.store.engine)
    match = await asyncio.to_thread(deal_of, game, day, secret)
    # Two tabs that ask at once name the same table.
    table_id = keyed(secret, "table", game, day, hashed(token))[:12].hex()
    table = await open_tables.open(match, TableConfig(_seats(match, token), level=LEVEL, day=day), table_id)
    if not table.config.admits(hashed(token)):
        raise IllegalMove(Text("You have moved today’s game to another device."))
    return table.id


def daily_secret(engine: Engine) -> str:
    """Made by whichever server needs it first."""
    new = insert_for(engine, server_secrets).values(name="daily", value=secrets.token_hex(32))
    with transaction(engine) as connection:
        connection.execute(new.on_conflict_do_nothing())
        stored = select(server_secrets.c.value).where(server_secrets.c.name == "daily")
        return str(connection.execute(stored).scalar_one())


def _seats(match: Match, token: str) -> tuple[Seat, ...]:
    return tuple(Seat(hashed(token)) if n == LEARNER else Seat(bot=LEVEL) for n in range(match.game.seats))
