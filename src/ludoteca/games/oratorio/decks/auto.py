"""Building a deck automatically: from nothing, from a wish, or around the cards that a player has chosen."""

import functools
import itertools
from collections.abc import Mapping
from math import fsum
from typing import Final

from ludoteca.core.errors import BadDeck
from ludoteca.core.rng import Rng, seeded
from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.decks.partial_deck import PartialDeck
from ludoteca.games.oratorio.decks.rules import Contents, Deck, contents, excesses, problems
from ludoteca.games.oratorio.decks.wishes import STYLES, Wish, check_wish, suits
from ludoteca.games.oratorio.decks.worth import CardValuer
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    DECK_SIZE,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    MOST_COPIES,
    TEMA,
    Card,
)

__all__ = ["STYLES", "Wish", "build_deck"]

NO_WISH: Final = Wish()
# The seed adds up to two to each.
FEWEST_ANIMATORI: Final = 23
FEWEST_MATERIALI: Final = 8
# Cards that bring about two cards or more to hand. A deck without them runs dry, and loses.
FEWEST_REFILLS: Final = 10
A_REFILL: Final = 1.8

# In the points of `worth`. The whims give up some strength so that decks differ.
WHIM: Final = 8
WHIM_FOR_TYPES: Final = 14
FOR_RUOLO: Final = 24
FOR_OWN_RUOLO: Final = 10
FOR_STYLE: Final = 13
FOR_TYPE: Final = 4
EACH_COPY: Final = 2
EACH_OF_KIND: Final = {ANIMATORE: 0.0, GIOCO: 0.6, LUOGO: 4.0, TEMA: 2.0, IMPREVISTO: 0.8}
EACH_TYPE_PAST_TWO: Final = 20
# The number of different Animatori by which a choice of Materiali is judged.
CORE: Final = 8


def build_deck(
    cards: CardSet, seed: int | None = None, wish: Wish = NO_WISH, keep: Mapping[str, int] | None = None
) -> Deck:
    """A legal deck that holds all of `keep`. One seed always gives the same deck."""
    check_wish(wish, cards)
    _check_can_be_completed(keep or {}, cards)
    return _Builder(cards, seeded(seed, "deck"), wish, keep or {}).build()


def _check_can_be_completed(keep: Mapping[str, int], cards: CardSet) -> None:
    found = problems(keep, cards) if sum(count for _, count in contents(keep, cards)) >= DECK_SIZE else []
    if found := found or excesses(contents(keep, cards)):
        raise BadDeck(joined(Text("The deck cannot be completed until cards are taken out."), *found))


