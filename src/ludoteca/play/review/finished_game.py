"""A game that is over, and the way by which someone looks back at it."""

from dataclasses import dataclass
from typing import Literal

from ludoteca.core.events import Event
from ludoteca.core.protocols import Game
from ludoteca.play.errors import CannotResume
from ludoteca.play.review.timeline import Timeline
from ludoteca.play.table_config import TableConfig


@dataclass(frozen=True)
class FinishedGame:
    """A game that is over. Under older rules it has no timeline, and can only be read."""

    game: Game
    events: list[Event]
    timeline: Timeline | None


@dataclass(frozen=True)
class Review:
    id: str
    origin: Literal["table", "link", "upload"]
    # The same for a table and the links to it. It never reaches a page.
    key: str
    past: FinishedGame
    # Only a table's own players are shown its nicknames.
    config: TableConfig
    # Whose game it opens on.
    seat: int

    @property
    def timeline(self) -> Timeline:
        if self.past.timeline is None:
            raise CannotResume
        return self.past.timeline
