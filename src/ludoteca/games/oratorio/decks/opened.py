"""A saved deck beside its card set, which may have changed since."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

from ludoteca.card_sets.errors import SetNoLongerShared, UnplayableSet
from ludoteca.card_sets.user_cards import SavedDeck, UserCards
from ludoteca.core.errors import BadCards
from ludoteca.core.events import Json
from ludoteca.core.text import Text, Words
from ludoteca.games.oratorio.card_sheet import built_in_set, card_set_from_text
from ludoteca.games.oratorio.decks import Deck, problems
from ludoteca.games.oratorio.decks.codes import share_code
from ludoteca.games.oratorio.decks.facts import Facts, facts
from ludoteca.games.oratorio.decks.rules import contents
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    DECK_SIZE,
    MOST_BOSSES,
    MOST_COPIES,
    MOST_RESPONSABILI,
    Card,
)
from ludoteca.services.errors import NoSuchSet

FACES_ON_A_BOX: Final = 3


@dataclass(frozen=True)
class OpenedDeck:
    saved: SavedDeck
    cards: CardSet
    # Of cards that the set has lost, by id.
    former_names: Mapping[str, Words] = field(default_factory=dict)

    @functools.cached_property
    def playable(self) -> Deck:
        return {card: count for card, count in self.saved.cards.items() if card in self.cards.by_id}

    @property
    def lost(self) -> Deck:
        """Cards that the set no longer plays. They stay in the deck until its owner takes them out."""
        return {card: count for card, count in self.saved.cards.items() if card not in self.playable}

    def name_of_lost(self, card_id: str) -> Words | str:
        on_paper = (card.name for card in self.cards.paper_only if card.id == card_id)
        return next(on_paper, None) or self.former_names.get(card_id, card_id)

    @functools.cached_property
    def held(self) -> list[tuple[Card, int]]:
        return contents(self.playable, self.cards)

    @functools.cached_property
    def facts(self) -> Facts:
        return facts(self.playable, self.cards)

    @functools.cached_property
    def problems(self) -> list[Text]:
        lost = [
            Text('"{card}" can no longer be played in this set. Take it out.', card=self.name_of_lost(card))
            for card in self.lost
        ]
        return [*lost, *problems(self.playable, self.cards)]

    @property
    def counters(self) -> list[Json]:
        known = self.facts
        return [
            {"name": name, "count": count, "limit": limit}
            for name, count, limit in (
                (Text("Cards"), known.size, DECK_SIZE),
                (Text("Copies"), known.most_copies, MOST_COPIES),
                ("Responsabili", known.responsabili, MOST_RESPONSABILI),
                ("Boss", known.bosses, MOST_BOSSES),
            )
        ]

    @property
    def cover(self) -> list[str]:
        """The pictures of its highest-ranking Animatori."""
        team = [card for card, _count in self.held if card.kind == ANIMATORE]
        return [card.picture for card in sorted(team, key=lambda card: -card.carica)[:FACES_ON_A_BOX]]

    @property
    def code(self) -> str:
        return share_code(self.playable, self.cards)


def cards_of(user_cards: UserCards, set_id: str | None) -> CardSet:
    if set_id is None:
        return built_in_set()
    try:
        return card_set_from_text(user_cards.sheet_text("oratorio", set_id))
    except BadCards:
        raise UnplayableSet(user_cards.sets.find(set_id)[0]) from None


def open_deck(saved: SavedDeck, user_cards: UserCards) -> OpenedDeck:
    """Raises `UnusableSet` if its set cannot be used for now."""
    try:
        deck = OpenedDeck(saved, cards_of(user_cards, saved.set_id))
    except NoSuchSet:
        raise SetNoLongerShared from None
    if deck.lost and saved.set_id:
        return OpenedDeck(saved, deck.cards, user_cards.sets.former_names(saved.set_id))
    return deck
