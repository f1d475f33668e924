"""Carrying out what a page or a program has sent to a table."""

from typing import get_args

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.play import tempo
from ludoteca.play.errors import NotAllowed
from ludoteca.play.requests import Request, grant
from ludoteca.play.viewer import Viewer

_REQUESTS = get_args(Request)


async def perform(viewer: Viewer, sent: Json) -> None:
    """Returns once it is stored. `sent` has the fields that the API gives its action."""
    table, action = viewer.table, sent["action"]
    if action in ("look", "uncover", "cover"):
        if action != "look":
            # By name, so that a late tap cannot uncover the next player's cards.
            to_uncover = action == "uncover" and sent.get("seat") == table.match.state.to_move
            viewer.uncovered = _seat_for(viewer, sent) if to_uncover else None
        return
    seat = _seat_for(viewer, sent)
    if action == "move":
        await table.play(seat, sent["steps"], sent["answers"])
    elif action == "undo":
        await table.undo(seat, sent.get("answers"))
    elif action == "pace":
        await tempo.set_speed(table, sent["speed"])
    elif action == "skip":
        await tempo.skip(table)
    elif action == "stop":
        await table.reconfigure(lambda old: old.with_stop(seat, sent["when"]))
    elif action in _REQUESTS:
        await grant(table, seat, action)
    else:
        await table.declare(seat, action)


def _seat_for(viewer: Viewer, sent: Json) -> int:
    seat = viewer.seat if sent.get("seat") is None else sent["seat"]
    if seat is None or seat not in viewer.mine:
        raise NotAllowed(Text("That seat is not yours."))
    return seat
