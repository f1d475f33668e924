"""The changes to a deck that are worth trying, and a first guess at what each card adds."""

import itertools
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Final, NamedTuple

from ludoteca.games.oratorio.decks.facts import facts, shortfall, stock_of, symbols_of
from ludoteca.games.oratorio.decks.rules import Deck, contents, problems
from ludoteca.games.oratorio.decks.worth import CardValuer
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    BOSS,
    EMPTY,
    MANOVALANZA,
    MATERIALE,
    MOST_COPIES,
    RESPONSABILE,
    Card,
)

# How many cards to try in the deck: Animatori of each Carica, and cards that have none.
NEWCOMERS: Final = {MANOVALANZA: 6, RESPONSABILE: 3, BOSS: 2, EMPTY: 10}
WIN_RATE_PER_WORTH: Final = 0.0005


class Change(NamedTuple):
    out: Card
    into: Card
    copies: int


class DeckChanges:
    """One deck, and what it would be with changes."""

    def __init__(self, cards: CardSet, deck: Deck) -> None:
        self._cards = cards
        self._deck = deck
        self._held = contents(deck, cards)
        self._unpayable = set(facts(deck, cards).unpayable)
        valuer = CardValuer(cards, [(card, count) for card, count in self._held if card.kind == ANIMATORE])
        stock = stock_of(self._held)
        self._worth = {
            card: 0.0 if any(shortfall(card.cost, stock)) else valuer.worth(card) for card in cards.cards
        }

    def possible_changes(self) -> list[Change]:
        """Every swap of a card in the deck for a promising one, in as many copies as the rules allow."""
        changes = []
        for (out, held), into in itertools.product(self._held, self._newcomers()):
            sizes = (Change(out, into, copies) for copies in range(min(held, MOST_COPIES), 0, -1))
            if out is not into and (change := next(filter(lambda one: self._is_sound([one]), sizes), None)):
                changes.append(change)
        return changes

    def first_guesses(self) -> dict[Card, float]:
        """What a copy of each card adds to the win rate, beside the deck's usual card of its sort."""
        usual = {}
        for fights in (True, False):
            alike = [card for card, _ in self._held if card.kind != MATERIALE and bool(card.bs) == fights]
            usual[fights] = fmean([self._worth[card] for card in alike] or [0.0])
        return {
            card: 0.0 if card.kind == MATERIALE else WIN_RATE_PER_WORTH * (worth - usual[bool(card.bs)])
            for card, worth in self._worth.items()
        }

    def goes_with(self, change: Change, others: Sequence[Change]) -> bool:
        """Whether it can be made together with any selection of the others."""
        return are_apart([change, *others]) and all(
            self._is_sound([change, *some])
            for size in range(1, len(others) + 1)
            for some in itertools.combinations(others, size)
        )

    def deck_with(self, changes: Sequence[Change]) -> Deck:
        deck = Counter(self._deck)
        for out, into, copies in changes:
            deck.update({out.id: -copies, into.id: copies})
        return dict(+deck)

    def _is_sound(self, changes: Sequence[Change]) -> bool:
        deck = self.deck_with(changes)
        return not problems(deck, self._cards) and set(facts(deck, self._cards).unpayable) <= self._unpayable

    def _newcomers(self) -> list[Card]:
        wanted = [
            card
            for card in sorted(self._cards.cards, key=lambda card: -self._worth[card])
            if self._worth[card] > 0 and self._deck.get(card.id, 0) < MOST_COPIES
        ]
        chosen = []
        for carica, number in NEWCOMERS.items():
            chosen += [card for card in wanted if card.carica == carica][:number]
        # One Materiale of each type that can pay for something, the deck's own if it has one.
        symbols = symbols_of(self._held)
        offered = [*self._cards.cards, *(card for card, _ in self._held)]
        supplies = {card.type: card for card in offered if card.kind == MATERIALE}
        needed = [card for kind, card in supplies.items() if symbols[kind]]
        return chosen + (needed or list(supplies.values())[: min(1, symbols[-1])])


def are_apart(changes: Sequence[Change]) -> bool:
    """Whether no card is in two of the changes."""
    return len({card for out, into, _ in changes for card in (out, into)}) == 2 * len(changes)


def pile_with(pile: list[int], changes: Sequence[Change]) -> list[int]:
    """Each new card takes the old one's place, so that one seed shuffles both piles alike."""
    changed = list(pile)
    for out, into, copies in changes:
        first = pile.index(out.index)
        changed[first : first + copies] = [into.index] * copies
    return changed
