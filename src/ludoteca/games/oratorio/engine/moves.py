"""Moves as small ints. Each name is the first of a run; what is added to it is said beside it."""

from typing import Final

from mypy_extensions import i64

NEXT: Final = 0
PASS: Final = 1
CALL_PARI: Final = 2
CALL_DISPARI: Final = 3
CHOOSE_NONE: Final = 4
PAY: Final = 5  # + type
CHOOSE_TYPE: Final = 9  # + type
CHOOSE_FRIEND: Final = 13  # + slot
CHOOSE_ENEMY: Final = 17  # + slot
ACTIVATE: Final = 21  # + slot
FIRST_ATTACK: Final = 24  # + 5 × slot + target
FIRST_CARD_MOVE: Final = 44  # + 4 × card + a Tema's slot, or CHOOSING

CHOOSING: Final = 3


def attack(slot: i64, target: i64) -> i64:
    return FIRST_ATTACK + slot * 5 + target


def attacker_slot(move: i64) -> i64:
    return (move - FIRST_ATTACK) // 5


def attack_target(move: i64) -> i64:
    return (move - FIRST_ATTACK) % 5


def play_card(card: i64, slot: i64 = 0) -> i64:
    """Whatever the card's kind is played for: deploy, stock, build, lay, theme, event or react."""
    return FIRST_CARD_MOVE + (card << 2) + slot


def choose_card(card: i64) -> i64:
    return play_card(card, CHOOSING)


def card_of(move: i64) -> i64:
    return (move - FIRST_CARD_MOVE) >> 2


def card_use(move: i64) -> i64:
    return (move - FIRST_CARD_MOVE) & 3


# An extended set has more moves after those of its cards. These count from its `first_extra_move`.
USE_ANIMATORE: Final = 0  # + slot
USE_LUOGO: Final = 4  # + place
CHOOSE_OPTION: Final = 6  # + option
CHOOSE_SPOT: Final = 10  # + spot, and as many more for the opponent's
EXTRA_MOVES: Final = 34
