"""Cards that were seen going into a hand, and where each can be by now.

A *sighting* is a piece with a bit for each such place: the three Gioco slots and the hand. The bits follow
from open facts alone, never from what really was laid. Lists of sightings run from the oldest, and are
replaced rather than changed, so that copies of a game share them.
"""

from typing import Final

from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import GIOCO
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS

HAND: Final = GIOCO_SLOTS


def in_hand(piece: int) -> int:
    return (piece << 4) | (1 << HAND)


def piece_in(sighting: int) -> int:
    return sighting >> 4


def may_be_at(sighting: int, place: int) -> bool:
    return (sighting >> place) & 1 != 0


def places_of(sighting: int) -> list[int]:
    return [place for place in range(HAND + 1) if may_be_at(sighting, place)]


def after_laying(sightings: list[int], slot: int, cards: CardSet) -> list[int]:
    return [
        one | (1 << slot) if may_be_at(one, HAND) and cards.of(piece_in(one)).kind == GIOCO else one
        for one in sightings
    ]


def after_showing(sightings: list[int], piece: int, place: int) -> list[int]:
    """The newest sighting that fits is spent. An older one has more places, so it stays true."""
    for at in range(len(sightings) - 1, -1, -1):
        if piece_in(sightings[at]) == piece and may_be_at(sightings[at], place):
            return sightings[:at] + sightings[at + 1 :]
    return sightings


def after_emptying(sightings: list[int], place: int) -> list[int]:
    return [one & ~(1 << place) for one in sightings]


def after_unseen_theft(sightings: list[int]) -> list[int]:
    return [one for one in sightings if not may_be_at(one, HAND)]
