"""Both engines keep a hand sorted, so that its order tells nothing. mypyc compiles this file."""


def insert_sorted(cards: list[int], card: int) -> None:
    at = len(cards)
    while at > 0 and cards[at - 1] > card:
        at -= 1
    cards.insert(at, card)
