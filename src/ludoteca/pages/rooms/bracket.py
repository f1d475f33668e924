"""A knock-out as it is drawn, with the rounds to come."""

from collections.abc import Mapping
from dataclasses import dataclass

from ludoteca.pages.rooms.people import Person
from ludoteca.rooms import knockout
from ludoteca.rooms.room import Room


@dataclass(frozen=True)
class Tie:
    players: list[Person | None]
    winner: Person | None = None
    # Until then an empty place waits for a winner. Afterwards it is a bye.
    drawn: bool = False


def bracket_of(room: Room, people: Mapping[int, Person]) -> list[list[Tie]]:
    def persons(places: knockout.Places) -> list[Person | None]:
        return [None if player is None else people[player] for player in places]

    stages: list[list[Tie]] = []
    places: knockout.Places = []
    for index, round in enumerate(room.rounds):
        places = knockout.through(room, index)
        pairs = zip(knockout.two_by_two(round.bracket), persons(places), strict=True)
        stages.append([Tie(persons(pair), winner, drawn=True) for pair, winner in pairs])
    while len(places) > 1:
        stages.append([Tie(persons(pair)) for pair in knockout.two_by_two(places)])
        places = [None] * len(stages[-1])
    return stages
