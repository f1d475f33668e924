"""Putting a card, a blank or ordinary cards in the same places of a pile, so that all three shuffle alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    BOSS,
    DECK_SIZE,
    EMPTY,
    MATERIALE,
    MOST_COPIES,
    MOST_OF_CARICA,
    Card,
)

# In place of a card: others from the same pile.
ORDINARY: Final = -2


@dataclass(frozen=True)
class Swap:
    """`copies` places get the `filler`: those of the `held` card, and others that leave room for `carica`.

    Only what decides the places is a field, so that all the cards which a pile lacks share their blanks.
    """

    held: int
    carica: int
    copies: int
    filler: int

    def made_in(self, pile: Sequence[int], cards: CardSet, rng: Rng) -> list[int]:
        order = list(range(len(pile)))
        rng.shuffle(order)
        own = [place for place in order if pile[place] == self.held][: self.copies]
        others = [place for place in order if pile[place] != self.held]
        changed = list(pile)
        if self.filler == ORDINARY:
            stand_ins = [cards.cards[pile[place]] for place in others]
            for place in own:
                changed[place] = EMPTY
                rest = [cards.cards[index] for index in changed if index != EMPTY]
                # A pile of nothing but full playsets has no room for a legal one.
                card = next((card for card in stand_ins if _has_room(card, rest)), stand_ins[0])
                stand_ins.append(stand_ins.pop(stand_ins.index(card)))
                changed[place] = card.index
        else:
            for place in own + self._added(others, [cards.cards[index] for index in pile], len(own)):
                changed[place] = self.filler
        return changed

    def _added(self, others: list[int], pile: list[Card], owned: int) -> list[int]:
        """One Animatore always stays, or a pile with blanks could never open (OR2)."""
        others.remove(next(place for place in reversed(others) if _can_stay(pile[place], self.carica)))
        wanted = self.copies - owned
        room = MOST_OF_CARICA.get(self.carica, 2 * DECK_SIZE) - sum(
            card.carica == self.carica for card in pile
        )
        peers = [place for place in others if pile[place].carica == self.carica][: max(0, wanted - room)]
        return peers + [place for place in others if place not in peers][: wanted - len(peers)]


class Swaps(NamedTuple):
    with_it: Swap
    blank: Swap
    usual: Swap


def swaps_for(card: Card, pile: Sequence[int], cards: CardSet, blank: int) -> Swaps | None:
    """None if the pile would be left without an Animatore."""
    carica = card.carica if card.carica in MOST_OF_CARICA else EMPTY
    if not any(index != card.index and _can_stay(cards.cards[index], carica) for index in pile):
        return None
    owned = pile.count(card.index)
    copies = min(MOST_COPIES, owned if card.kind == MATERIALE else MOST_OF_CARICA.get(carica, MOST_COPIES))
    held = card.index if owned else EMPTY
    usual = Swap(held, EMPTY, min(owned, copies), ORDINARY)
    return Swaps(Swap(held, carica, copies, card.index), Swap(held, carica, copies, blank), usual)


def _can_stay(card: Card, added_carica: int) -> bool:
    return card.kind == ANIMATORE and not card.carica == added_carica == BOSS


def _has_room(card: Card, rest: list[Card]) -> bool:
    if card.kind == MATERIALE:
        return True
    peers = sum(other.carica == card.carica for other in rest)
    return rest.count(card) < MOST_COPIES and peers < MOST_OF_CARICA.get(card.carica, DECK_SIZE)
