"""Moves as text, and back."""

from ludoteca.core.checks import not_a_move
from ludoteca.core.errors import IllegalMove
from ludoteca.core.text import Text
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import TEMA, Card
from ludoteca.games.oratorio.engine.club import ANIMATORE_SLOTS, GIOCO_SLOTS

_SLOTS = [str(slot + 1) for slot in range(ANIMATORE_SLOTS)]
_VERBS_BY_KIND = ("deploy", "stock", "lay", "build", "theme", "event")

# The moves that name no card, in the order of their numbers.
_FIXED = (
    *("next", "pass", "call pari", "call dispari", "choose none"),
    *(f"pay {kind}" for kind in terms.MATERIALI),
    *(f"choose materiale {kind}" for kind in terms.MATERIALI),
    *(f"choose {side} {slot}" for side in ("friend", "enemy") for slot in _SLOTS),
    *(f"activate {slot}" for slot in _SLOTS[:GIOCO_SLOTS]),
    *(f"attack {slot} {target}" for slot in _SLOTS for target in (*_SLOTS, "gate")),
)
_GIOCO_SLOTS = _SLOTS[:GIOCO_SLOTS]
_SPOTS = (
    *(f"luogo {place}" for place in terms.PLACES),
    *(f"{kind} {slot}" for kind in ("gioco", "tema") for slot in _GIOCO_SLOTS),
    *(f"materiale {kind}" for kind in terms.MATERIALI),
)
# Those of an extended set, which come after its cards' moves.
_EXTRA = (
    *(f"use animatore {slot}" for slot in _SLOTS),
    *(f"use luogo {place}" for place in terms.PLACES),
    *(f"choose option {option}" for option in range(1, 5)),
    *(f"choose {side} {spot}" for side in ("friendly", "enemy") for spot in _SPOTS),
)
_FIXED_BY_TEXT = {text: move for move, text in enumerate(_FIXED)}


def verb_for(card: Card) -> str:
    return "react" if card.is_reazione() else _VERBS_BY_KIND[card.kind]


def _card_moves(card: Card) -> dict[int, str]:
    played = f"{verb_for(card)} {card.id}"
    texts = {moves.choose_card(card.index): f"choose {card.id}"}
    if card.kind == TEMA:
        return texts | {moves.play_card(card.index, at): f"{played} {at + 1}" for at in range(GIOCO_SLOTS)}
    return texts | {moves.play_card(card.index): played}


def write(move: int, cards: CardSet) -> str:
    if 0 <= move < moves.FIRST_CARD_MOVE:
        return _FIXED[move]
    if cards.is_extended and 0 <= move - cards.first_extra_move < moves.EXTRA_MOVES:
        return _EXTRA[move - cards.first_extra_move]
    names_a_card = 0 <= move < cards.first_extra_move
    if names_a_card and (text := _card_moves(cards.cards[moves.card_of(move)]).get(move)):
        return text
    raise not_a_move()


def read(text: str, cards: CardSet) -> int:
    words = text.casefold().split()
    plain = " ".join(words)
    if plain in _FIXED_BY_TEXT:
        return _FIXED_BY_TEXT[plain]
    if cards.is_extended and plain in _EXTRA:
        return cards.first_extra_move + _EXTRA.index(plain)
    if len(words) < 2 or words[0] not in (*_VERBS_BY_KIND, "react", "choose"):
        raise not_a_move()
    card = cards.by_id.get(words[1])
    if card is None:
        raise IllegalMove(Text('No card in this set has the id "{id}".', id=words[1][:60]))
    for move, written in _card_moves(card).items():
        if written == plain:
            return move
    example = write(moves.play_card(card.index), cards)
    raise IllegalMove(Text('{card} is played like this: "{example}".', card=card.name, example=example))
