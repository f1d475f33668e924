"""Rooms with people in them, and results that need no game."""

import random
from functools import partial

from ludoteca.play.seats import hashed
from ludoteca.rooms import outcomes, roster, rounds
from ludoteca.rooms.room import Outcome, Room, Settings
from ludoteca.server.rooms.room_service import Rooms
from tests.play.helpers import small_game

HOST = hashed("host")


def token_of(number):
    return f"{number:043}"


def settings_for(format, **more):
    if more.pop("together", False) or format in ("same_deal", "own_deals"):
        return Settings("barndomen", 3, format, "easy", **more)
    usual = {"swiss_rounds": 3} if format == "swiss" else {"draws": "bambini"}
    return Settings("oratorio", 2, format, "easy", **usual | more)


def join(room, people=1):
    """Gives the number of the last to join."""
    for _ in range(people):
        number = room.joined + 1
        roster.join(room, hashed(token_of(number)), f"Player {number}")
    return room.joined


def room_of(people, format, **settings):
    room = Room("room", HOST, settings_for(format, **settings), "CODE", 0)
    join(room, people)
    return room


def deal(room, seed=0):
    rounds.start_round(room, len(room.rounds) + 1, random.Random(seed))
    return room.current


def counting(round):
    return [room_table for room_table in round.tables if room_table.counts]


def finish(room, room_table, scores=None, bambini=(0, 0), seed=0):
    """By default the first seat wins."""
    scores = scores or ([1, 0] if room.settings.is_tournament else [1, 1, 1])
    outcome = Outcome("closed", list(scores), tie_breaks=list(bambini))
    outcomes.record(room, room.current, room_table, outcome, random.Random(seed))


def finish_round(room, luck=None):
    """With luck, a third of the games are drawn."""
    while unfinished := [room_table for room_table in counting(room.current) if not room_table.outcome]:
        if luck is None:
            finish(room, unfinished[0])
        else:
            scores = luck.choice([(1, 0), (0, 1), (0.5, 0.5)])
            finish(room, unfinished[0], scores, luck.choices([10, 20], k=2), luck.random())


class Lesson:
    """A stored room, as its host deals with it through one server."""

    def __init__(self, open_tables, room_id):
        self.open_tables, self.rooms, self.id = open_tables, Rooms(open_tables), room_id

    @classmethod
    async def of(cls, open_tables, people, format, **settings):
        wanted = settings_for(format, **settings)
        lesson = cls(open_tables, (await Rooms(open_tables).open(HOST, small_game(wanted.game), wanted)).id)
        await lesson.join(people)
        return lesson

    async def join(self, people=1):
        return (await self.rooms.change(self.id, partial(join, people=people))).joined

    async def command(self, command, *arguments):
        return await self.rooms.command(self.id, HOST, lambda room: command(room, *arguments))

    async def start(self, number=1):
        return await self.command(rounds.start_round, number, random.Random())

    async def ask(self, *numbers, with_bots=False):
        for number in numbers:
            await self.rooms.ask_for_game(self.id, hashed(token_of(number)), with_bots=with_bots)

    async def room(self):
        return (await self.rooms.overview(self.id, HOST)).room

    async def tables(self):
        return [await self.open_tables.table(each.table_id) for each in (await self.room()).current.tables]

    async def seat_of(self, number):
        room = await self.rooms.visit(self.id, hashed(token_of(number)))
        return await self.open_tables.find(room.table_for(room.member(number)), token_of(number))
