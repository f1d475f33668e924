"""A room's tables at a glance, from what a spectator sees."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.pages.rooms.people import Person
from ludoteca.play.table import Table
from ludoteca.rooms.room import VOID, Outcome, Room, RoomTable
from ludoteca.rooms.room_rules import room_rules_of
from ludoteca.rooms.table_settings import settings_for

CUT_SHORT: Final = {
    "time": Text("Time ran out"),
    "resigned": Text("Given up"),
    "agreed": Text("Stopped early"),
    VOID: Text("No result"),
}


@dataclass(frozen=True)
class TableSummary:
    number: int
    # `None` while the table is sealed, or if it may be gone.
    table_id: str | None
    # `None` is a bot.
    players: list[Person | None]
    friendly: bool
    is_replay: bool
    progress: Json | None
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
    room: Room, room_table: RoomTable, people: Mapping[int, Person], table: Table | None, language: str
) -> TableSummary:
    sealed = settings_for(room, room_table).sealed
    may_be_gone = room_table.is_void or (room.settings.is_ladder and room_table.outcome)
    return TableSummary(
        number=room_table.number,
        table_id=None if sealed or may_be_gone else room_table.table_id,
        players=[
            people[player] if player is not None and (room.is_in(player) or room_table.outcome) else None
            for player in room_table.players
        ],
        friendly=room_table.friendly,
        is_replay=room_table.is_replay,
        progress=_progress(table, sealed, language) if table and not room_table.outcome else None,
        outcome=room_table.outcome,
        points=[] if room_table.is_void else room_table.points,
        is_void=room_table.is_void,
        settled_by=room_table.settled_by,
    )


def _progress(table: Table, sealed: bool, language: str) -> Json:
    state, rules = table.match.state, room_rules_of(table.match.game.name)
    return {"turn": state.turn} | rules.progress(state.view(None).to_dict(language), sealed)
