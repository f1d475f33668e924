"""Oratorio from a composed position, with the built-in cards."""

from collections import Counter
from typing import Final

from ludoteca.core.events import Json
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.custom_position import cards_in
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.game import Oratorio

DECK_SIZE: Final = 50
# Any number of these is legal, and none that is drawn in the afternoon can help.
FILLER: Final = ("sportivo", "ristoro", "creativo", "musicale")


def card(card_id: str) -> Card:
    return built_in_set().by_id[card_id]


def staged(mine: Json, theirs: Json, *, turn: int, phase: str, rules: Json | None = None) -> Oratorio:
    position = {"turn": turn, "phase": phase, "clubs": [mine, theirs]}
    return Oratorio(built_in_set(), [_deck_for(mine), _deck_for(theirs)], rules, position)


def _deck_for(club: Json) -> dict[str, int]:
    # OR2: a deck needs an Animatore, also where the position shows none.
    deck = Counter(cards_in(club)) | Counter(["karim"])
    deck.update(FILLER[number % len(FILLER)] for number in range(DECK_SIZE - deck.total()))
    return dict(deck)
