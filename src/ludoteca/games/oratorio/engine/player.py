"""One player's secrets: the hand, the deck, and the faces of the Giochi laid."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.hands import insert_sorted
from ludoteca.games.oratorio.engine import seen_cards
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY, piece_of
from ludoteca.games.oratorio.engine.seen_cards import HAND

HAND_LIMIT: Final = 12


@mypyc_attr(serializable=True, acyclic=True)
class Player:
    def __init__(
        self, hand: list[int], deck: list[int], laid: list[int], seen: list[int], seen_by_all: list[int]
    ) -> None:
        # Sorted, so that copies lie together and the order of drawing is not kept.
        self.hand = hand
        # The top card is the last.
        self.deck = deck
        self.laid = laid
        # The cards that the opponent has seen, and those seen by a spectator, who misses stolen ones.
        self.seen = seen
        self.seen_by_all = seen_by_all

    def copy(self) -> "Player":
        return Player(self.hand.copy(), self.deck.copy(), self.laid.copy(), self.seen, self.seen_by_all)

    def has_room(self) -> bool:
        return len(self.hand) < HAND_LIMIT

    def add(self, piece: int) -> None:
        insert_sorted(self.hand, piece)

    def add_stolen(self, piece: int) -> None:
        self.add(piece)
        self.seen = [*self.seen, seen_cards.in_hand(piece)]

    def add_openly(self, piece: int) -> None:
        self.add_stolen(piece)
        self.seen_by_all = [*self.seen_by_all, seen_cards.in_hand(piece)]

    def copy_to_use(self, card: int, seat: int) -> int:
        """A stolen copy goes before one's own, so that playing it says nothing about the rest of the hand."""
        stolen = piece_of(card, 1 - seat)
        return stolen if stolen in self.hand else piece_of(card, seat)

    def remove_openly(self, piece: int) -> None:
        self.hand.remove(piece)
        self._shown(piece, HAND, not self.hand)

    def lose_to_thief(self, piece: int) -> None:
        self.seen_by_all = seen_cards.after_unseen_theft(self.seen_by_all)
        self.remove_openly(piece)

    def lay(self, piece: int, slot: int, cards: CardSet) -> None:
        self.hand.remove(piece)
        self.laid[slot] = piece
        if self.seen or self.seen_by_all:
            self.seen = seen_cards.after_laying(self.seen, slot, cards)
            self.seen_by_all = seen_cards.after_laying(self.seen_by_all, slot, cards)
            self._shown(EMPTY, HAND, not self.hand)

    def turn_up(self, slot: int) -> int:
        piece = self.laid[slot]
        self.laid[slot] = EMPTY
        self._shown(piece, slot, True)
        return piece

    def _shown(self, piece: int, place: int, emptied: bool) -> None:
        if self.seen:
            self.seen = _after_leaving(self.seen, piece, place, emptied)
        if self.seen_by_all:
            self.seen_by_all = _after_leaving(self.seen_by_all, piece, place, emptied)


def _after_leaving(seen: list[int], piece: int, place: int, emptied: bool) -> list[int]:
    seen = seen_cards.after_showing(seen, piece, place)
    return seen_cards.after_emptying(seen, place) if emptied else seen
