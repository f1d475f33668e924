"""One player's progress, as JSON objects by key. It is part of My data, and outlasts the games."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Final

from ludoteca.core.events import Json
from ludoteca.progress.results import RESULTS, Result

KEY: Final = r"[a-z-]+:[\w/:.-]{0,180}"
# Of a file that is loaded, together with what is here.
MOST_BYTES: Final = 7_000_000


class ProgressStore(ABC):
    """A key begins with its feature's name and a colon. A value may come from a file, so check its shape."""

    @abstractmethod
    async def texts(self, prefix: str) -> dict[str, str]:
        """All that has a key beginning so."""

    @abstractmethod
    async def replace(self, key: str, old: str | None, new: str | None) -> bool:
        """False, and nothing is written, unless `old` is what is there. `None` is no value."""

    @abstractmethod
    async def add(self, texts: Mapping[str, str]) -> None:
        """Those whose keys are free."""

    async def anyones(self, key: str) -> list[str]:
        """What any player keeps under a key that cannot be guessed."""
        return []

    async def read(self, prefix: str = "") -> dict[str, Json]:
        return {key: json.loads(text) for key, text in (await self.texts(prefix)).items()}

    async def get(self, key: str) -> Json:
        return (await self.read(key)).get(key, {})

    async def change(self, key: str, change: Callable[[Json], Json]) -> Json:
        """`{}` is no value, both ways. `change` is called again if another tab came first."""
        while True:
            old = (await self.texts(key)).get(key)
            new = change(json.loads(old or "{}"))
            if await self.replace(key, old, json.dumps(new) if new else None):
                return new

    async def results(self, started_from: str = "") -> list[Result]:
        """Of the tables whose `started_from` begins so, in the order that they ended."""
        found = (Result(**each) for each in (await self.read(RESULTS + started_from)).values())
        return sorted(found, key=lambda result: result.ended_at)

    async def take_in(self, items: Mapping[str, Json]) -> int | None:
        """Adds what is missing here, and counts it. `None` if there is no room for it."""
        here = await self.texts("")
        new = {key: json.dumps(value) for key, value in items.items() if key not in here}
        if sum(len(key) + len(text) for key, text in (here | new).items()) > MOST_BYTES:
            return None
        await self.add(new)
        return len(new)


def checked_items(listed: Mapping[str, Json]) -> Mapping[str, Json]:
    """For a file's. Raises `ValueError`, `TypeError` or `AttributeError`."""
    for key, value in listed.items():
        if not re.fullmatch(KEY, key) or not isinstance(value, dict):
            raise ValueError
        if key.startswith(RESULTS):
            Result.checked(value)
    return listed
