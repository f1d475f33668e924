"""The sizes of both hands and both decks, a byte each in one int. They are open facts that no board holds."""

from mypy_extensions import i64


def pack(hand: i64, other_hand: i64, deck: i64, other_deck: i64) -> i64:
    return hand | other_hand << 8 | deck << 16 | other_deck << 24


def hand_size(sizes: i64, seat: i64) -> i64:
    return (sizes >> (seat << 3)) & 0xFF


def deck_size(sizes: i64, seat: i64) -> i64:
    return hand_size(sizes >> 16, seat)


def with_a_card_played(sizes: i64, seat: i64) -> i64:
    return sizes - (1 << (seat << 3))
