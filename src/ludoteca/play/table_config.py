"""All that is stored about a table besides its game."""

import functools
import math
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Final, Literal

from ludoteca.play.seats import Seat

Kind = Literal["solo", "online", "device", "room"]
Speed = Literal["normal", "fast"]
# When the window for a reaction stays open until its player answers. `holding` is when they can play one.
Stop = Literal["never", "holding", "always"]

TURN_SECONDS: Final = (0, 15, 30, 60, 120)
# As long as an attack takes to watch. Whoever needs more chooses a `Stop` beforehand.
WINDOW_SECONDS: Final = 1


@dataclass(frozen=True)
class TableConfig:
    """Moments are in seconds since 1970, so that every server reads them alike."""

    seats: tuple[Seat, ...]
    kind: Kind = "solo"
    # The seat of whoever made the table.
    host: int = 0
    code: str = ""
    # Of the bots that fill a seat or stand in.
    level: str = "normal"
    # For each decision. 0 is no timer.
    turn_seconds: int = 0
    # For a reaction in another's turn. At 0 the defender is waited for, as at any other decision.
    window_seconds: float = 0
    stand_ins: bool = False
    # Whether a bot also takes over from someone who is connected, and keeps the others waiting for minutes.
    replaces_idle: bool = False
    # Whether the host allows them.
    hints: bool = False

    room: str = ""
    # A sign for each seat: its player's animal in the room, or a space.
    animals: str = ""
    # Other tables have the same deal, so this one has no spectators and gives out no record.
    sealed: bool = False
    paused: bool = False
    closes_at: float | None = None

    # The id of the first game or the puzzle that this is.
    exercise: str = ""
    # Whose deal of the day this is, as `Clock.today` gives it.
    day: str = ""
    # The code of the lesson whose deal this is.
    lesson: str = ""
    # The card that a designer is trying here, as its page's path in the editor.
    tried_card: str = ""
    # The path of the page that set the table, such as a campaign's day. The game's end leads back there, and
    # its result is stored under it.
    started_from: str = ""
    # The face of a bot that has a name.
    bot_picture: str = ""
    # Played on from a review, where every hand could be seen.
    is_practice: bool = False

    # No clock counts from before this moment.
    clock_from: float = 0
    # When an idle player was last warned that a bot would take over.
    warned_at: float = 0
    # The `moves_played` at which a defender asked for time to think.
    thinking_at: int = -1
    # The turn for which a defender has waived every reaction.
    waived_turn: int = -1
    # By seat, as far as anyone has chosen.
    stops: tuple[Stop | None, ...] = ()
    # The table at which a rematch waits, and the one whose rematch this is.
    rematch: str = ""
    rematch_of: str = ""
    # The seat that has the first mascot, if that was settled by an earlier table.
    mascots_from: int | None = None
    # These two are stored, since the server that runs the bots need not be the one that was asked.
    speed: Speed = "normal"
    skipping: bool = False

    def __post_init__(self) -> None:
        # A store gives it back as a list.
        object.__setattr__(self, "stops", tuple(self.stops))

    @functools.cached_property
    def waiting(self) -> bool:
        """A game begins when its last seat is taken. Until then nobody sees a card."""
        return any(seat.is_open for seat in self.seats)

    @functools.cached_property
    def among_people(self) -> bool:
        return sum(seat.bot is None for seat in self.seats) > 1

    @property
    def alone(self) -> bool:
        """With bots. In a room or a lesson, someone with only bots is still compared with the others."""
        return not (self.among_people or self.room or self.lesson)

    @property
    def first_mascot(self) -> int:
        """The seat that has it. Alone with bots that is the person's, whichever they have."""
        if self.mascots_from is not None:
            return self.mascots_from
        return next((n for n, seat in enumerate(self.seats) if not seat.bot), 0) if self.kind == "solo" else 0

    @property
    def is_recorded(self) -> bool:
        return not (self.is_practice or self.tried_card)

    @property
    def gives_hints(self) -> bool:
        return self.hints or self.alone

    def keeps_its_record(self, now: float) -> bool:
        """Whether others may still be playing the same deal."""
        return self.sealed or (bool(self.day) and now < self.ends_at)

    @property
    def ends_at(self) -> float:
        """When the game ends as it stands. A day's deal ends with the day, as its seed is then given out."""
        if not self.day:
            return self.closes_at or math.inf
        return (datetime.fromisoformat(self.day).replace(tzinfo=UTC) + timedelta(days=1)).timestamp()

    def admits(self, token_hash: str) -> bool:
        """To a seat, or to watch."""
        watchable = self.kind in ("online", "room") and not self.sealed
        return watchable or any(seat.token_hash == token_hash for seat in self.seats)

    def bot_for(self, number: int) -> str | None:
        """The level of the bot that plays this seat now, for good or as a stand-in."""
        seat = self.seats[number]
        return self.level if seat.stand_in else seat.bot

    def stop_of(self, number: int) -> Stop | None:
        return self.stops[number] if self.stops else None

    def with_stop(self, number: int, stop: Stop) -> "TableConfig":
        stops = (stop if each == number else self.stop_of(each) for each in range(len(self.seats)))
        return replace(self, stops=tuple(stops))

    def with_seat(self, number: int, seat: Seat) -> "TableConfig":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def handed_over(self, old_hash: str, new_hash: str) -> "TableConfig":
        seats = (
            replace(seat, token_hash=new_hash) if seat.token_hash == old_hash else seat for seat in self.seats
        )
        return replace(self, seats=tuple(seats))

    def renamed(self, token_hash: str, name: str) -> "TableConfig":
        seats = (replace(seat, name=name) if seat.token_hash == token_hash else seat for seat in self.seats)
        return replace(self, seats=tuple(seats))

    def without(self, token_hash: str) -> "TableConfig":
        """Before the game a seat falls open, and after that a bot takes it."""
        successor = Seat() if self.waiting else Seat(bot=self.level)
        seats = tuple(successor if seat.token_hash == token_hash else seat for seat in self.seats)
        people = [number for number, seat in enumerate(seats) if seat.token_hash]
        return replace(self, seats=seats, host=self.host if self.host in people or not people else people[0])
