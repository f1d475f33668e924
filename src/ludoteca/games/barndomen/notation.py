"""Moves as text, and back."""

from typing import Final

from ludoteca.core.checks import not_a_move
from ludoteca.core.errors import IllegalMove
from ludoteca.core.set_caches import set_cache
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.cards import ABSTAIN, DONE, FIRST_SHOW, KEEP, OPEN, CardSet
from ludoteca.games.barndomen.face import Face

BARE_VERBS: Final = {DONE: "done", OPEN: "open", KEEP: "keep", ABSTAIN: "abstain"}


def parts(cards: CardSet, move: int) -> tuple[str, Face | None]:
    """A move's verb, and its card if it names one."""
    if not 0 <= move < cards.move_count:
        raise not_a_move()
    if move >= cards.first_swap:
        return "swap", cards.threats[move - cards.first_swap].face
    if move >= cards.first_place:
        return "place", cards.children[move - cards.first_place].face
    if move >= cards.first_hide:
        return "hide", cards.resources[move - cards.first_hide].face
    if move >= FIRST_SHOW:
        return "show", cards.resources[move - FIRST_SHOW].face
    return BARE_VERBS[move], None


def write(cards: CardSet, move: int) -> str:
    verb, card = parts(cards, move)
    return verb if card is None else f"{verb} {card.id}"


def read(cards: CardSet, text: str) -> int:
    wanted = tidy(text).casefold()
    if (move := _moves_by_text(cards).get(wanted)) is None:
        raise IllegalMove(_why_unknown(*wanted.partition(" ")[::2]))
    return move


@set_cache(48)
def _moves_by_text(cards: CardSet) -> dict[str, int]:
    return {write(cards, move): move for move in range(cards.move_count)}


def _why_unknown(verb: str, card: str) -> Text:
    if verb in BARE_VERBS.values():
        return Text('"{verb}" stands alone, without a card.', verb=verb)
    if verb not in ("show", "hide", "place", "swap"):
        return Text("A move begins with show, open, hide, done, place, swap, keep or abstain.")
    if not card:
        return Text('"{verb}" needs the id of a card after it.', verb=verb)
    if verb == "place":
        return Text('No child has the id "{id}".', id=card[:60])
    if verb == "swap":
        return Text('No threat has the id "{id}".', id=card[:60])
    return Text('No resource has the id "{id}".', id=card[:60])
