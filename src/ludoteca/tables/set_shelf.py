"""One browser's card sets in the database. An upload is a draft until its owner has seen it and kept it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Final

from sqlalchemy import Connection, Engine, delete, func, insert, select, update

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.sheets.rows import Sheet
from ludoteca.tables.database import transaction
from ludoteca.tables.errors import NoSuchSet
from ludoteca.tables.schema import card_sets, pictures

MOST_SETS: Final = 20
DRAFT_LIFE: Final = timedelta(days=1)


@dataclass(frozen=True)
class SavedSet:
    id: str
    game: str
    name: str


class SetShelf:
    def __init__(self, engine: Engine, token_hash: str) -> None:
        self._engine = engine
        self._token_hash = token_hash
        self._mine = card_sets.c.token_hash == token_hash
        self._kept = self._mine & card_sets.c.kept

    def all(self, game: str | None = None) -> list[SavedSet]:
        """The latest first."""
        query = select(card_sets.c.id, card_sets.c.game, card_sets.c.name).where(self._kept)
        with transaction(self._engine) as connection:
            rows = connection.execute(query.order_by(card_sets.c.saved_at.desc()))
            return [SavedSet(*row) for row in rows if game in (None, row.game)]

    def names(self, game: str) -> dict[str, str]:
        """By id."""
        return {saved.id: saved.name for saved in self.all(game)}

    def find(self, set_id: str) -> tuple[SavedSet, Sheet]:
        with transaction(self._engine) as connection:
            row = connection.execute(select(card_sets).where(self._kept, card_sets.c.id == set_id)).first()
        if row is None:
            raise NoSuchSet
        return SavedSet(row.id, row.game, row.name), Sheet.from_dict(row.sheet)

    def pictures_of(self, set_id: str) -> dict[str, bytes]:
        query = select(pictures.c.name, pictures.c.content).join(card_sets)
        with transaction(self._engine) as connection:
            rows = connection.execute(query.where(self._mine, card_sets.c.id == set_id))
            return {row.name: row.content for row in rows}

    def picture(self, name: str) -> bytes | None:
        """From anyone's kept set too: its name is its hash, known only to those shown the card."""
        visible = self._mine | card_sets.c.kept
        query = select(pictures.c.content).join(card_sets).where(visible, pictures.c.name == name)
        with transaction(self._engine) as connection:
            return connection.execute(query.limit(1)).scalar()

    def add_draft(self, game: str, sheet: Sheet, files: Mapping[str, bytes]) -> str:
        """It takes the place of this browser's last draft for that game."""
        set_id, now = secrets.token_hex(8), datetime.now(UTC)
        row = {"id": set_id, "token_hash": self._token_hash, "game": game, "name": sheet.name}
        forgotten = (self._mine & (card_sets.c.game == game)) | (card_sets.c.saved_at < now - DRAFT_LIFE)
        with transaction(self._engine) as connection:
            connection.execute(delete(card_sets).where(~card_sets.c.kept, forgotten))
            connection.execute(
                insert(card_sets), row | {"sheet": sheet.to_dict(), "kept": False, "saved_at": now}
            )
            for name, content in files.items():
                connection.execute(insert(pictures), {"set_id": set_id, "name": name, "content": content})
        return set_id

    def keep(self, set_id: str, name: str) -> None:
        """Keeps a draft, or renames a set."""
        with transaction(self._engine) as connection:
            self._touch(connection, set_id, name=name, kept=True)
            if connection.execute(select(func.count()).where(self._kept)).scalar_one() > MOST_SETS:
                raise BadSetting(Text("You can keep {n} card sets. Delete one first.", n=MOST_SETS))

    def replace(self, set_id: str, draft_id: str) -> None:
        """The draft's cards take the place of the set's, and the set's decks stay."""
        with transaction(self._engine) as connection:
            self._touch(connection, draft_id)
            is_draft = (card_sets.c.id == draft_id) & ~card_sets.c.kept
            draft = connection.execute(select(card_sets).where(is_draft)).first()
            same_game = self._kept & (card_sets.c.id == set_id) & (card_sets.c.game == (draft and draft.game))
            if draft is None or connection.execute(select(card_sets.c.id).where(same_game)).first() is None:
                raise NoSuchSet
            self._touch(connection, set_id, sheet=draft.sheet)
            connection.execute(delete(pictures).where(pictures.c.set_id == set_id))
            connection.execute(update(pictures).where(pictures.c.set_id == draft_id).values(set_id=set_id))
            connection.execute(delete(card_sets).where(is_draft))

    def remove(self, set_id: str) -> None:
        """With its pictures and its decks."""
        with transaction(self._engine) as connection:
            connection.execute(delete(card_sets).where(self._mine, card_sets.c.id == set_id))

    def _touch(self, connection: Connection, set_id: str, **changes: object) -> None:
        """Call it first: SQLite waits for its turn only in a transaction that begins by writing."""
        change = update(card_sets).where(self._mine, card_sets.c.id == set_id)
        if not connection.execute(change, changes | {"saved_at": datetime.now(UTC)}).rowcount:
            raise NoSuchSet
