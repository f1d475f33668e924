"""A room's members as a page may know them."""

from dataclasses import dataclass

from ludoteca.rooms.animals import animal_of
from ludoteca.rooms.room import Member, Room


@dataclass(frozen=True)
class Person:
    number: int
    # Empty for someone who has left with no result: a name may be why they were removed.
    name: str
    picture: str
    connected: bool = True
    # 0 is none.
    group: int = 0


def person_of(room: Room, member: Member, connected: bool) -> Person:
    name = member.name if room.is_listed(member.number) else ""
    number = member.number
    return Person(number, name, animal_of(number), connected or member.removed, room.group_of(number))
