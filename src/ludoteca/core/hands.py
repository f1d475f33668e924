"""Both engines keep a hand sorted, so that its order tells nothing.

mypyc compiles this file. These loops then compare machine integers, and beat the list's own methods.
"""

from mypy_extensions import i64


def insert_sorted(cards: list[i64], card: i64) -> None:
    at: i64 = len(cards)
    while at > 0 and cards[at - 1] > card:
        at -= 1
    if at == len(cards):
        cards.append(card)
    else:
        cards.insert(at, card)


def place_in(cards: list[i64], card: i64) -> i64:
    """Of the first copy, or -1."""
    for at in range(i64(len(cards))):
        if cards[at] == card:
            return at
    return -1


def take_out(cards: list[i64], card: i64) -> None:
    """One copy of `card`, if there is one."""
    at = place_in(cards, card)
    if at >= 0 and len(cards) == 1:
        # Popping the last card would move the list's memory to the system's slower allocator.
        cards.clear()
    elif at >= 0:
        cards.pop(at)
