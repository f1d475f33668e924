"""One browser's decks in the database, finished or not."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Final

from sqlalchemy import Engine, delete, func, select, update

from ludoteca.card_sets.user_cards import SavedDeck
from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.errors import NoSuchDeck, StaleDeck
from ludoteca.storage.schema import decks

MOST_DECKS: Final = 100


class DeckStore:
    def __init__(self, engine: Engine, token_hash: str) -> None:
        self._engine = engine
        self._token_hash = token_hash
        self._mine = decks.c.token_hash == token_hash
        self._query = select(decks.c.name, decks.c.set_id, decks.c.cards, decks.c.id, decks.c.revision)

    def all(self) -> list[SavedDeck]:
        """The latest changed first."""
        query = self._query.where(self._mine).order_by(decks.c.saved_at.desc(), decks.c.name)
        with transaction(self._engine) as connection:
            return [SavedDeck(*row) for row in connection.execute(query)]

    def find(self, deck_id: str) -> SavedDeck:
        with transaction(self._engine) as connection:
            row = connection.execute(self._query.where(self._mine, decks.c.id == deck_id)).first()
        if row is None:
            raise NoSuchDeck
        return SavedDeck(*row)

    def add(self, new: Sequence[SavedDeck], once: str = "") -> list[str]:
        """All of them or none. Gives their ids. The same `once` again adds none."""
        key = f"{self._token_hash} {once or secrets.token_hex()}"
        ids = [hashlib.sha256(f"{key} {number}".encode()).hexdigest()[:16] for number in range(len(new))]
        owned = {"token_hash": self._token_hash, "revision": 0, "saved_at": datetime.now(UTC)}
        rows = [vars(deck) | owned | {"id": deck_id} for deck, deck_id in zip(new, ids, strict=True)]
        with transaction(self._engine) as connection:
            connection.execute(insert_for(self._engine, decks).on_conflict_do_nothing(), rows)
            if connection.execute(select(func.count()).where(self._mine)).scalar_one() > MOST_DECKS:
                raise BadSetting(Text("You can keep {n} decks. Delete one first.", n=MOST_DECKS))
        return ids

    def change(self, deck_id: str, revision: int, name: str, cards: Mapping[str, int]) -> SavedDeck:
        """Sending the same change again is no fault, as its answer may have been lost."""
        change = {"name": name, "cards": cards, "revision": revision + 1, "saved_at": datetime.now(UTC)}
        current = update(decks).where(self._mine, decks.c.id == deck_id, decks.c.revision == revision)
        with transaction(self._engine) as connection:
            connection.execute(current, change)
        saved = self.find(deck_id)
        if (saved.name, saved.cards) != (name, cards):
            raise StaleDeck
        return saved

    def remove(self, deck_id: str) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(decks).where(self._mine, decks.c.id == deck_id))
