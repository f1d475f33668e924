"""One browser's sharing: publishing its own sets, and taking up those that others publish."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from sqlalchemy import ColumnElement, Connection, Engine, Row, delete, func, literal, select, update

from ludoteca.card_sets.user_cards import SavedDeck, SavedSet
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.short_codes import as_issued, random_code
from ludoteca.core.text import Text
from ludoteca.services.errors import NoSuchSet
from ludoteca.sheets.rows import Sheet
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.errors import NoSuchCode
from ludoteca.storage.picture_access import pictures_named
from ludoteca.storage.schema import card_sets, decks, pictures, set_readers, shared_sets
from ludoteca.storage.set_store import MOST_BYTES
from ludoteca.storage.shared_sets import (
    IS_PUBLISHED,
    delete_unused_pictures,
    digest_of,
    store_copy,
    withdraw,
)
from ludoteca.storage.trial_store import trials

# Longer than a room's, since it never runs out. No other kind of code has this length.
CODE_LENGTH: Final = 10
MOST_READ: Final = 50


@dataclass(frozen=True)
class Published:
    """A set as its readers have it."""

    id: str
    game: str
    name: str
    source_id: str
    code: str
    version: int
    digest: str
    readers: int

    def differs_from(self, saved: SavedSet, sheet: Sheet) -> bool:
        return (self.name, self.digest) != (saved.name, digest_of(sheet.to_dict()))


class SharingStore:
    def __init__(self, engine: Engine, token_hash: str) -> None:
        self._engine = engine
        self._token_hash = token_hash
        self._mine = (card_sets.c.token_hash == token_hash) & card_sets.c.kept
        self._reading = set_readers.c.token_hash == token_hash
        self._is_read = shared_sets.c.set_id.in_(select(set_readers.c.set_id).where(self._reading))
        own = card_sets.alias()
        self._of_mine = IS_PUBLISHED & shared_sets.c.source_id.in_(
            select(own.c.id).where(own.c.token_hash == token_hash)
        )

    def of(self, set_id: str) -> Published | None:
        """For an own set, or for one that this browser reads. `None` while it is not shared."""
        is_source = self._of_mine & (shared_sets.c.source_id == set_id)
        return self._find(is_source | (self._is_read & (shared_sets.c.set_id == set_id)))

    def with_code(self, typed: str) -> Published:
        if (found := self._find(shared_sets.c.code == as_issued(typed))) is None:
            raise NoSuchCode
        return found

    def read_as(self, set_id: str) -> str:
        """A room's set gives way to a published one with the same cards, if this browser reads one."""
        other = shared_sets.alias()
        digest = select(other.c.digest).where(other.c.set_id == set_id)
        same = self._find(self._is_read & shared_sets.c.digest.in_(digest))
        return same.id if same else set_id

    def sheet_of(self, published: Published) -> Sheet:
        with transaction(self._engine) as connection:
            sheet = connection.scalar(select(card_sets.c.sheet).where(card_sets.c.id == published.id))
        if sheet is None:
            raise NoSuchSet
        return Sheet.from_dict(sheet)

    def readers_decks(self, published: Published) -> list[SavedDeck]:
        """Without their names, which are their owners' own affair."""
        readers = select(set_readers.c.token_hash).where(set_readers.c.set_id == published.id)
        query = select(decks.c.cards).where(decks.c.set_id == published.id, decks.c.token_hash.in_(readers))
        with transaction(self._engine) as connection:
            return [SavedDeck("", published.id, cards) for cards in connection.scalars(query)]

    def publish(self, set_id: str, sheet: Sheet, removed: Mapping[str, Mapping[str, str]]) -> None:
        """`removed` has the names of the cards that this version drops, by id and language."""
        stored = sheet.to_dict()
        with transaction(self._engine) as connection:
            last = self._locked_copy(connection, set_id)
            copy_id = last.set_id if last else secrets.token_hex(8)
            is_new = last is None or last.digest != digest_of(stored)
            former = {**(last.former_names if last else {}), **removed}
            store_copy(
                connection,
                copy_id,
                set_id,
                stored,
                version=(last.version if last else 0) + is_new,
                code=(last and last.code) or random_code(CODE_LENGTH),
                former_names=_still_in_decks(connection, copy_id, former),
            )
            self._copy_pictures(connection, set_id, copy_id, stored)
            if is_new:
                # What the bots found of a deck held for the old cards.
                its_decks = select(decks.c.id).where(decks.c.set_id == copy_id)
                connection.execute(delete(trials).where(trials.c.deck_id.in_(its_decks)))

    def stop(self, set_id: str) -> None:
        with transaction(self._engine) as connection:
            if last := self._locked_copy(connection, set_id):
                withdraw(connection, last.set_id)

    def join(self, published: Published) -> None:
        reader = {"set_id": published.id, "token_hash": self._token_hash}
        still_shared = update(shared_sets).where(shared_sets.c.code == published.code)
        with transaction(self._engine) as connection:
            # Writing first waits for a designer who is stopping it.
            if not connection.execute(still_shared, {"code": published.code}).rowcount:
                raise NoSuchCode
            connection.execute(insert_for(self._engine, set_readers).on_conflict_do_nothing(), reader)
            if connection.execute(select(func.count()).where(self._reading)).scalar_one() > MOST_READ:
                raise BadSetting(Text("You can have {n} sets from others. Remove one first.", n=MOST_READ))

    def leave(self, set_id: str) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(set_readers).where(self._reading, set_readers.c.set_id == set_id))

    def _find(self, which: ColumnElement[bool]) -> Published | None:
        readers = select(func.count()).where(set_readers.c.set_id == shared_sets.c.set_id).label("readers")
        query = select(
            *card_sets.c["id", "game", "name"],
            *shared_sets.c["source_id", "code", "version", "digest"],
            readers,
        ).where(card_sets.c.id == shared_sets.c.set_id, shared_sets.c.code.is_not(None), which)
        with transaction(self._engine) as connection:
            row = connection.execute(query).first()
        return None if row is None else Published(**row._mapping)

    def _locked_copy(self, connection: Connection, set_id: str) -> Row[Any] | None:
        """Call it first: SQLite waits for its turn only in a transaction that begins by writing."""
        own = update(card_sets).where(self._mine, card_sets.c.id == set_id)
        if not connection.execute(own, {"kept": True}).rowcount:
            raise NoSuchSet
        copy = select(shared_sets).where(IS_PUBLISHED, shared_sets.c.source_id == set_id)
        return connection.execute(copy).first()

    def _copy_pictures(self, connection: Connection, set_id: str, copy_id: str, sheet: Json) -> None:
        named = select(literal(copy_id), pictures.c.name, pictures.c.content).where(
            pictures.c.set_id == set_id, pictures.c.name.in_(pictures_named(sheet))
        )
        copying = insert_for(self._engine, pictures).from_select(["set_id", "name", "content"], named)
        connection.execute(copying.on_conflict_do_nothing())
        delete_unused_pictures(connection, copy_id)
        published = pictures.c.set_id.in_(select(shared_sets.c.set_id).where(self._of_mine))
        size = select(func.sum(func.length(pictures.c.content))).where(published)
        if (connection.scalar(size) or 0) > MOST_BYTES:
            raise BadSetting(
                Text(
                    "The photos that you share may take {limit} MB in all. Stop sharing a set first.",
                    limit=MOST_BYTES // 10**6,
                )
            )


def _still_in_decks(connection: Connection, set_id: str, names: Json) -> Json:
    held = {
        card
        for cards in connection.scalars(select(decks.c.cards).where(decks.c.set_id == set_id))
        for card in cards
    }
    return {card: name for card, name in names.items() if card in held}
