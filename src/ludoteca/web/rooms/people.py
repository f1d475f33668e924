"""A room's members as a page may know them."""

from dataclasses import dataclass
from typing import Final

from ludoteca.rooms.room import Member

# One for each of 40 people, so that a child finds their name on the wall. None is fit to tease with.
PICTURES: Final = "🐼🐯🐬🦄🐨🦁🐧🦋🐢🐰🐙🦜🐱🐳🦒🐝🐻🦩🐶🦕🐞🦓🐠🦚🐹🦦🐺🦀🐴🦢🐉🦘🐥🦭🦌🐆🦅🦖🦝🦙"


@dataclass(frozen=True)
class Person:
    number: int
    # Empty for someone who has left: a name may be why they were removed.
    name: str
    picture: str
    connected: bool = True


def person_of(member: Member, connected: bool = True) -> Person:
    picture = PICTURES[(member.number - 1) % len(PICTURES)]
    return Person(member.number, "" if member.removed else member.name, picture, connected)
