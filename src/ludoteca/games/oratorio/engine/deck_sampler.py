"""Guessing the unseen part of a deck from the card set alone, never from the real deck list."""

from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    BOSS,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    MOST_BOSSES,
    MOST_COPIES,
    MOST_RESPONSABILI,
    RESPONSABILE,
    TEMA,
)

# A usual deck's cards of each kind, and the tries at a fitting card before any legal one will do.
USUAL_DECK: Final = [(ANIMATORE, 20), (MATERIALE, 13), (GIOCO, 7), (LUOGO, 3), (TEMA, 2), (IMPREVISTO, 5)]
TRIES: Final = 8


class DeckSampler:
    """Adds cards that keep the deck legal (O3), and that mostly suit the Materiali seen so far."""

    def __init__(self, cards: CardSet, known: list[int], rng: Rng) -> None:
        self._cards = cards
        self._rng = rng
        self._copies = [0] * len(cards.cards)
        self._of_kind = [0] * len(USUAL_DECK)
        self._of_carica = [0, 0, 0]
        self._types = 0
        for card in known:
            self._count(card)
            self._types |= cards.type_bits[card]
        while self._types & (self._types - 1) == 0:  # Fewer than two types.
            self._types |= 1 << rng.below(materiali.TYPES)

    def any_card(self) -> int:
        if not self.has_animatore():
            return self.one_of(self._cards.by_kind[ANIMATORE])
        in_all = 0
        for kind in range(len(USUAL_DECK)):
            in_all += self._weight(kind)
        mark, kind = int(self._rng.below(in_all)), 0
        while mark >= self._weight(kind):
            mark -= self._weight(kind)
            kind += 1
        pool = self._cards.by_kind[kind]
        return self.one_of(pool if any(self._fits(card) for card in pool) else list(range(len(self._copies))))

    def _weight(self, kind: int) -> int:
        return max(1, 4 * (USUAL_DECK[kind][1] - self._of_kind[kind]))

    def has_animatore(self) -> bool:
        return self._of_kind[ANIMATORE] > 0

    def one_of(self, pool: list[int]) -> int:
        for _ in range(TRIES):
            card = self._rng.pick(pool)
            if self._fits(card) and self._cards.type_bits[card] & ~self._types == 0:
                return self._count(card)
        # A spectator misses which cards were stolen from hand, and so can run out of legal ones.
        return self._count(self._rng.pick([card for card in pool if self._fits(card)] or pool))

    def _fits(self, index: int) -> bool:
        card = self._cards.cards[index]
        if card.carica == BOSS and self._of_carica[BOSS] >= MOST_BOSSES:
            return False
        if card.carica == RESPONSABILE and self._of_carica[RESPONSABILE] >= MOST_RESPONSABILI:
            return False
        return card.kind == MATERIALE or self._copies[index] < MOST_COPIES

    def _count(self, index: int) -> int:
        card = self._cards.cards[index]
        self._copies[index] += 1
        self._of_kind[card.kind] += 1
        if card.kind == ANIMATORE:
            self._of_carica[card.carica] += 1
        return index
