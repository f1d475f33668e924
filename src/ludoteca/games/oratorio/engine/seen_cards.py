"""Cards that were seen going into a hand, and where each can be by now.

A *seen card* is a piece with a bit for each such place: the three Gioco slots and the hand. The bits follow
from open facts alone, never from what really was laid. Lists of seen cards run from the oldest, and are
replaced rather than changed, so that copies of a game share them.
"""

from typing import Final

from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import GIOCO, owner_of
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS

HAND: Final = GIOCO_SLOTS


def in_hand(piece: int) -> int:
    return (piece << 4) | (1 << HAND)


def piece_in(seen_card: int) -> int:
    return seen_card >> 4


def may_be_at(seen_card: int, place: int) -> bool:
    return (seen_card >> place) & 1 != 0


def places_of(seen_card: int) -> list[int]:
    return [place for place in range(HAND + 1) if may_be_at(seen_card, place)]


def after_laying(seen: list[int], slot: int, cards: CardSet) -> list[int]:
    return [
        one | (1 << slot) if may_be_at(one, HAND) and cards.of(piece_in(one)).kind == GIOCO else one
        for one in seen
    ]


def after_showing(seen: list[int], piece: int, place: int) -> list[int]:
    """The newest seen card that fits is removed. An older one has more places, so it stays true."""
    for at in range(len(seen) - 1, -1, -1):
        if piece_in(seen[at]) == piece and may_be_at(seen[at], place):
            return seen[:at] + seen[at + 1 :]
    return seen


def after_emptying(seen: list[int], place: int) -> list[int]:
    return [one & ~(1 << place) for one in seen]


def after_unseen_theft(seen: list[int]) -> list[int]:
    return [one for one in seen if not may_be_at(one, HAND)]


def after_sighting(seen: list[int], pieces: list[int], place: int) -> list[int]:
    """These pieces were shown where they lie, and may be some of those that were seen before."""
    for piece in pieces:
        seen = after_showing(seen, piece, place)
    return seen + [(piece << 4) | (1 << place) for piece in pieces]


def after_unseen_leaving(seen: list[int], place: int, seat: int) -> list[int]:
    """One of the seat's own cards left that place unseen. A stolen card never does."""
    return [one for one in seen if not may_be_at(one, place) or owner_of(piece_in(one)) != seat]
