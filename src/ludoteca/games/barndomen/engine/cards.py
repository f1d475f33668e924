"""The three kinds of card and the set that holds them. In play, a card is its place in its kind's list."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.games.barndomen.face import Face

NO_CARD: Final = -1
CATEGORIES: Final = 3
TYPES: Final = 3
MAX_VALUE: Final = 3

# Moves that name no card. Those that do follow, verb by verb: see CardSet.
DONE: Final = 0
OPEN: Final = 1
KEEP: Final = 2
ABSTAIN: Final = 3
FIRST_SHOW: Final = 4


@mypyc_attr(serializable=True, acyclic=True)
class Resource:
    """B4: one category and a value."""

    def __init__(self, face: Face, copies: int, category: int, value: int) -> None:
        self.face = face
        self.copies = copies
        self.category = category
        self.value = value

    def add_to(self, totals: list[int]) -> None:
        totals[self.category] = totals[self.category] + self.value


@mypyc_attr(serializable=True, acyclic=True)
class Threat:
    """B3: a type, and the amount that it takes in each category."""

    def __init__(self, face: Face, copies: int, type: int, needs: tuple[int, ...]) -> None:
        self.face = face
        self.copies = copies
        self.type = type
        self.needs = needs


@mypyc_attr(serializable=True, acyclic=True)
class Child:
    """B2: how many threats of each type must be dealt with. BR2: the bonus on the card's back."""

    def __init__(self, face: Face, needs: tuple[int, ...], bonus_category: int, bonus_amount: int) -> None:
        self.face = face
        self.needs = needs
        self.bonus_category = bonus_category
        self.bonus_amount = bonus_amount


@mypyc_attr(serializable=True, acyclic=True)
class CardSet:
    """A card set. A move that names a card is its verb's first move plus the card."""

    def __init__(self, resources: list[Resource], threats: list[Threat], children: list[Child]) -> None:
        # Sorted cards then come in BR5's fixed order of categories.
        self.resources = sorted(resources, key=lambda card: (card.category, card.value))
        self.threats = threats
        self.children = children
        self.resource_deck = tuple([n for n, card in enumerate(self.resources) for _ in range(card.copies)])
        self.threat_deck = tuple([n for n, card in enumerate(threats) for _ in range(card.copies)])
        self.first_hide = FIRST_SHOW + len(resources)
        self.first_place = self.first_hide + len(resources)
        self.first_swap = self.first_place + len(children)
        self.move_count = self.first_swap + len(threats)
        self.ids = tuple(
            [card.face.id for card in self.resources]
            + [card.face.id for card in threats]
            + [card.face.id for card in children]
        )


def without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    """`cards` less one copy of `card`, if there is one."""
    for at in range(len(cards)):
        if cards[at] == card:
            return cards[:at] + cards[at + 1 :]
    return cards
