"""The ready decks (O4), in whatever card set is in use."""

import functools
from collections import Counter
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.decks.lists import read_deck_list
from ludoteca.games.oratorio.decks.names import names_in
from ludoteca.games.oratorio.decks.rules import Deck, no_such_card
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import MATERIALE, Card
from ludoteca.games.oratorio.vocabulary import DATA

READY_DECKS: Final = ("tornei", "merenda", "laboratori", "musica")
READY_FOLDER: Final = DATA / "decks"


def ready_in(name: str, cards: CardSet) -> Deck:
    """One of `READY_DECKS`, with this set's cards in place of the built-in ones. It may be illegal there."""
    deck: Counter[str] = Counter()
    for card, count in _as_printed()[name]:
        try:
            deck[_counterpart(card, cards).id] += count
        except BadDeck as error:
            misfit = Text('The ready deck "{name}" does not fit this card set.', name=name)
            raise BadDeck(joined(misfit, error.reason)) from None
    return dict(deck)


@functools.cache
def _as_printed() -> dict[str, list[tuple[Card, int]]]:
    built_in = built_in_set()
    decks = {}
    for name in READY_DECKS:
        deck = read_deck_list((READY_FOLDER / f"{name}.txt").read_text("utf-8"), built_in, name)
        decks[name] = [(built_in.by_id[card_id], count) for card_id, count in deck.items()]
    return decks


def _counterpart(card: Card, cards: CardSet) -> Card:
    """The card with the same id, or else the same name, or else a Materiale of the same type."""
    if card.id in cards.by_id:
        return cards.by_id[card.id]
    names = names_in(cards)
    for name in filter(None, (card.id, *card.name.by_language.values())):
        if len(names.matches(name)) == 1:
            return names.card(name)
    if card.kind == MATERIALE:
        for other in cards.cards:
            if other.kind == MATERIALE and other.type == card.type:
                return other
    raise BadDeck(no_such_card(card.name.get("it")))
