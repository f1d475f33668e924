"""One player's secrets: the hand, the deck, and the faces of the Giochi laid."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.hands import insert_sorted, place_in, take_out
from ludoteca.games.oratorio.engine import seen_cards
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY, owner_of, piece_of
from ludoteca.games.oratorio.engine.seen_cards import HAND

HAND_LIMIT: Final = 12


@mypyc_attr(acyclic=True)
class Player:
    def __init__(
        self, hand: list[i64], deck: list[i64], laid: list[i64], seen: list[int], seen_by_all: list[int]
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

    def __reduce__(self) -> tuple[object, ...]:
        return Player, (self.hand, self.deck, self.laid, self.seen, self.seen_by_all)

    def has_room(self) -> bool:
        return len(self.hand) < HAND_LIMIT

    def add(self, piece: i64) -> None:
        insert_sorted(self.hand, piece)

    def add_stolen(self, piece: i64) -> None:
        self.add(piece)
        self.seen = [*self.seen, seen_cards.in_hand(piece)]

    def add_openly(self, piece: i64) -> None:
        self.add_stolen(piece)
        self.seen_by_all = [*self.seen_by_all, seen_cards.in_hand(piece)]

    def copy_to_use(self, card: i64, seat: i64) -> i64:
        """A stolen copy goes before one's own, so that playing it says nothing about the rest of the hand."""
        stolen = piece_of(card, 1 - seat)
        return stolen if place_in(self.hand, stolen) >= 0 else piece_of(card, seat)

    def remove_openly(self, piece: i64) -> None:
        take_out(self.hand, piece)
        self._shown(piece, HAND, not self.hand)

    def lose_to_thief(self, piece: i64) -> None:
        self.seen_by_all = seen_cards.after_unseen_theft(self.seen_by_all)
        self.remove_openly(piece)

    def show(self, pieces: list[int], place: i64, to_all: bool) -> None:
        self.seen = seen_cards.after_sighting(self.seen, pieces, place)
        if to_all:
            self.seen_by_all = seen_cards.after_sighting(self.seen_by_all, pieces, place)

    def remove_unseen(self, piece: i64, place: i64) -> None:
        """One of the player's own cards, from the hand or a Gioco's slot."""
        if place == HAND:
            take_out(self.hand, piece)
        else:
            self.laid[place] = EMPTY
        self.seen = seen_cards.after_unseen_leaving(self.seen, place, owner_of(piece))
        self.seen_by_all = seen_cards.after_unseen_leaving(self.seen_by_all, place, owner_of(piece))
        self._shown(EMPTY, place, place != HAND or not self.hand)

    def lay(self, piece: i64, slot: i64, cards: CardSet) -> None:
        take_out(self.hand, piece)
        self.laid[slot] = piece
        if self.seen or self.seen_by_all:
            self.seen = seen_cards.after_laying(self.seen, slot, cards)
            self.seen_by_all = seen_cards.after_laying(self.seen_by_all, slot, cards)
            self._shown(EMPTY, HAND, not self.hand)

    def turn_up(self, slot: i64) -> i64:
        piece = self.laid[slot]
        self.laid[slot] = EMPTY
        self._shown(piece, slot, True)
        return piece

    def _shown(self, piece: i64, place: i64, emptied: bool) -> None:
        if self.seen:
            self.seen = _after_leaving(self.seen, piece, place, emptied)
        if self.seen_by_all:
            self.seen_by_all = _after_leaving(self.seen_by_all, piece, place, emptied)


def _after_leaving(seen: list[int], piece: i64, place: i64, emptied: bool) -> list[int]:
    seen = seen_cards.after_showing(seen, piece, place)
    return seen_cards.after_emptying(seen, place) if emptied else seen
