"""Moves as text, and back."""

from typing import Final

from ludoteca.core.checks import not_a_move
from ludoteca.core.errors import IllegalMove
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.cards import ABSTAIN, DONE, FIRST_SHOW, KEEP, OPEN, Box
from ludoteca.games.barndomen.face import Face

BARE_VERBS: Final = {DONE: "done", OPEN: "open", KEEP: "keep", ABSTAIN: "abstain"}


def parts(box: Box, move: int) -> tuple[str, Face | None]:
    """A move's verb, and its card if it names one."""
    if not 0 <= move < box.move_count:
        raise not_a_move()
    if move >= box.first_swap:
        return "swap", box.threats[move - box.first_swap].face
    if move >= box.first_place:
        return "place", box.children[move - box.first_place].face
    if move >= box.first_hide:
        return "hide", box.resources[move - box.first_hide].face
    if move >= FIRST_SHOW:
        return "show", box.resources[move - FIRST_SHOW].face
    return BARE_VERBS[move], None


def write(box: Box, move: int) -> str:
    verb, card = parts(box, move)
    return verb if card is None else f"{verb} {card.id}"


def read(box: Box, text: str) -> int:
    wanted = tidy(text).casefold()
    for move in range(box.move_count):
        if write(box, move) == wanted:
            return move
    raise IllegalMove(_why_unknown(*wanted.partition(" ")[::2]))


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
