"""What a visitor keeps on the server besides games: decks and card sets."""

import json
from typing import Annotated

from fastapi import Depends

from ludoteca.core.registry import spec_of
from ludoteca.play.seats import hashed
from ludoteca.server.visitor import TheOpenTables, ThisVisitor
from ludoteca.services.errors import NoSuchSet
from ludoteca.storage.deck_store import DeckStore
from ludoteca.storage.set_store import SetStore
from ludoteca.storage.sharing_store import SharingStore


class StoredCards:
    def __init__(self, open_tables: TheOpenTables, visitor: ThisVisitor) -> None:
        self.owner = hashed(visitor.token)
        self.decks = DeckStore(open_tables.store.engine, self.owner)
        self.sets = SetStore(open_tables.store.engine, self.owner)
        self.sharing = SharingStore(open_tables.store.engine, self.owner)
        self._sheet_texts: dict[tuple[str, str], str] = {}

    def sheet_text(self, game: str, set_id: str) -> str:
        if (game, set_id) not in self._sheet_texts:
            saved, sheet = self.sets.find(set_id)
            if saved.game != game:
                raise NoSuchSet
            sheet = sheet.with_only(spec_of(game).card_sheet.VOCABULARY)
            self._sheet_texts[game, set_id] = json.dumps(sheet.to_dict(), ensure_ascii=False)
        return self._sheet_texts[game, set_id]


ThisUsersCards = Annotated[StoredCards, Depends(StoredCards)]
