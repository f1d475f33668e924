"""Which moves may be taken back. It rests on open facts alone, so being offered an undo tells nothing."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.events import Event
from ludoteca.games.oratorio.engine.board import CHOICE, Board
from ludoteca.games.oratorio.engine.verb import REVEALS

# What the mover could have worked out beforehand. A kind that is not listed counts as revealing.
FORESEEN: Final = frozenset(
    {"deployed", "stocked", "built", "replaced", "laid", "themed", "played", "fired", "ability"}
    | {"damaged", "healed", "knocked_out", "bambini", "blocked", "returned"}
    | {"readied", "turned", "cost_changed", "discarded", "recovered"}
)


def reveals_nothing(before: Board, events: Sequence[Event], after: Board) -> bool:
    """No move of an attack can be undone, since even a Gioco that does not fire is information."""
    return (
        before.to_move == before.active == after.to_move
        and before.attack is None
        and all(event.kind in FORESEEN for event in events)
        and not (after.asking == CHOICE and after.asking_verb().has(REVEALS))
    )
