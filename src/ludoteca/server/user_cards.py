"""What a visitor keeps on the server besides games: decks and card sets."""

import json
from typing import Annotated, Final

from fastapi import Depends

from ludoteca.core.spelling import tidy
from ludoteca.games.oratorio.card_sheet import built_in_set, card_set_from_text
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.sheet_words import VOCABULARY
from ludoteca.storage.errors import NoSuchSet
from ludoteca.play.seats import hashed
from ludoteca.server.visitor import TheOpenTables, ThisVisitor
from ludoteca.storage.deck_store import DeckStore
from ludoteca.storage.set_store import SetStore

MAX_NAME_LENGTH: Final = 60
BUILT_IN: Final = "standard"


class UserCards:
    def __init__(self, open_tables: TheOpenTables, visitor: ThisVisitor) -> None:
        self.owner = hashed(visitor.token)
        self.decks = DeckStore(open_tables.store.engine, self.owner)
        self.sets = SetStore(open_tables.store.engine, self.owner)
        self._read: dict[str, CardSet] = {}

    def oratorio_cards(self, set_id: str | None) -> CardSet:
        if set_id is None:
            return built_in_set()
        if set_id not in self._read:
            saved, sheet = self.sets.find(set_id)
            if saved.game != "oratorio":
                raise NoSuchSet
            sheet = sheet.with_only(VOCABULARY.order)
            self._read[set_id] = card_set_from_text(json.dumps(sheet.to_dict(), ensure_ascii=False))
        return self._read[set_id]


def set_id_of(field: str | None) -> str | None:
    """What a form's `cards` means to the deck shelf."""
    return None if field in ("", BUILT_IN) else field


def name_from(typed: str, otherwise: str) -> str:
    shown = "".join(sign for sign in tidy(typed) if sign >= " ")
    return shown[:MAX_NAME_LENGTH].strip() or otherwise


ThisUsersCards = Annotated[UserCards, Depends(UserCards)]
