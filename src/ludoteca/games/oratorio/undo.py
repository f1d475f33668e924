"""Which moves may be taken back. It rests on open facts alone, so being offered an undo tells nothing."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.events import Event
from ludoteca.games.oratorio.engine.board import CHOICE, Board
from ludoteca.games.oratorio.engine.cards import GIOCO
from ludoteca.games.oratorio.engine.effect import ON_EVENT
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import REVEALS

# What the mover could have worked out beforehand. A kind that is not listed counts as revealing.
FORESEEN: Final = frozenset(
    {"deployed", "stocked", "built", "replaced", "laid", "themed", "played", "fired", "ability"}
    | {"damaged", "healed", "knocked_out", "bambini", "blocked", "returned"}
    | {"readied", "turned", "cost_changed", "discarded", "recovered"}
    | {
        "price",
        "chose",
        "declined",
        "lasting",
        "bs_changed",
        "stood",
        "cured",
        "refreshed",
        "rested",
        "picked",
    }
    | {"moved", "destroyed", "delayed", "locked"}
)


def reveals_nothing(before: Position, events: Sequence[Event], after: Position) -> bool:
    """No move of an attack can be undone, since even a Gioco that does not fire is information."""
    board, mover = before.board, before.board.to_move
    return (
        mover == board.active == after.board.to_move
        and board.attack is None
        and all(event.kind in FORESEEN and (event.kind != "moved" or event.seat == mover) for event in events)
        and not (after.board.asking == CHOICE and after.board.asking_verb().has(REVEALS))
        and before.rng.words() == after.rng.words()
        and before.players[1 - mover].laid == after.players[1 - mover].laid
        and not _may_be_watched(board)
    )


def _may_be_watched(board: Board) -> bool:
    """In a set whose Giochi wait for more than attacks, one that stays face down tells something too."""
    giochi = (board.cards.cards[index] for index in board.cards.by_kind[GIOCO])
    return any(board.clubs[1 - board.active].giochi) and any(card.fires(ON_EVENT) for card in giochi)
