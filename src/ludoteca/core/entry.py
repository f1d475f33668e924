"""One line of a game's record."""

from dataclasses import replace
from typing import Final, Literal, get_args

import orjson
from mypy_extensions import mypyc_attr

from ludoteca.core.events import Event

# The last two are a table's doing: this seat's timer ran out; and the time for the whole game did.
Action = Literal["move", "resign", "offer", "accept", "decline", "undo", "timeout", "time"]
ACTIONS: tuple[Action, ...] = get_args(Action)
# A fact of the seat's first event in an entry that a bot made for a person. Without one, an event of its own.
STAND_IN: Final = "stand_in"


@mypyc_attr(serializable=True, acyclic=True)
class Entry:
    """Something that a seat did, what came of it, and the state's checksum afterwards. It never changes."""

    __slots__ = ("_events", "action", "checksum", "move", "seat")

    def __init__(
        self, seat: int, action: Action, move: str, events: tuple[Event, ...] | str, checksum: str
    ) -> None:
        """`events` may be the JSON that a database holds, which is read only when it is asked for."""
        self.seat: Final = seat
        self.action: Final = action
        self.move: Final = move
        self.checksum: Final = checksum
        self._events = events

    @property
    def events(self) -> tuple[Event, ...]:
        events = self._events
        return tuple(map(Event.from_dict, orjson.loads(events))) if isinstance(events, str) else events

    def pack(self) -> None:
        """Keeps the events as JSON: a third of the memory, and nothing for the garbage collector to visit."""
        if not isinstance(self._events, str):
            self._events = orjson.dumps([event.to_dict() for event in self._events]).decode()

    @property
    def by_stand_in(self) -> bool:
        return any(STAND_IN in event.facts for event in self.events)

    @property
    def is_silent(self) -> bool:
        """Whether nothing came of it that a log would tell."""
        return all(event.kind == STAND_IN for event in self.events)

    def marked_as_stand_in(self) -> "Entry":
        events = list(self.events)
        if all(event.seat != self.seat for event in events):
            events.insert(0, Event(STAND_IN, self.seat))
        first = next(place for place, event in enumerate(events) if event.seat == self.seat)
        events[first] = replace(events[first], facts=events[first].facts | {STAND_IN: True})
        return Entry(self.seat, self.action, self.move, tuple(events), self.checksum)

    def __reduce__(self) -> tuple[object, ...]:
        """Compiled, its final attributes cannot be set afterwards."""
        return Entry, (self.seat, self.action, self.move, self._events, self.checksum)

    def _fields(self) -> tuple[object, ...]:
        return self.seat, self.action, self.move, self.events, self.checksum

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self.checksum)

    def __repr__(self) -> str:
        return f"Entry{self._fields()}"