class _Builder:
    def __init__(self, cards: CardSet, rng: Rng, wish: Wish, keep: Mapping[str, int]) -> None:
        self._cards = cards
        self._rng = rng
        self._wish = wish
        self._partial = PartialDeck(cards, keep, rng)
        self._wished_types = sum({1 << terms.MATERIALI.index(word) for word in wish.materiali})
        self._ruolo = None if wish.ruolo is None else terms.trait_bit(wish.ruolo)
        self._liking = [rng.below(100 * WHIM) / 100 + self._wish_bonus(card) for card in cards.cards]

    def build(self) -> Deck:
        partial = self._partial
        favourite = self._add_favourite()
        types = self._choose_types()
        pool = self._animatori_for(types)
        if self._ruolo is None:
            self._favour_a_ruolo(pool)
        pool.sort(key=lambda card: -self._liking[card.index])
        team_scores = self._scores(pool, [(card, 1) for card in pool[:CORE]] + partial.team())
        if not partial.kinds[ANIMATORE]:
            self._add_first_animatore(team_scores)
        for card, _ in partial.team():
            partial.pay_for(card, types)
        while favourite and partial.deck[favourite.id] < MOST_COPIES and partial.has_room_for(favourite):
            partial.add(favourite)

        animatori, supplies = self._shares(bool(types))
        while partial.kinds[ANIMATORE] < animatori and self._add_best(team_scores, types):
            pass
        if any(card.cost for card, _ in partial.team()) or self._wish.materiali:
            while partial.free and partial.kinds[MATERIALE] < supplies:
                partial.add_materiale(types)
        self._add_support(types)
        while self._add_best(team_scores, types):
            pass
        self._fill_up(types)
        return {card.id: count for card, count in partial.held()}

    def _wish_bonus(self, card: Card) -> int:
        of_the_ruolo = self._ruolo is not None and card.has_trait(self._ruolo)
        of_the_style = self._wish.style is not None and suits(card, self._wish.style)
        of_a_type = bool(card.type_bits() & self._wished_types)
        return FOR_RUOLO * of_the_ruolo + FOR_STYLE * of_the_style + FOR_TYPE * of_a_type

    def _add_favourite(self) -> Card | None:
        if self._wish.favourite is None:
            return None
        card = self._cards.by_id[self._wish.favourite]
        if not self._partial.deck[card.id]:
            if not self._partial.has_room_for(card):
                raise BadDeck(Text("The deck has no room for {card}. Take a card out first.", card=card.name))
            self._partial.add(card)
        return card

    def _choose_types(self) -> list[int]:
        """The types of Materiale: those wished for or already used, and more only if that pays."""
        offered = sorted(self._partial.supplies)
        used = self._wished_types
        for card, _ in self._partial.held():
            used |= card.type_bits()
        required = [kind for kind in offered if used >> kind & 1]
        options = [
            list(types)
            for size in range(1, len(offered) + 1)
            for types in itertools.combinations(offered, size)
            if set(required) <= set(types)
        ]
        return max(options, key=self._priority, default=[])

    def _priority(self, types: list[int]) -> tuple[int, int, int, float]:
        """In order: the wished Ruolo can attack, no type is beyond the wish, a whole team, and strength."""
        pool = self._animatori_for(types)
        of_the_ruolo = sum(self._ruolo is not None and card.has_trait(self._ruolo) for card in pool)
        strength = fsum(self._rough_scores[card] for card in pool[:CORE]) / CORE
        strength += self._rng.below(100 * WHIM_FOR_TYPES) / 100 - EACH_TYPE_PAST_TWO * max(0, len(types) - 2)
        breadth = len(types) if self._wished_types and pool else materiali.TYPES
        return min(2, of_the_ruolo), -breadth, min(CORE, len(pool)), strength

    def _favour_a_ruolo(self, pool: list[Card]) -> None:
        """The cards that do most need Animatori of their Ruolo, so a mixed team draws little."""
        support = [card for card in self._cards.cards if card.kind not in (ANIMATORE, MATERIALE)]

        def priority(members: list[Card]) -> float:
            team = [(card, 2) for card in members[:CORE]] + self._partial.team()
            best = (list(self._scores(cards, team).values())[:CORE] for cards in (members, support))
            return fsum(itertools.chain(*best))

        ruoli = ([card for card in pool if card.ruolo == ruolo] for ruolo in range(len(terms.RUOLI)))
        for card in max(ruoli, key=priority):
            self._liking[card.index] += FOR_OWN_RUOLO

    def _animatori_for(self, types: list[int]) -> list[Card]:
        """Those whose attacks these types can pay, the best first."""
        lacking = ~sum(1 << kind for kind in types)
        return [
            card
            for card in self._rough_scores
            if not self._cards.type_bits[card.index] & lacking and (types or not card.cost)
        ]

    @functools.cached_property
    def _rough_scores(self) -> dict[Card, float]:
        return self._scores([self._cards.cards[index] for index in self._cards.by_kind[ANIMATORE]], [])

    def _scores(self, pool: list[Card], team: Contents) -> dict[Card, float]:
        """The best first."""
        valuer = CardValuer(self._cards, team)
        scores = [(card, valuer.worth(card) + self._liking[card.index]) for card in pool]
        return dict(sorted(scores, key=lambda scored: -scored[1]))

    def _add_first_animatore(self, scores: Mapping[Card, float]) -> None:
        """One that cannot attack will do, if there is no other."""
        candidates = [*scores, *self._rough_scores]
        self._partial.add(next(filter(self._partial.can_afford, candidates), candidates[0]))

    def _shares(self, has_materiali: bool) -> tuple[int, int]:
        """How many Animatori and Materiali to end with. If room is short, they share it."""
        kinds = self._partial.kinds
        animatori = max(0, FEWEST_ANIMATORI + self._rng.below(3) - kinds[ANIMATORE])
        supplies = max(0, FEWEST_MATERIALI + self._rng.below(3) - kinds[MATERIALE]) * has_materiali
        if animatori + supplies > self._partial.free:
            animatori = animatori * self._partial.free // (animatori + supplies)
        return kinds[ANIMATORE] + animatori, (kinds[MATERIALE] + supplies) * has_materiali

    def _add_best(self, scores: Mapping[Card, float], types: list[int]) -> bool:
        partial = self._partial

        def score_now(card: Card) -> float:
            return (
                scores[card]
                - EACH_COPY * partial.deck[card.id]
                - EACH_OF_KIND[card.kind] * partial.kinds[card.kind]
            )

        for card in sorted(scores, key=score_now, reverse=True):
            lacks_giochi = card.kind == TEMA and partial.kinds[GIOCO] < 3 * (partial.kinds[TEMA] + 1)
            if (
                scores[card] > 0
                and partial.has_room_for(card)
                and not lacks_giochi
                and partial.can_afford(card)
            ):
                partial.add(card)
                partial.pay_for(card, types)
                return True
        return False

    def _add_support(self, types: list[int]) -> None:
        """Giochi, Luoghi, Temi and Imprevisti. Whatever the wish, some of them must refill the hand."""
        partial = self._partial
        others = [card for card in self._cards.cards if card.kind not in (ANIMATORE, MATERIALE)]
        scores, valuer = self._scores(others, partial.team()), CardValuer(self._cards, partial.team())
        refills = {card: score for card, score in scores.items() if valuer.cards_gained(card) >= A_REFILL}
        for _ in range(FEWEST_REFILLS - sum(partial.deck[card.id] for card in refills)):
            self._add_best(refills, types)
        while self._add_best(scores, types):
            pass

    def _fill_up(self, types: list[int]) -> None:
        """In a small set the useful cards run out."""
        partial = self._partial
        while types and partial.free:
            partial.add_materiale(types)
        for card in sorted(self._cards.cards, key=lambda card: (bool(card.cost), -self._liking[card.index])):
            while partial.has_room_for(card):
                partial.add(card)
        if partial.free:
            raise BadDeck(Text("This card set has too few cards to fill a deck."))
