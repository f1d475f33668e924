"""The animal that a member of a room goes by, on the wall and at the table."""

from collections.abc import Sequence
from typing import Final

# One for each in a class of 40, so that a child finds their name on the wall. None is fit to tease with.
ANIMALS: Final = "🐼🐯🐬🦄🐨🦁🐧🦋🐢🐰🐙🦜🐱🐳🦒🐝🐻🦩🐶🦕🐞🦓🐠🦚🐹🦦🐺🦀🐴🦢🐉🦘🐥🦭🦌🐆🦅🦖🦝🦙"


def animal_of(number: int) -> str:
    return ANIMALS[(number - 1) % len(ANIMALS)]


def animals_at(players: Sequence[int | None]) -> str:
    """By seat. A space leaves a bot, or the second with the same animal, to the seat's mascot."""
    animals = [" " if player is None else animal_of(player) for player in players]
    return "".join(" " if animal in animals[:seat] else animal for seat, animal in enumerate(animals))
