"""The decks that a visitor can pick, to play with or against."""

from collections.abc import Iterable

from ludoteca.card_sets.user_cards import Offer, UserCards
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.opened import OpenedDeck, cards_of, open_deck
from ludoteca.games.oratorio.decks.own_ready import own_ready_decks
from ludoteca.games.oratorio.decks.sources import AUTO_DECKS, usual_rivals
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.text.names import READY_DECK_WORDS


def ready_offers(user_cards: UserCards, set_id: str | None) -> dict[str, Offer]:
    return _ready_in(cards_of(user_cards, set_id))


def _ready_in(cards: CardSet) -> dict[str, Offer]:
    """The ready decks that fit the set, and automatic ones in place of the others."""
    return {name: Offer(deck, *ready_words(name, cards)) for name, deck in usual_rivals(cards).items()}


def offers(user_cards: UserCards, set_id: str | None) -> dict[str, Offer]:
    """By what a form calls each: the ready decks, and then the visitor's own legal ones."""
    own = (open_deck(saved, user_cards) for saved in user_cards.decks.all() if saved.set_id == set_id)
    return ready_offers(user_cards, set_id) | _legal_among(own)


def offers_in(cards: CardSet, user_cards: UserCards) -> dict[str, Offer]:
    """For someone else's set: the ready decks, and those of the visitor's own that are legal in it."""
    own = (OpenedDeck(saved, cards) for saved in user_cards.decks.all())
    return _ready_in(cards) | _legal_among(own)


def _legal_among(own: Iterable[OpenedDeck]) -> dict[str, Offer]:
    return {
        deck.saved.id: Offer(deck.playable, deck.saved.name, "", own=True)
        for deck in own
        if not deck.problems
    }


def ready_words(name: str, cards: CardSet) -> tuple[Text | str, Text | str]:
    """A ready or an automatic deck's title and plan."""
    if own := own_ready_decks(cards).get(name):
        return own.column.name, own.column.plan
    return READY_DECK_WORDS.get(name) or (Text("Automatic deck {n}", n=AUTO_DECKS.index(name) + 1), "")
