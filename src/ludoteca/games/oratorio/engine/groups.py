"""Which cards a step, a count or a modifier is about."""

from typing import Final

from mypy_extensions import i64

# How they are singled out. IT is the card that set the ability off, or that it last picked or showed.
NOBODY: Final = 0
SELF: Final = 1
ATTACKER: Final = 2
TARGET: Final = 3
IT: Final = 4
ITS_GIOCO: Final = 5
PICKED: Final = 6
PICKED_BY_OPPONENT: Final = 7
AT_RANDOM: Final = 8
ALL: Final = 9

# Whose they are, as the card's player sees it.
MINE: Final = 0
THEIRS: Final = 1
BOTH: Final = 2

# Where they are, or go. LOOKED_AT is what the ability last looked at.
IN_PLAY: Final = 0
IN_HAND: Final = 1
IN_DECK: Final = 2
IN_SCARTI: Final = 3
LOOKED_AT: Final = 4
DECK_TOP: Final = 5
DECK_BOTTOM: Final = 6

# What must be true of an Animatore, or in the last two of a Materiale.
ANY_STATE: Final = 0
DAMAGED: Final = 1
UNHURT: Final = 2
BLOCKED: Final = 3
BS_AT_MOST: Final = 4
BS_AT_LEAST: Final = 5
LEAST_BS: Final = 6
MOST_BS: Final = 7
NEW: Final = 8
HAS_ATTACKED: Final = 9
READY: Final = 10
TURNED: Final = 11

ANY_CARD: Final = 0


class Group:
    def __init__(self, aim: i64 = NOBODY, side: i64 = MINE, zone: i64 = IN_PLAY) -> None:
        self.aim = aim
        self.side = side
        self.zone = zone
        # How many are picked.
        self.size: i64 = 1
        # A card needs one of `traits`, one of `cost_traits`, none of `barred_traits`, and one of `ids`.
        self.traits: i64 = ANY_CARD
        self.cost_traits: i64 = ANY_CARD
        self.barred_traits: i64 = 0
        self.ids: list[str] = []
        # A bit for each kind of card that it can hold.
        self.kinds: i64 = 0
        self.state: i64 = ANY_STATE
        self.bs = 0
        # The aim of the one that "other" leaves out.
        self.other_than: i64 = NOBODY

    def is_named(self) -> bool:
        return SELF <= self.aim <= ITS_GIOCO

    def is_picked(self) -> bool:
        return self.aim == PICKED or self.aim == PICKED_BY_OPPONENT

    def is_free_choice(self) -> bool:
        """Its player picks, on whichever side suits them."""
        return self.aim == PICKED and self.side == BOTH

    def is_narrowed(self) -> bool:
        return self.traits != ANY_CARD or self.barred_traits != 0 or len(self.ids) > 0

    def reaches(self, seat: i64, club: i64) -> bool:
        """Whether it takes in that club, on a card of `seat`'s."""
        return self.side == BOTH or club == seat ^ self.side
