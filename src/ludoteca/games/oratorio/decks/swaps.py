"""Putting new cards into a whole deck, in place of its weakest."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import Final

from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.decks.partial_deck import PartialDeck
from ludoteca.games.oratorio.decks.rules import Deck, contents, problems
from ludoteca.games.oratorio.decks.worth import CardValuer
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, IMPREVISTO, LUOGO, MATERIALE, TEMA, Card

# A card goes out of the kind that is furthest above these numbers.
USUAL_COUNTS: Final = {ANIMATORE: 24, MATERIALE: 13, GIOCO: 6, LUOGO: 3, TEMA: 2, IMPREVISTO: 4}


def swapped_in(
    new: Mapping[str, int], deck: Mapping[str, int], cards: CardSet, spare: Container[str]
) -> Deck:
    """The cards in `spare` go out first. One for which a legal deck has no room stays out."""
    swapped = Counter(deck)
    for card in Counter(new).elements():
        held = contents(swapped, cards)
        valuer = CardValuer(cards, [(each, count) for each, count in held if each.kind == ANIMATORE])
        kinds = Counter(cards.by_id[each].kind for each in (*swapped.elements(), card))
        olds = [each for each, _count in held if each.id not in new]
        olds.sort(
            key=lambda old: (USUAL_COUNTS[old.kind] - kinds[old.kind], old.id not in spare, valuer.worth(old))
        )
        tries = (swapped + Counter([card]) - Counter([old.id]) for old in olds)
        swapped = next((each for each in tries if not problems(each, cards)), swapped)
    return _with_fitting_materiali(swapped, cards)


def _with_fitting_materiali(deck: Mapping[str, int], cards: CardSet) -> Deck:
    """As many as it has, shared out by what its attacks cost."""
    held = contents(deck, cards)
    partial = PartialDeck(
        cards, {card.id: count for card, count in held if card.kind != MATERIALE}, seeded(0)
    )
    mine: dict[int, Card] = {card.type: card for card, _count in held if card.kind == MATERIALE}
    partial.supplies |= mine
    types = partial.types_needed() or sorted(mine)
    while partial.free:
        partial.add_materiale(types)
    return dict(partial.deck)
