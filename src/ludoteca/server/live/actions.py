"""What can be sent to a table, by request or by socket."""

from contextlib import suppress
from typing import Annotated, Final, Literal

from pydantic import BaseModel, Field

from ludoteca.core.errors import IllegalMove
from ludoteca.play.requests import Request
from ludoteca.play.table_config import Speed, Stop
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


class ChooseStop(_Action):
    """When the window for a reaction waits for you. With `holding`, the wait tells that you can play one."""

    action: Literal["stop"]
    when: Stop


class Look(_Action):
    """Changes nothing at the table. On a shared device, `uncover` shows the cards of the seat to move."""

    action: Literal["look", "uncover", "cover"]


Action = Annotated[
    Move | Declaration | Undo | Pace | Skip | SeatRequest | ChooseStop | Look, Field(discriminator="action")
]


def is_held_back(viewer: Viewer, action: Action) -> bool:
    """Whether `perform` will wait for the window for a reaction to close."""
    with suppress(IllegalMove):
        return isinstance(action, Move) and viewer.table.holds_back(viewer.seat, action.steps, action.answers)
    return False
