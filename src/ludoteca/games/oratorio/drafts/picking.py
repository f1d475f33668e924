"""The offers of a draft, and the deck that the picks make."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import Final

from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.decks.partial_deck import PartialDeck
from ludoteca.games.oratorio.decks.rules import Deck
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    BOSS,
    DECK_SIZE,
    EMPTY,
    MANOVALANZA,
    MATERIALE,
    RESPONSABILE,
    Card,
)

OFFERED: Final = 3
# An offer is chosen among this many cards.
SHORTLIST: Final = 9
COPIES: Final = 2
MATERIALI: Final = 12
# The Carica of each round's cards, or EMPTY for the other kinds. It keeps within the limits on Cariche
# whatever is picked, so friends see the same offers. The team comes early, to choose the rest by.
ROUNDS: Final = (
    *(MANOVALANZA, MANOVALANZA, RESPONSABILE, MANOVALANZA, EMPTY, MANOVALANZA, BOSS, EMPTY, MANOVALANZA),
    *(RESPONSABILE, EMPTY, MANOVALANZA, EMPTY, MANOVALANZA, RESPONSABILE, EMPTY, MANOVALANZA, EMPTY, EMPTY),
)


class Picking:
    """A pick that the set lacks, or has no room for, is passed over: the set may have changed since."""

    def __init__(self, cards: CardSet, seed: int, picks: Iterable[str] = ()) -> None:
        self.cards = cards
        self.picks: list[str] = []
        self.picked = PartialDeck(cards, {}, seeded(0))
        needs_materiali = self.picked.supplies and any(card.cost for card in cards.cards)
        # How many cards are picked in all.
        self.size = DECK_SIZE - (MATERIALI if needs_materiali else 0)
        self._pool = [card for card in cards.cards if card.kind != MATERIALE]
        seeded(seed, "offers").shuffle(self._pool)
        self._unpayable = {card for card in self._pool if not self.picked.can_supply(card)}
        self._times_offered: Counter[Card] = Counter()
        # It is empty once the deck is whole.
        self.offer = self._next_offer()
        for card in filter(None, map(cards.by_id.get, picks)):
            if self.offer and card.kind != MATERIALE and self.picked.has_room_for(card):
                self.pick(card)

    def copies_of(self, card: Card) -> int:
        """How many a pick of it gives."""
        return min(COPIES, self.picked.room_for(card), self.size - self.picked.deck.total())

    def pick(self, card: Card) -> None:
        self.picked.add(card, self.copies_of(card))
        self.picks.append(card.id)
        self.offer = self._next_offer()

    def deck(self) -> Deck:
        """Once the picking is done. The Materiali are shared out by what the attacks cost."""
        whole = PartialDeck(self.cards, self.picked.deck, seeded(0))
        types = whole.types_needed() or sorted(whole.supplies)[:1]
        for card, _count in whole.team():
            whole.pay_for(card, types)
        while whole.free:
            whole.add_materiale(types)
        return {card.id: count for card, count in whole.held()}

    def _next_offer(self) -> list[Card]:
        """Cards that have not been offered yet, if the set has them, and with different costs."""
        carica, offer = ROUNDS[len(self.picks) % len(ROUNDS)], list[Card]()

        def unfitness(card: Card) -> tuple[int, ...]:
            is_wrong_kind = (card.kind == ANIMATORE) == (carica == EMPTY)
            return is_wrong_kind, card in self._unpayable, self._times_offered[card], card.carica != carica

        def likeness(card: Card) -> bool:
            return any(card.type_bits() & other.type_bits() for other in offer)

        best = list(islice(filter(self.copies_of, sorted(self._pool, key=unfitness)), SHORTLIST))
        while best and len(offer) < OFFERED:
            offer.append(min(best, key=lambda card: (unfitness(card), likeness(card))))
            best.remove(offer[-1])
        self._times_offered.update(offer)
        return offer
