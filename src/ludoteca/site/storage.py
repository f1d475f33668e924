"""The browser's storage, as texts by key. The keys are:

table:ID:        a table's seats, settings and progress
game:ID:deal     the rest of its saved game's head
game:ID:e00001   one entry
cards            the decks, and the sets that they are made of
lesson:CODE:     a teacher's lesson
progress:KEY     a result, a campaign or the like, with a space after the key
"""

from collections.abc import Mapping
from typing import Final, Protocol

from ludoteca.core.text import Text

FULL: Final = Text(
    "This browser’s storage is full, so that could not be saved. Free some space on the device, "
    "or save and then delete your things under My data."
)
REFUSED: Final = Text(
    "This browser does not let Ludoteca save anything. Allow cookies and site data for this address, "
    "or leave the private window."
)


class Storage(Protocol):
    """Each call is one transaction, and raises `StoreFailed` if the browser says no."""

    async def read(self, *prefixes: str) -> dict[str, str]:
        """All that has a key beginning so, in the order of the keys."""

    async def write(self, changes: Mapping[str, str | None], expected: Mapping[str, str | None]) -> bool:
        """`None` deletes all that begins so. Nothing is written unless `expected` is what is there."""


class MemoryStorage:
    """For the pages that are drawn when the app is built, and for tests."""

    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    async def read(self, *prefixes: str) -> dict[str, str]:
        return {key: text for key, text in sorted(self.items.items()) if key.startswith(prefixes)}

    async def write(self, changes: Mapping[str, str | None], expected: Mapping[str, str | None]) -> bool:
        if any(self.items.get(key) != text for key, text in expected.items()):
            return False
        gone = tuple(key for key, text in changes.items() if text is None)
        self.items = {key: text for key, text in self.items.items() if not key.startswith(gone)}
        self.items |= {key: text for key, text in changes.items() if text is not None}
        return True
