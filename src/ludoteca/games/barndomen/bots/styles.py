"""The settings that tell one way of playing from another."""

from typing import Final

from mypy_extensions import mypyc_attr

# How a player reads the others' hidden cards: as any unseen card, as line 2 promises, or as worth 2 each.
GUESSES: Final = 0
TRUSTS: Final = 1
ROUNDS_OFF: Final = 2


@mypyc_attr(serializable=True)
class Style:
    """What things are worth to a player, in points of resource value, and what the player counts on."""

    def __init__(
        self,
        threat: float,
        urgency: float,
        hiding: float = 0.2,
        others_open: float = 1.0,
        others_held: float = 1.0,
        conventional: bool = True,
        finishes: bool = True,
        reading: int = GUESSES,
        hopeful: bool = True,
    ) -> None:
        self.threat = threat
        self.urgency = urgency
        # A hidden card leaves the partners guessing, so they may pay too much or too little.
        self.hiding = hiding
        # The later players' open cards, and those in their hands. Above 1 the player would rather pay.
        self.others_open = others_open
        self.others_held = others_held
        # Whether it keeps to all the conventions, and whether at least to line 3.
        self.conventional = conventional
        self.finishes = finishes
        self.reading = reading
        # Whether it counts on cards that later players have not shown.
        self.hopeful = hopeful


STYLES: Final = {
    # A beginner: shows just any card and hides freely, so its partners must guess.
    "easy": Style(threat=6.0, urgency=1.5, hiding=0.1, conventional=False),
    # It takes no hidden card on trust, since a child may not know the lines yet.
    "normal": Style(threat=7.0, urgency=1.75),
}
# What `hard` plays unless its search finds better.
HARD: Final = Style(threat=4.0, urgency=1.5, reading=TRUSTS)
# People seldom let a threat go to save cards, but differ in all else.
PEOPLE: Final = [
    Style(
        threat=30.0,
        urgency=0.0,
        others_open=others_open,
        others_held=others_held,
        conventional=reading == TRUSTS,
        finishes=reading == TRUSTS,
        reading=reading,
        hopeful=hopeful,
    )
    for others_open, others_held in ((0.5, 0.5), (0.5, 2.0), (2.0, 2.0))
    for reading in (GUESSES, TRUSTS, ROUNDS_OFF)
    for hopeful in (False, True)
]
