"""The groups that a host sets. Players are dealt within their group, and those in none among themselves."""

import math
import random
from collections.abc import Iterable, Sequence

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.rooms.errors import NotNow
from ludoteca.rooms.room import Room


def move(room: Room, numbers: Sequence[int], group: int) -> None:
    """Group 0 is none."""
    room.require_open()
    if not numbers:
        raise BadSetting(Text("Tick some names first."))
    room.groups |= {room.member(number).number: group for number in numbers}


def draw(room: Room, rng: random.Random) -> None:
    """At random, one for each table."""
    people = [member.number for member in room.people]
    rng.shuffle(people)
    _set(room, spread(people, room.settings.seats))


def keep_tables(room: Room) -> None:
    """Those who shared a table in the latest round become a group."""
    round = room.current
    if round is None or room.settings.is_ladder:
        raise NotNow(Text("Nothing has been played yet."))
    room.require_open()
    seats = ((member.number, round.table_of(member.number)) for member in room.people)
    room.groups = {number: room_table.number for number, room_table in seats if room_table}


def clear(room: Room) -> None:
    _set(room, [])


def by_group(room: Room, people: Iterable[int]) -> dict[int, list[int]]:
    """Each group keeps the order that was given. Those in no group come last."""
    found: dict[int, list[int]] = {}
    for number in sorted(people, key=lambda number: (not room.group_of(number), room.group_of(number))):
        found.setdefault(room.group_of(number), []).append(number)
    return found


def deal(room: Room, people: Iterable[int]) -> list[list[int]]:
    """Who shares each table."""
    groups = by_group(room, people).values()
    return [table for group in groups for table in spread(group, room.settings.seats)]


def spread(people: Sequence[int], seats: int) -> list[list[int]]:
    """Over as few tables as hold them, and evenly, so that four make two pairs and nobody is left alone."""
    tables = math.ceil(len(people) / seats)
    return [list(people[table::tables]) for table in range(tables)]


def _set(room: Room, groups: Sequence[Sequence[int]]) -> None:
    room.require_open()
    room.groups = {number: group for group, people in enumerate(groups, 1) for number in people}
