"""Oratorio from a composed position."""

from collections import Counter

from ludoteca.core.events import Json
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.custom_position import cards_in
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, DECK_SIZE, MATERIALE, Card
from ludoteca.games.oratorio.game import Oratorio


def card(card_id: str) -> Card:
    return built_in_set().by_id[card_id]


def staged(mine: Json, theirs: Json, *, turn: int, phase: str, rules: Json | None = None) -> Oratorio:
    """With the built-in cards."""
    return game_at(built_in_set(), {"turn": turn, "phase": phase, "clubs": [mine, theirs]}, rules)


def game_at(cards: CardSet, position: Json, rules: Json | None = None) -> Oratorio:
    return Oratorio(cards, [_deck_for(club, cards) for club in position["clubs"]], rules, position)


def _deck_for(club: Json, cards: CardSet) -> dict[str, int]:
    """Filled with Materiali: any number is legal, and none that is drawn in the afternoon can help."""
    deck, filler = Counter(cards_in(club)), [cards.cards[index].id for index in cards.by_kind[MATERIALE]]
    if not filler:
        return build_deck(cards, 0, keep=deck)
    # OR2: a deck needs an Animatore, also where the position shows none.
    if not any(cards.by_id[each].kind == ANIMATORE for each in deck):
        deck[cards.cards[cards.by_kind[ANIMATORE][0]].id] = 1
    deck.update(filler[number % len(filler)] for number in range(DECK_SIZE - deck.total()))
    return dict(deck)
