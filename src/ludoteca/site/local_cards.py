"""A browser's decks and card sets. A request changes them in memory, and is answered once they are stored."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from typing import Final

from ludoteca.card_sets.user_cards import MOST_DECKS, SavedDeck, SavedSet, new_deck_ids, too_many_decks
from ludoteca.core.events import Json
from ludoteca.core.text import Words
from ludoteca.progress.store import ProgressStore
from ludoteca.services.errors import NoSuchDeck, NoSuchSet, StaleDeck
from ludoteca.services.named_sets import sets_named_in
from ludoteca.sheets.rows import Sheet
from ludoteca.site.storage import Storage

KEY: Final = "cards"


class LocalDecks:
    def __init__(self, decks: list[SavedDeck]) -> None:
        self._decks = decks

    def all(self) -> list[SavedDeck]:
        return list(self._decks)

    def find(self, deck_id: str) -> SavedDeck:
        if (deck := next((each for each in self._decks if each.id == deck_id), None)) is None:
            raise NoSuchDeck
        return deck

    def add(self, new: Sequence[SavedDeck], once: str = "") -> list[str]:
        ids, taken = new_deck_ids(len(new), "", once), {deck.id for deck in self._decks}
        added = [
            replace(deck, id=its, revision=0) for deck, its in zip(new, ids, strict=True) if its not in taken
        ]
        if len(added) + len(taken) > MOST_DECKS:
            raise too_many_decks()
        self._decks[:0] = added
        return ids

    def change(self, deck_id: str, revision: int, name: str, cards: Mapping[str, int]) -> SavedDeck:
        if (saved := self.find(deck_id)).revision == revision:
            self.remove(deck_id)
            self._decks.insert(0, saved := replace(saved, name=name, cards=cards, revision=revision + 1))
        if (saved.name, saved.cards) != (name, cards):
            raise StaleDeck
        return saved

    def remove(self, deck_id: str) -> None:
        self._decks = [deck for deck in self._decks if deck.id != deck_id]


class LocalSets:
    def __init__(self, sets: dict[str, Json]) -> None:
        # By id: its game, name and sheet.
        self.by_id = sets

    def names(self, game: str) -> dict[str, str]:
        return {set_id: each["name"] for set_id, each in self.by_id.items() if each["game"] == game}

    def find(self, set_id: str) -> tuple[SavedSet, Sheet]:
        if (found := self.by_id.get(set_id)) is None:
            raise NoSuchSet
        return SavedSet(set_id, found["game"], found["name"]), Sheet.from_dict(found["sheet"])

    def related(self, set_id: str) -> list[str]:
        return [set_id] if set_id in self.by_id else []

    def former_names(self, set_id: str) -> dict[str, Words]:
        return {}

    def take_in(self, saved: SavedSet, sheet: Sheet) -> str:
        self.by_id.setdefault(saved.id, {"game": saved.game, "name": saved.name, "sheet": sheet.to_dict()})
        return saved.id


class LocalCards:
    """`built` has the sets that the app was built with. One that is in use is also stored."""

    def __init__(self, text: str | None, built: Mapping[str, Json]) -> None:
        stored = json.loads(text) if text else {"decks": [], "sets": {}}
        self.decks = LocalDecks([SavedDeck(**deck) for deck in stored["decks"]])
        self.sets = LocalSets(stored["sets"] | dict(built))
        self._text, self._as_read = text, (self.decks.all(), list(self.sets.by_id))
        self._sheet_texts: dict[str, str] = {}

    @classmethod
    async def read(cls, storage: Storage, built: Mapping[str, Json]) -> "LocalCards":
        return cls((await storage.read(KEY)).get(KEY), built)

    def sheet_text(self, game: str, set_id: str) -> str:
        if set_id not in self.sets.names(game):
            raise NoSuchSet
        if set_id not in self._sheet_texts:
            self._sheet_texts[set_id] = json.dumps(self.sets.by_id[set_id]["sheet"], ensure_ascii=False)
        return self._sheet_texts[set_id]

    async def sets_in_use(self, progress: ProgressStore) -> list[str]:
        """By a deck, a campaign or a draft."""
        used = {deck.set_id for deck in self.decks.all() if deck.set_id}
        if self.sets.by_id.keys() - used:
            used |= sets_named_in(await progress.read(), self.sets)
        return sorted(used)

    async def save(self, storage: Storage, progress: ProgressStore) -> bool:
        """False if another tab has changed them since they were read."""
        if (decks := self.decks.all(), list(self.sets.by_id)) == self._as_read:
            return True
        sets = {set_id: self.sets.by_id[set_id] for set_id in await self.sets_in_use(progress)}
        text = json.dumps({"decks": [asdict(deck) for deck in decks], "sets": sets})
        return await storage.write({KEY: text}, expected={KEY: self._text})
