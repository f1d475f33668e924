"""A table as the database holds it, secrets included."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca.core import registry
from ludoteca.core.errors import BadRecord, LudotecaError
from ludoteca.core.events import Event, Json
from ludoteca.core.match import Entry, Match
from ludoteca.play.errors import CannotResume
from ludoteca.play.seats import Seat
from ludoteca.play.table_config import TableConfig


@dataclass(frozen=True)
class TableChanges:
    """The part that changes. `entries` are those after the ones that the reader had."""

    config: TableConfig
    revision: int
    entries: tuple[Entry, ...]
    # Of the last move among `entries`, or 0.
    moved_at: float


@dataclass(frozen=True)
class SavedTable(TableChanges):
    game: str
    rules_version: int
    seed: int
    setup: Json
    opening: tuple[Event, ...]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.config.seats

    def replay(self) -> Match:
        """Raises `CannotResume` unless today's rules lead to the positions that were saved."""
        try:
            match = Match(registry.restore(self.game, self.setup), self.seed)
        except LudotecaError:
            raise CannotResume from None
        if match.game.rules_version != self.rules_version:
            raise CannotResume
        return played_on(match, self.entries)

    def events_seen_by(self, seat: int | None) -> list[Json]:
        played = (event for entry in self.entries for event in entry.events)
        return [event.seen_by(seat) for event in (*self.opening, *played)]


def played_on(match: Match, entries: Sequence[Entry]) -> Match:
    """A copy with these entries added, each checked against its checksum."""
    twin = match.copy()
    try:
        twin.replay(entries)
    except BadRecord:
        raise CannotResume from None
    return twin
