"""The caches of what is derived from a card set. They are emptied together, when many cards have been loaded.

A limit on their entries would not bound their memory, since one set can be 100 times as large as another.
"""

import functools
from collections.abc import Callable
from typing import Final, ParamSpec, TypeVar, cast

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# Some 100 MB: two of the largest sets, or a hundred like ours.
MOST_CHARACTERS: Final = 6_000_000

_clearers: list[Callable[[], None]] = []
_loaded = 0


def set_cache(most: int) -> Callable[[Callable[Parameters, Result]], Callable[Parameters, Result]]:
    """As `functools.lru_cache`."""

    def decorate(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
        cached = functools.lru_cache(most)(function)
        _clearers.append(cached.cache_clear)
        return cast(Callable[Parameters, Result], cached)

    return decorate


def note_loaded(sheet_text: str) -> None:
    """Call it for a set that the caches did not have. A table keeps its own set through a clearing."""
    global _loaded
    _loaded += len(sheet_text)
    if _loaded > MOST_CHARACTERS:
        _loaded = len(sheet_text)
        for clear in _clearers:
            clear()
