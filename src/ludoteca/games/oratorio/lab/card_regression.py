"""Estimating what each card adds to a deck.

One change moves the win rate too little to find among hundreds by playing each. So every game is played
with several random changes at once, and a regression shares the results out among the cards.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum
from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import ANIMATORE, Card
from ludoteca.games.oratorio.lab.deck_changes import Change, are_apart, pile_with
from ludoteca.games.oratorio.lab.deck_games import Arena, DeckRun

CHANGES_AT_ONCE: Final = 4
GAMES_A_VARIANT: Final = 8
# A first guess weighs as much as this many games with one copy more.
GUESS_WEIGHT: Final = 1500
SWEEPS: Final = 25


class CardRegression:
    def __init__(self, cards: CardSet, arena: Arena, guesses: dict[Card, float], rng: Rng) -> None:
        self._cards = cards
        self._arena = arena
        self._guesses = guesses
        self._rng = rng
        self._values = dict(guesses)
        self._variants: list[list[Change]] = []
        self._rates: list[float] = []

    def gain(self, change: Change) -> float:
        return change.copies * (self._values[change.into] - self._values[change.out])

    def ranked(self, changes: Sequence[Change]) -> list[Change]:
        return sorted(changes, key=self.gain, reverse=True)

    def explore(self, changes: Sequence[Change], games: int) -> None:
        variants = [self._variant(changes) for _ in range(games // GAMES_A_VARIANT)]
        arena = self._arena
        bouts = (
            DeckRun(pile_with(arena.pile, one), arena.fresh_numbers(GAMES_A_VARIANT)) for one in variants
        )
        scores = list(arena.scores(bouts))
        self._variants += variants
        self._rates += [
            sum(scores[first : first + GAMES_A_VARIANT]) / GAMES_A_VARIANT
            for first in range(0, len(scores), GAMES_A_VARIANT)
        ]
        self._fit()

    def _variant(self, changes: Sequence[Change]) -> list[Change]:
        """It may pass a Carica's limit, which does no harm here. With no Animatore it could not be dealt."""
        chosen: list[Change] = []
        for _ in range(CHANGES_AT_ONCE):
            more = [*chosen, changes[self._rng.below(len(changes))]]
            pile = pile_with(self._arena.pile, more) if are_apart(more) else []
            if any(self._cards.cards[index].kind == ANIMATORE for index in pile):
                chosen = more
        return chosen

    def _fit(self) -> None:
        """Ridge regression towards the first guesses, one card at a time."""
        copies_in: dict[Card, list[tuple[int, int]]] = defaultdict(list)
        for number, variant in enumerate(self._variants):
            for out, into, copies in variant:
                copies_in[out].append((number, -copies))
                copies_in[into].append((number, copies))
        errors = [
            rate - fsum(map(self.gain, variant))
            for rate, variant in zip(self._rates, self._variants, strict=True)
        ]
        weight = GUESS_WEIGHT / GAMES_A_VARIANT
        for _ in range(SWEEPS):
            usual = fsum(errors) / len(errors)
            for card, appearances in copies_in.items():
                pull = fsum(copies * (errors[number] - usual) for number, copies in appearances)
                pull += weight * (self._guesses[card] - self._values[card])
                change = pull / (weight + sum(copies * copies for _, copies in appearances))
                self._values[card] += change
                for number, copies in appearances:
                    errors[number] -= copies * change
