"""Small games and quick tables for the tests of the table and the pages."""

import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import ludoteca
from ludoteca.games.oratorio.lessons.positions import staged
from ludoteca.jobs.pool import Pool, WorkerOptions
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table_config import TableConfig
from ludoteca.server.bot_pool import BotPool
from ludoteca.server.open_tables import OpenTables
from ludoteca.storage.database import open_database
from ludoteca.storage.table_store import TableStore
from tests.jobs.work import in_a_thread
from tests.sqlite import sqlite_in

DATA = Path(__file__).parents[1] / "storage" / "data"
TOKENS = [letter * 43 for letter in "abc"]
NEVER = 1e6  # A pace at which the table makes no move by itself.

_THREE_EACH = ["anna", "bruno", "carla", "dino", "eva", "quiz", "ambush", "pirates", "shed", "rain", "magpie"]
DECK = dict.fromkeys(_THREE_EACH, 3) | {"ball": 9, "bun": 8}


def small_game(name):
    if name == "barndomen":
        return ludoteca.load(name)
    return ludoteca.load(name, cards=DATA / "oratorio.csv", decks=[DECK, DECK], rules={"bambini": 80})


def legal(match):
    return [match.state.notation(move) for move in match.state.legal_moves()]


def play(match, move):
    match.act(match.state.to_move, "move", move)


def after(match, *steps):
    twin = match.copy()
    for step in steps:
        play(twin, step)
    return twin


def random_positions(game, seed):
    """One match, at each of its positions in turn. Leaving a phase early is rare, as it is among people."""
    match, luck = ludoteca.Match(game, seed), random.Random(seed)
    yield match
    while match.state.to_move is not None:
        moves = legal(match)
        play(match, luck.choices(moves, [0.1 if move == "next" else 1 for move in moves])[0])
        yield match


def match_where(name, wanted):
    game = small_game(name)
    for seed in range(200):
        for match in random_positions(game, seed):
            if wanted(match):
                return match
    raise AssertionError("No game reached such a position.")


def offers(seat, *beginnings):
    """A position in which the seat has a move that begins with each of these."""
    return lambda match: (
        match.state.to_move == seat
        and all(any(move.startswith(beginning) for move in legal(match)) for beginning in beginnings)
    )


def pays_by_choice(match):
    attacks = [move for move in legal(match) if move.startswith("attack") and match.state.to_move == 0]
    return any(offers(0, "pay")(after(match, attack)) for attack in attacks)


def leads_by(sign):
    """A position in which the first seat is to move, and far ahead (1) or far behind (-1)."""

    def lopsided(match):
        mine, theirs = match.state.view(0).to_dict()["seats"]
        return offers(0, "deploy")(match) and sign * (mine["bambini"] - theirs["bambini"]) >= 60

    return lopsided


def afternoon(mine, theirs="", hand="", their_bambini=200, phase="pomeriggio"):
    """Oratorio with these built-in cards on the two fields, and the first seat to move."""
    clubs = {"bambini": 200, "field": mine, "hand": hand}, {"bambini": their_bambini, "field": theirs}
    return ludoteca.Match(staged(*clubs, turn=5, phase=phase), 1)


def lost_cause():
    """A game of Barndomen in which everyone has passed until it cannot be won."""
    match = ludoteca.Match(small_game("barndomen"), 1)
    while not match.may_offer():
        play(match, legal(match)[0])
    return match


class InThreads(Pool):
    run = in_a_thread

    def __init__(self):
        super().__init__(1, WorkerOptions())


def open_tables_in(folder, pace=0, database=None, clock=None):
    store = TableStore(open_database(database or sqlite_in(folder)))
    return OpenTables(store, BotPool(InThreads()), pace, clock)


def damage(file, table):
    """Overwrites the first page of a table in a SQLite file."""
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table]).fetchone()
    with Path(file).open("rb+") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"\xff" * 4096)


def people_and_bots(match, people):
    seats = range(match.game.seats)
    return tuple(Seat(hashed(TOKENS[n])) if n < people else Seat(bot="normal") for n in seats)


def put(store, match, people=1, table_id="t", **settings):
    """Store a match as it stands, with people in the first seats and bots in the rest."""
    store.create(table_id, match, TableConfig(people_and_bots(match, people), **settings))


async def seated(open_tables, match, people=1, **settings):
    put(open_tables.store, match, people, **settings)
    table, _seat = await open_tables.find("t", TOKENS[0])
    return table


def with_room_for(game, others, **settings):
    """An arrangement with the first token in the first seat, and that many seats open."""
    rest = [Seat() if n < others else Seat(bot="normal") for n in range(game.seats - 1)]
    return TableConfig((Seat(hashed(TOKENS[0]), name="Ada"), *rest), "online", **settings)


def arrive(table, *seats):
    for seat in seats:
        table.connections.arrive(hashed(TOKENS[seat]))
    table.recount()


def depart(table, seat):
    table.connections.leave(hashed(TOKENS[seat]))
    table.recount()


async def until(table, wanted):
    async with asyncio.timeout(60):
        with table.watch() as changed:
            while not wanted():
                await changed.wait()
                changed.clear()


def is_asked(table):
    return table.match.state.to_move is None or table.is_asked(0)


async def play_to_the_end(table):
    luck = random.Random(0)
    while True:
        await until(table, lambda: is_asked(table))
        if table.match.state.ending is not None:
            return
        move = luck.choice(legal(table.match))
        steps = [move, "done"] if move.startswith(("open", "hide")) else [move]
        await table.play(0, steps, table.match.moves_played)
