"""What can be sent to a table, by request or by socket."""

from contextlib import suppress
from typing import Annotated, Final, Literal

from pydantic import BaseModel, Field

from ludoteca.core.errors import IllegalMove
from ludoteca.core.text import Text
from ludoteca.play import tempo
from ludoteca.play.errors import NotAllowed
from ludoteca.play.requests import Request, grant
from ludoteca.play.table_config import Speed
from ludoteca.play.viewer import Viewer

MOST_STEPS: Final = 200


class _Action(BaseModel):
    id: int | None = Field(None, ge=0, lt=2**53, description="On a socket, the answer repeats it.")
    seat: int | None = Field(None, description="Needed only where one token holds several seats.")


class Move(_Action):
    action: Literal["move"]
    steps: list[Annotated[str, Field(max_length=200)]] = Field(
        min_length=1, max_length=MOST_STEPS, description='In notation, such as ["open", "done"].'
    )
    answers: int = Field(description="The `moves_played` of the position that this move is for.")


class Declaration(_Action):
    action: Literal["resign", "offer", "accept", "decline"]


class Undo(_Action):
    """Alone with bots: back to your last decision, if nothing has come to light since."""

    action: Literal["undo"]
    answers: int | None = Field(None, description="As for a move. With it, a retry cannot undo twice.")


class Pace(_Action):
    """Alone with bots: how long the table pauses before its moves."""

    action: Literal["pace"]
    speed: Speed


class Skip(_Action):
    """Alone with bots: no pauses until you are next asked."""

    action: Literal["skip"]


class SeatRequest(_Action):
    """`think` extends the time for a reaction, and `waive` passes on all of this turn's."""

    action: Request


class Look(_Action):
    """Changes nothing at the table. On a shared device, `uncover` shows the cards of the seat to move."""

    action: Literal["look", "uncover", "cover"]


Action = Annotated[
    Move | Declaration | Undo | Pace | Skip | SeatRequest | Look, Field(discriminator="action")
]


async def perform(viewer: Viewer, action: Action) -> None:
    """Returns once it is stored."""
    table = viewer.table
    if isinstance(action, Look):
        if action.action != "look":
            # By name, so that a late tap cannot uncover the next player's cards.
            to_uncover = action.action == "uncover" and action.seat == table.match.state.to_move
            viewer.uncovered = _seat_for(viewer, action) if to_uncover else None
    elif isinstance(action, Move):
        await table.play(_seat_for(viewer, action), action.steps, action.answers)
    elif isinstance(action, Declaration):
        await table.declare(_seat_for(viewer, action), action.action)
    elif isinstance(action, Undo):
        await table.undo(_seat_for(viewer, action), action.answers)
    elif isinstance(action, Pace | Skip):
        _seat_for(viewer, action)  # Refuses a spectator.
        await (tempo.skip(table) if isinstance(action, Skip) else tempo.set_speed(table, action.speed))
    else:
        await grant(table, _seat_for(viewer, action), action.action)


def is_held_back(viewer: Viewer, action: Action) -> bool:
    """Whether `perform` will wait for the window for a reaction to close."""
    with suppress(IllegalMove):
        return isinstance(action, Move) and viewer.table.holds_back(viewer.seat, action.steps, action.answers)
    return False


def _seat_for(viewer: Viewer, action: Action) -> int:
    seat = viewer.seat if action.seat is None else action.seat
    if seat is None or seat not in viewer.mine:
        raise NotAllowed(Text("That seat is not yours."))
    return seat
