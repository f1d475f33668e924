"""Progress in the browser's storage."""

import json
from collections.abc import Mapping

from ludoteca.core.registry import spec_of
from ludoteca.play.store import Addition
from ludoteca.progress.results import results_of
from ludoteca.progress.store import ProgressStore
from ludoteca.site.local_cards import LocalCards
from ludoteca.site.storage import Storage


class LocalProgress(ProgressStore):
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    async def texts(self, prefix: str) -> dict[str, str]:
        found = await self._storage.read(f"progress:{prefix}")
        return {key.removeprefix("progress:").removesuffix(" "): text for key, text in found.items()}

    async def replace(self, key: str, old: str | None, new: str | None) -> bool:
        return await self._storage.write({_stored(key): new}, expected={_stored(key): old})

    async def add(self, texts: Mapping[str, str]) -> None:
        while new := await self._missing(texts):
            await self._storage.write(new, expected=dict.fromkeys(new))

    async def new_results(self, addition: Addition) -> dict[str, str]:
        """To be written together with a game's last move."""
        if addition.match.state.ending is None:
            return {}
        has_decks = spec_of(addition.match.game.name).has_decks
        decks = (await LocalCards.read(self._storage, {})).decks.all() if has_decks else []
        results = results_of(addition, lambda _person: {deck.name: deck.cards for deck in decks})
        return await self._missing({key: json.dumps(value) for _person, key, value in results})

    async def _missing(self, texts: Mapping[str, str]) -> dict[str, str]:
        here = await self._storage.read(*map(_stored, texts))
        return {_stored(key): text for key, text in texts.items() if _stored(key) not in here}


def _stored(key: str) -> str:
    """Deleting goes by prefix, so a key ends in a sign that no key holds."""
    return f"progress:{key} "
