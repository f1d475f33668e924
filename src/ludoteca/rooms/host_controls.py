"""What a host can do to a whole room: pause it, set its time, stop a round and end it."""

import time
from dataclasses import replace
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.rooms.ladder import require_ladder
from ludoteca.rooms.room import Room

MOST_HOURS: Final = 12


def set_joining(room: Room, joining: bool) -> None:
    room.require_open()
    room.joining = joining


def set_paused(room: Room, paused: bool) -> None:
    room.require_open()
    room.paused = paused


def set_hints(room: Room, hints: bool) -> None:
    room.require_open()
    room.settings = replace(room.settings, hints=hints)


def hide_ranking(room: Room, hidden: bool) -> None:
    """Also once the room has ended, since its results stay."""
    require_ladder(room)
    room.ladder.hides_ranking = hidden


def end_games_in(room: Room, minutes: float | None) -> None:
    """A span and no time of day, so that neither the server's time zone nor the host's clock can be wrong."""
    room.require_open()
    if minutes is not None and not 0 < minutes <= MOST_HOURS * 60:
        raise BadSetting(Text("Choose a time within the next {n} hours.", n=MOST_HOURS))
    if room.current and room.time_is_up:
        room.current.stopped = True
    room.closes_at = None if minutes is None else time.time() + minutes * 60


def stop_round(room: Room, number: int) -> None:
    """`number` is the round that the host saw, so that a stale page cannot stop a later one."""
    if room.current and number == len(room.rounds):
        room.current.stopped = True


def end(room: Room) -> None:
    room.over, room.paused, room.closes_at = True, False, None
