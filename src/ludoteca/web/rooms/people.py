"""A room's members as a page may know them."""

from dataclasses import dataclass

from ludoteca.rooms.animals import animal_of
from ludoteca.rooms.room import Member


@dataclass(frozen=True)
class Person:
    number: int
    # Empty for someone who has left: a name may be why they were removed.
    name: str
    picture: str
    connected: bool = True


def person_of(member: Member, connected: bool = True) -> Person:
    return Person(member.number, "" if member.removed else member.name, animal_of(member.number), connected)
