"""A room's tables at a glance, from what a spectator sees."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.pages.rooms.people import Person
from ludoteca.play.table import Table
from ludoteca.rooms.room import VOID, Outcome, Room, RoomTable
from ludoteca.rooms.table_settings import settings_for

CUT_SHORT: Final = {
    "time": Text("Time ran out"),
    "resigned": Text("Given up"),
    "agreed": Text("Stopped early"),
    VOID: Text("No result"),
}


@dataclass(frozen=True)
class Progress:
    turn: int
    bambini: list[int] = field(default_factory=list)
    most_bambini: int = 0
    children_safe: int = 0
    threats_needed: int = 0
    threats_placed: int = 0
    threat: Json | None = None


@dataclass(frozen=True)
class TableSummary:
    number: int
    # `None` while the table is sealed, or if it is gone.
    table_id: str | None
    # `None` is a bot.
    players: list[Person | None]
    friendly: bool
    is_replay: bool
    progress: Progress | None
    outcome: Outcome | None
    points: list[float]
    is_void: bool
    settled_by: str

    @property
    def cut_short(self) -> Text | None:
        """Why the game was not played out, in the same words wherever it is shown."""
        return CUT_SHORT.get(self.outcome.ending) if self.outcome else None

    def seat_of(self, person: Person | None) -> int | None:
        return self.players.index(person) if person and person in self.players else None


def summary_of(
    room: Room, sitting: RoomTable, people: Mapping[int, Person], table: Table | None, language: str
) -> TableSummary:
    sealed = settings_for(room, sitting).sealed
    return TableSummary(
        number=sitting.number,
        table_id=None if sealed or sitting.is_void else sitting.table_id,
        players=[
            people[player] if player is not None and (room.is_in(player) or sitting.outcome) else None
            for player in sitting.players
        ],
        friendly=sitting.friendly,
        is_replay=sitting.is_replay,
        progress=_progress(table, sealed, language) if table and not sitting.outcome else None,
        outcome=sitting.outcome,
        points=[] if sitting.is_void else sitting.points,
        is_void=sitting.is_void,
        settled_by=sitting.settled_by,
    )


def _progress(table: Table, sealed: bool, language: str) -> Progress:
    """Of a shared deal only counts are told: a threat, or which child it went to, is the others' future."""
    state = table.match.state
    view = state.view(None).to_dict(language)
    if table.match.game.name == "oratorio":
        bambini = [club["bambini"] for club in view["seats"]]
        return Progress(state.turn, bambini, max(view["rules"]["bambini"], *bambini))
    children = view["children"]
    return Progress(
        state.turn,
        children_safe=sum(child["safe"] for child in children),
        threats_needed=sum(sum(child["printed_needs"].values()) for child in children),
        threats_placed=sum(len(child["under"]) for child in children),
        threat=None if sealed else view["threat"],
    )
