"""A ladder as its pages show it. A ranking that the host has hidden is not in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Final

from ludoteca.pages.rooms.people import Person
from ludoteca.pages.rooms.table_summaries import TableSummary
from ludoteca.rooms import ladder
from ludoteca.rooms.room import Room, RoomTable, Tally

# Nobody is shown to the others as the last of a big club.
PLACES_SHOWN: Final = 15
FINISHED_SHOWN: Final = 6


@dataclass(frozen=True)
class RankingRow:
    place: int
    person: Person
    points: int
    tally: Tally


class LadderView:
    def __init__(
        self,
        room: Room,
        people: Mapping[int, Person],
        me: Person | None,
        summary: Callable[[RoomTable], TableSummary],
    ) -> None:
        round, mine = room.rounds[0], me and room.rounds[0].table_of(me.number)
        self.is_ranked = not room.settings.is_cooperative
        self.is_hidden = room.ladder.hides_ranking
        self.together = room.ladder.together
        self.games = {number: tally.games for number, tally in room.ladder.tallies.items()}
        self.waiting = [people[number] for number in ladder.waiting(room)]
        self.running = sorted(map(summary, round.running), key=lambda table: table.number)
        finished = [each for each in reversed(round.tables) if each.outcome and not each.is_void]
        self.finished = [summary(each) for each in finished[:FINISHED_SHOWN]]
        # The running one, or else the latest.
        self.my_game = summary(mine) if mine else None
        self.ranking = [] if self.is_hidden else _ranking(room, people)
        self.shown = self.ranking[:PLACES_SHOWN]
        self.my_row = next((row for row in self.ranking if row.person == me), None)


def _ranking(room: Room, people: Mapping[int, Person]) -> list[RankingRow]:
    """The best first. Those with the same points share a place."""
    points = {number: rating.points for number, rating in room.ladder.ratings.items() if room.is_in(number)}
    ordered = sorted(points.values(), reverse=True)
    return [
        RankingRow(
            ordered.index(points[number]) + 1, people[number], points[number], room.ladder.tallies[number]
        )
        for number in sorted(points, key=lambda number: (-points[number], number))
    ]
