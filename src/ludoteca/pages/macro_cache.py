"""Drawing a piece of markup once, and using it again."""

from collections.abc import Callable
from typing import Final

MOST_REMEMBERED: Final = 4096


def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """For a macro that depends on its arguments alone. A dict counts by identity, and must never change."""
    drawn: dict[tuple[object, ...], tuple[str, object]] = {}

    def draw(*arguments: object) -> str:
        key = tuple([id(each) if type(each) is dict else each for each in arguments])
        if (known := drawn.get(key)) is None:
            if len(drawn) >= MOST_REMEMBERED:
                drawn.clear()
            # With the arguments, so that no other dict can come by the same id.
            known = drawn[key] = macro(*arguments), arguments
        return known[0]

    return draw
