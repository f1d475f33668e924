"""A deck's counters and charts, and a hand from it."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from ludoteca.core.rng import seeded
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.decks.rules import Contents, contents, of_carica
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, BOSS, MATERIALE, RESPONSABILE
from ludoteca.games.oratorio.engine.turn import OPENING_HAND


@dataclass(frozen=True)
class Facts:
    size: int
    # Of any one card that is not a Materiale.
    most_copies: int
    responsabili: int
    bosses: int
    kinds: dict[str, int]
    # The number of Animatori for each total cost that occurs.
    costs: dict[int, int]
    # The symbols in all attack costs, and the Materiali that can pay them.
    needed: dict[str, int]
    held: dict[str, int]
    # The chance that the first hand has no Animatore.
    chiuso: Fraction | None
    # Animatori whose printed cost all the deck's Materiali together do not cover.
    unpayable: list[str]


def facts(deck: Mapping[str, int], cards: CardSet) -> Facts:
    held = contents(deck, cards)
    size, stock = sum(deck.values()), stock_of(held)
    kinds = dict.fromkeys(terms.KINDS, 0)
    costs: Counter[int] = Counter()
    for card, count in held:
        kinds[terms.KINDS[card.kind]] += count
        if card.kind == ANIMATORE:
            costs[materiali.total(card.cost)] += count
    hands = math.comb(size, OPENING_HAND)
    return Facts(
        size=size,
        most_copies=max((count for card, count in held if card.kind != MATERIALE), default=0),
        responsabili=of_carica(held, RESPONSABILE),
        bosses=of_carica(held, BOSS),
        kinds=kinds,
        costs=dict(sorted(costs.items())),
        needed=dict(zip(terms.COST_TYPES, symbols_of(held), strict=True)),
        held=dict(zip(terms.MATERIALI, stock, strict=True)),
        chiuso=Fraction(math.comb(size - costs.total(), OPENING_HAND), hands) if hands else None,
        unpayable=[card.id for card, _ in held if any(shortfall(card.cost, stock))],
    )


def stock_of(held: Contents) -> list[int]:
    """The number of Materiali of each type."""
    return [
        sum(count for card, count in held if card.kind == MATERIALE and card.type == kind)
        for kind in range(materiali.TYPES)
    ]


def symbols_of(held: Contents) -> list[int]:
    """The symbols of each type in all attack costs, and last the Qualsiasi."""
    return [
        sum(count * materiali.count(card.cost, kind) for card, count in held)
        for kind in range(len(terms.COST_TYPES))
    ]


def shortfall(cost: int, stock: list[int]) -> list[int]:
    """The Materiali of each type that `stock` lacks for this cost, and last how many more of any type."""
    typed = [max(0, materiali.count(cost, kind) - held) for kind, held in enumerate(stock)]
    return [*typed, max(0, materiali.total(cost) - sum(stock) - sum(typed))]


def pile_of(deck: Mapping[str, int], cards: CardSet) -> list[int]:
    """A card's place in the set for each copy. Sorted, so that the order of a list changes no deal."""
    return sorted(card.index for card, count in contents(deck, cards) for _ in range(count))


def sample_hand(deck: Mapping[str, int], cards: CardSet, seed: int | None = None) -> list[str]:
    """The first six cards of a shuffle, before any Oratorio Chiuso."""
    pile = pile_of(deck, cards)
    seeded(seed, "sample hand").shuffle(pile)
    return [cards.cards[index].id for index in pile[:OPENING_HAND]]
