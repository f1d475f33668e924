"""A table as the database holds it, secrets included."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca.core import registry
from ludoteca.core.entry import Entry
from ludoteca.core.errors import BadRecord, LudotecaError
from ludoteca.core.events import Event, Json
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.set_caches import set_cache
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
    # The setup as JSON, and its card sheet apart from it.
    setup_text: str
    sheet_text: str
    opening: tuple[Event, ...]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.config.seats

    @property
    def setup(self) -> Json:
        return _setup(self.setup_text, self.sheet_text)

    def replay(self) -> Match:
        """Raises `CannotResume` unless today's rules lead to every position that was saved."""
        return played_on(self._dealt(), self.entries)

    def resume(self) -> Match:
        """To play on. Raises `CannotResume` unless today's rules lead to the last position."""
        match = self._dealt()
        try:
            match.resume(self.entries)
        except LudotecaError:
            raise CannotResume from None
        return match

    def _dealt(self) -> Match:
        try:
            # Interned, so that the cache holds a sheet once, however many decks are played with it.
            match = Match(_restored(self.game, self.setup_text, sys.intern(self.sheet_text)), self.seed)
        except LudotecaError:
            raise CannotResume from None
        if match.game.rules_version != self.rules_version:
            raise CannotResume
        return match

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


@set_cache(256)
def _restored(game: str, setup_text: str, sheet_text: str) -> Game:
    return registry.restore(game, _setup(setup_text, sheet_text))


def _setup(setup_text: str, sheet_text: str) -> Json:
    return {**json.loads(setup_text), "cards": json.loads(sheet_text)}
