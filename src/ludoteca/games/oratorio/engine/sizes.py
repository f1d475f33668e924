"""Both hands' sizes and then both decks', a byte each in one int. They are open facts that no board holds."""

from mypy_extensions import i64


def hand_size(sizes: i64, seat: i64) -> i64:
    return (sizes >> (seat << 3)) & 0xFF


def deck_size(sizes: i64, seat: i64) -> i64:
    return hand_size(sizes >> 16, seat)


def with_a_card_played(sizes: i64, seat: i64) -> i64:
    return sizes - (1 << (seat << 3))
