"""Why a move is illegal, worked out from the mover's own view, so that a reason tells no secret."""

from typing import TYPE_CHECKING, Final

from ludoteca.core.checks import game_over
from ludoteca.core.errors import IllegalMove
from ludoteca.core.text import Text
from ludoteca.games.barndomen import notation
from ludoteca.games.barndomen.engine.board import OVER, PLACE, PLAY, SHOW, SWAP
from ludoteca.games.barndomen.engine.cards import NO_CARD

if TYPE_CHECKING:
    from ludoteca.games.barndomen.engine.view import BarndomenView

PHASES: Final = {
    SHOW: (("show",), Text("First each player shows a card. The threat comes after that.")),
    PLAY: (("open", "hide", "done"), Text("Now you play cards against the threat, or pass.")),
    PLACE: (("place", "abstain"), Text("The vote is about which child the threat goes under.")),
    SWAP: (("swap", "keep", "abstain"), Text("The vote is about bringing back a discarded threat.")),
}


def refusal(view: "BarndomenView", move: int) -> IllegalMove:
    return game_over() if view.board.phase == OVER else IllegalMove(_reason(view, move))


def _reason(view: "BarndomenView", move: int) -> Text:
    board = view.board
    verb, card = notation.parts(board.cards, move)
    verbs, what_is_asked = PHASES[board.phase]
    if verb not in verbs:
        return what_is_asked
    open_card = view.seats[board.mover].open
    if card is None:
        if verb == "abstain":
            return Text("No one else has voted, so you must.")
        if open_card == NO_CARD:
            return Text("You have no open card.")
        return Text("You have already played your open card.")
    if verb == "swap":
        return Text("{card} is not in the threat discard.", card=card.name)
    if verb == "place":
        if all(child.card != move - board.cards.first_place for child in board.children):
            return Text("{child} is not in this game.", child=card.name)
        return Text("{child} does not need a threat of this type.", child=card.name)
    if verb == "hide" and move - board.cards.first_hide == open_card:
        return Text("{card} is your open card, so it can only be played face up.", card=card.name)
    return Text("You have no {card} in your hand.", card=card.name)
