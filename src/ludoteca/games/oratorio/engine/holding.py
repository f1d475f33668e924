"""One player's secrets: the hand, the deck, and the faces of the Giochi laid."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY, GIOCO, piece_of

HAND_LIMIT: Final = 12


@mypyc_attr(serializable=True)
class Holding:
    def __init__(
        self, hand: list[int], deck: list[int], laid: list[int], seen: list[int], seen_or_laid: list[int]
    ) -> None:
        # Sorted, so that copies lie together and the order of drawing is not kept.
        self.hand = hand
        # The top card is the last.
        self.deck = deck
        self.laid = laid
        # What the opponent has seen go into this hand: pieces surely still there, and Giochi that may
        # since have been laid. Both follow from open facts alone, never from what really was laid.
        self.seen = seen
        self.seen_or_laid = seen_or_laid

    def copy(self) -> "Holding":
        return Holding(
            self.hand.copy(), self.deck.copy(), self.laid.copy(), self.seen.copy(), self.seen_or_laid.copy()
        )

    def has_room(self) -> bool:
        return len(self.hand) < HAND_LIMIT

    def add(self, piece: int) -> None:
        at = len(self.hand)
        while at > 0 and self.hand[at - 1] > piece:
            at -= 1
        self.hand.insert(at, piece)

    def add_openly(self, piece: int) -> None:
        self.add(piece)
        self.seen.append(piece)

    def copy_to_use(self, card: int, seat: int) -> int:
        """A stolen copy goes before one's own, so that playing it says nothing about the rest of the hand."""
        stolen = piece_of(card, 1 - seat)
        return stolen if stolen in self.hand else piece_of(card, seat)

    def remove_openly(self, piece: int) -> None:
        self.hand.remove(piece)
        if piece in self.seen:
            self.seen.remove(piece)
        elif piece in self.seen_or_laid:
            self.seen_or_laid.remove(piece)

    def lay(self, piece: int, slot: int, cards: CardSet) -> None:
        self.hand.remove(piece)
        self.laid[slot] = piece
        if self.seen:
            self.seen_or_laid += [seen for seen in self.seen if cards.of(seen).kind == GIOCO]
            self.seen = [seen for seen in self.seen if cards.of(seen).kind != GIOCO]

    def turn_up(self, slot: int) -> int:
        piece = self.laid[slot]
        self.laid[slot] = EMPTY
        if piece in self.seen_or_laid:
            self.seen_or_laid.remove(piece)
        if self.seen_or_laid and max(self.laid) == EMPTY:
            self.seen += self.seen_or_laid
            self.seen_or_laid = []
        return piece
