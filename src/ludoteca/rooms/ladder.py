"""Asking for a game in a ladder, and being paired. Asking again only renews the request."""

import random
import time
from itertools import count
from typing import Final

from ludoteca.core.text import Text
from ludoteca.rooms.errors import NoSuchMember, NotNow
from ludoteca.rooms.groups import by_group
from ludoteca.rooms.room import Member, Room
from ludoteca.rooms.rounds import add_table

# A page can stay open long after its child has gone.
REQUEST_MINUTES: Final = 10


def ask_for_game(room: Room, token_hash: str, rng: random.Random, *, with_bots: bool = False) -> None:
    """`with_bots` starts it now, with whoever else is waiting, and bots in the other seats."""
    member = member_of(room, token_hash)
    if room.table_for(member):
        return
    if room.paused:
        raise NotNow(Text("The host has paused the games."))
    _lift_stop(room)
    if room.must_stop(room.rounds[0]):
        raise NotNow(Text("The games are just ending. Try again in a moment."))
    member.seen_at = room.ladder.requests[member.number] = time.time()
    pair(room, rng)
    if with_bots and not room.table_for(member):
        _start(room, by_group(room, waiting(room))[room.group_of(member.number)], rng)


def withdraw(room: Room, token_hash: str) -> None:
    room.ladder.requests.pop(member_of(room, token_hash).number, None)


def waiting(room: Room) -> list[int]:
    """Those who have asked lately and are still there. The earliest first."""
    if not room.settings.is_ladder or room.paused or room.must_stop(room.rounds[0]):
        return []
    requests, since = room.ladder.requests, time.time() - REQUEST_MINUTES * 60
    return [
        number
        for number in sorted(requests, key=requests.__getitem__)
        if requests[number] > since and room.is_in(number) and room.members[number].is_connected
    ]


def full_table(room: Room) -> list[int] | None:
    """Enough of one group who are waiting."""
    seats, groups = room.settings.seats, by_group(room, waiting(room)).values()
    return next((group[:seats] for group in groups if len(group) >= seats), None)


def pair(room: Room, rng: random.Random) -> None:
    while people := full_table(room):
        _start(room, people, rng)


def require_ladder(room: Room) -> None:
    if not room.settings.is_ladder:
        raise NotNow(Text("That can be done only in a club."))


def member_of(room: Room, token_hash: str) -> Member:
    require_ladder(room)
    room.require_open()
    member = room.member_with(token_hash)
    if member is None or member.removed:
        raise NoSuchMember
    return member


def _lift_stop(room: Room) -> None:
    """A stop or an end time is for the games that were going and those that were asked for."""
    round = room.rounds[0]
    if room.must_stop(round) and not round.running:
        round.stopped = False
        room.ladder.requests.clear()
        if room.time_is_up:
            room.closes_at = None


def _start(room: Room, people: list[int], rng: random.Random) -> None:
    round = room.rounds[0]
    for number in people:
        del room.ladder.requests[number]
    in_use = {room_table.number for room_table in round.running}
    # Who sits first must not depend on who asked first.
    room_table = add_table(room, round, rng.sample(people, len(people)))
    room_table.number = next(number for number in count(1) if number not in in_use)
    room_table.friendly = len(people) == 1
