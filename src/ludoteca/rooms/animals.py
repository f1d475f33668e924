"""The animal that a member of a room goes by, on the wall and at the table."""

from typing import Final

# One for each of 40 people, so that a child finds their name on the wall. None is fit to tease with.
ANIMALS: Final = "🐼🐯🐬🦄🐨🦁🐧🦋🐢🐰🐙🦜🐱🐳🦒🐝🐻🦩🐶🦕🐞🦓🐠🦚🐹🦦🐺🦀🐴🦢🐉🦘🐥🦭🦌🐆🦅🦖🦝🦙"


def animal_of(number: int) -> str:
    return ANIMALS[(number - 1) % len(ANIMALS)]
