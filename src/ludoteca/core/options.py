"""What a search makes of one way to go on."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Option:
    """`steps` is one whole move. In some games that takes several steps."""

    steps: tuple[int, ...]
    # The mover's chance of winning after it, as far as its view tells. A draw is half a win.
    chance: float
    # Whether it wins within this turn, whatever the hidden cards and the dice.
    certain: bool = False
