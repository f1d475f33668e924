"""One browser's card sets in the database: its own, and those that it may read.

An upload is a draft until its owner has seen it and kept it.
"""

import itertools
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, Final

from sqlalchemy import Connection, Engine, Row, String, cast, delete, desc, func, insert, select, update

from ludoteca.card_sets.user_cards import SavedSet
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text, Words
from ludoteca.services.errors import NoSuchSet
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.translation import spelt_as_before
from ludoteca.storage.database import transaction
from ludoteca.storage.picture_access import pictures_for, pictures_named
from ludoteca.storage.schema import card_sets, pictures, shared_sets
from ludoteca.storage.set_history import save_sheet
from ludoteca.storage.shared_sets import delete_sets, shared_with, source_of

MOST_SETS: Final = 20
# Of the kept sets with their pictures.
MOST_BYTES: Final = 100_000_000
DRAFT_LIFE: Final = timedelta(days=1)


@dataclass(frozen=True)
class Draft:
    saved: SavedSet
    sheet: Sheet
    # What the check noted of the files, which are not kept.
    notes: Sequence[Json]


class SetStore:
    def __init__(self, engine: Engine, token_hash: str) -> None:
        self._engine = engine
        self._token_hash = token_hash
        self._mine = card_sets.c.token_hash == token_hash
        self._kept = self._mine & card_sets.c.kept
        self._readable = self._kept | shared_with(token_hash)

    def all(self, game: str | None = None) -> list[SavedSet]:
        """Its own and then those that are shared with it, the latest first. No two have one name."""
        query = select(*card_sets.c["id", "game", "name"], self._mine.label("own")).where(self._readable)
        with transaction(self._engine) as connection:
            rows = connection.execute(query.order_by(desc("own"), card_sets.c.saved_at.desc())).all()
        found: list[SavedSet] = []
        for row in (row for row in rows if game in (None, row.game)):
            taken = [other.name for other in found if other.game == row.game]
            found.append(SavedSet(row.id, row.game, _numbered(row.name, taken), row.own))
        return found

    def names(self, game: str) -> dict[str, str]:
        """By id."""
        return {saved.id: saved.name for saved in self.all(game)}

    def find(self, set_id: str) -> tuple[SavedSet, Sheet]:
        with transaction(self._engine) as connection:
            row = self._row(connection, set_id)
        saved = SavedSet(row.id, row.game, row.name, row.token_hash == self._token_hash)
        return saved, Sheet.from_dict(row.sheet)

    def related(self, set_id: str) -> list[str]:
        both = card_sets.outerjoin(shared_sets, shared_sets.c.set_id == card_sets.c.id)
        with transaction(self._engine) as connection:
            source = source_of(connection, set_id)
            digest = connection.scalar(select(shared_sets.c.digest).where(shared_sets.c.set_id == set_id))
            query = select(card_sets.c.id, *shared_sets.c["digest", "version"]).select_from(both)
            is_related = card_sets.c.id.in_([set_id, source]) | (shared_sets.c.source_id == source)
            rows = connection.execute(query.where(self._readable, is_related)).all()
        closest = sorted(rows, key=lambda row: (row.id != set_id, row.digest != digest, row.version == 0))
        return [row.id for row in closest]

    def former_names(self, set_id: str) -> dict[str, Words]:
        with transaction(self._engine) as connection:
            names = connection.scalar(
                select(shared_sets.c.former_names).where(shared_sets.c.set_id == set_id)
            )
        return {card: Words(name) for card, name in (names or {}).items()}

    def pictures_of(self, set_id: str) -> dict[str, bytes]:
        """Those that its cards have now."""
        with transaction(self._engine) as connection:
            return pictures_for(connection, self._token_hash, self._row(connection, set_id).sheet)

    def picture(self, name: str) -> bytes | None:
        """From this browser's own sets and drafts only."""
        query = select(pictures.c.content).join(card_sets).where(self._mine, pictures.c.name == name)
        with transaction(self._engine) as connection:
            return connection.execute(query.limit(1)).scalar()

    def picture_sizes(self) -> dict[str, int]:
        """Of all that `picture` finds, in bytes by name."""
        query = select(pictures.c.name, func.length(pictures.c.content)).join(card_sets).where(self._mine)
        with transaction(self._engine) as connection:
            return {row[0]: row[1] for row in connection.execute(query)}

    def add_draft(
        self, game: str, sheet: Sheet, files: Mapping[str, bytes], notes: Sequence[Json] = ()
    ) -> str:
        """It takes the place of this browser's last draft for that game."""
        stale = card_sets.c.saved_at < datetime.now(UTC) - DRAFT_LIFE
        forgotten = (self._mine & (card_sets.c.game == game)) | stale
        with transaction(self._engine) as connection:
            connection.execute(delete(card_sets).where(~card_sets.c.kept, forgotten))
            return self._insert_draft(connection, game, sheet.to_dict() | {"notes": list(notes)}, files)

    def take_in(self, saved: SavedSet, sheet: Sheet) -> str:
        for set_id in self.names(saved.game):
            if self.find(set_id)[1].to_dict() == sheet.to_dict():
                return set_id
        return self.add(saved.game, saved.name, sheet, {})

    def add(self, game: str, name: str, sheet: Sheet, files: Mapping[str, bytes]) -> str:
        """A set that is kept at once."""
        with transaction(self._engine) as connection:
            set_id = self._insert_draft(connection, game, sheet.to_dict(), files)
            self._keep(connection, set_id, name)
        return set_id

    def draft(self, draft_id: str) -> Draft | None:
        query = select(card_sets).where(self._mine, ~card_sets.c.kept, card_sets.c.id == draft_id)
        with transaction(self._engine) as connection:
            row = connection.execute(query).first()
        if row is None:
            return None
        return Draft(
            SavedSet(row.id, row.game, row.name), Sheet.from_dict(row.sheet), row.sheet.get("notes", [])
        )

    def keep(self, set_id: str, name: str) -> None:
        """Keeps a draft, or renames a set."""
        with transaction(self._engine) as connection:
            self._keep(connection, set_id, name)

    def replace(self, set_id: str, draft_id: str, name: str = "") -> None:
        """The draft's cards take the place of the set's, and its decks stay. Asking twice is no fault."""
        with transaction(self._engine) as connection:
            self._touch(connection, set_id)
            is_draft = self._mine & (card_sets.c.id == draft_id) & ~card_sets.c.kept
            draft = connection.execute(select(card_sets).where(is_draft)).first()
            old = self._row(connection, set_id)
            if old.sheet.get("from_draft") == draft_id:
                return
            if draft is None or draft.game != old.game:
                raise NoSuchSet
            # The old photos stay in the history, but a version that is no larger is never refused.
            grows = _size(connection, draft) > _size(connection, old)
            self._touch(connection, set_id, name=self._unused(connection, set_id, name or old.name))
            held = connection.scalars(select(pictures.c.name).where(pictures.c.set_id == set_id)).all()
            new = update(pictures).where(pictures.c.set_id == draft_id, pictures.c.name.not_in(held))
            connection.execute(new.values(set_id=set_id))
            connection.execute(delete(card_sets).where(is_draft))
            vocabulary = spec_of(old.game).card_sheet.VOCABULARY
            sheet = spelt_as_before(Sheet.from_dict(draft.sheet), Sheet.from_dict(old.sheet), vocabulary)
            save_sheet(connection, set_id, sheet.to_dict() | {"from_draft": draft_id}, "upload")
            if grows:
                self._refuse_growth_past_limit(connection, 0)

    def change_ready_decks(self, set_id: str, change: Callable[[Sheet], Sheet]) -> None:
        """`change` gets the sheet as it is, while every other writer waits."""
        with transaction(self._engine) as connection:
            self._touch(connection, set_id)
            old = self._row(connection, set_id).sheet
            if (new := old | change(Sheet.from_dict(old)).to_dict()) != old:
                save_sheet(connection, set_id, new, "decks")

    def remove(self, set_id: str) -> None:
        """With its pictures and its owner's decks. It is no longer shared."""
        with transaction(self._engine) as connection:
            delete_sets(connection, self._mine & (card_sets.c.id == set_id))

    def _row(self, connection: Connection, set_id: str) -> Row[Any]:
        row = connection.execute(select(card_sets).where(self._readable, card_sets.c.id == set_id)).first()
        if row is None:
            raise NoSuchSet
        return row

    def _insert_draft(
        self, connection: Connection, game: str, sheet: Json, files: Mapping[str, bytes]
    ) -> str:
        set_id = secrets.token_hex(8)
        row = {"id": set_id, "token_hash": self._token_hash, "game": game, "name": sheet["name"]}
        connection.execute(
            insert(card_sets), row | {"sheet": sheet, "kept": False, "saved_at": datetime.now(UTC)}
        )
        for name, content in files.items():
            connection.execute(insert(pictures), {"set_id": set_id, "name": name, "content": content})
        return set_id

    def _keep(self, connection: Connection, set_id: str, name: str) -> None:
        self._touch(connection, set_id)
        before = self._bytes_kept(connection)
        self._touch(connection, set_id, name=self._unused(connection, set_id, name), kept=True)
        if connection.execute(select(func.count()).where(self._kept)).scalar_one() > MOST_SETS:
            raise BadSetting(Text("You can keep {n} card sets. Delete one first.", n=MOST_SETS))
        self._refuse_growth_past_limit(connection, before)

    def _touch(self, connection: Connection, set_id: str, **changes: object) -> None:
        """Call it first: SQLite waits for its turn only in a transaction that begins by writing."""
        change = update(card_sets).where(self._mine, card_sets.c.id == set_id)
        if not connection.execute(change, changes | {"saved_at": datetime.now(UTC)}).rowcount:
            raise NoSuchSet

    def _unused(self, connection: Connection, set_id: str, name: str) -> str:
        """Numbered if another set of the same game has it."""
        game = connection.execute(select(card_sets.c.game).where(card_sets.c.id == set_id)).scalar_one()
        others = select(card_sets.c.name).where(
            self._kept, card_sets.c.game == game, card_sets.c.id != set_id
        )
        return _numbered(name, connection.scalars(others))

    def _bytes_kept(self, connection: Connection) -> int:
        # JSON is stored in ASCII, so its characters are its bytes.
        sheets = select(func.sum(func.length(cast(card_sets.c.sheet, String))))
        files = select(func.sum(func.length(pictures.c.content))).select_from(pictures.join(card_sets))
        return sum(connection.scalar(query.where(self._kept)) or 0 for query in (sheets, files))

    def _refuse_growth_past_limit(self, connection: Connection, before: int) -> None:
        if self._bytes_kept(connection) > max(before, MOST_BYTES):
            raise BadSetting(
                Text(
                    "Your card sets may take {limit} MB in all. Delete one first.", limit=MOST_BYTES // 10**6
                )
            )


def _size(connection: Connection, row: Row[Any]) -> int:
    """Of a set's cells, and the pictures that they name."""
    named = (pictures.c.set_id == row.id) & pictures.c.name.in_(pictures_named(row.sheet))
    files = connection.scalar(select(func.sum(func.length(pictures.c.content))).where(named))
    return len(str(row.sheet["rows"])) + (files or 0)


def _numbered(name: str, others: Iterable[str]) -> str:
    taken = {other.casefold() for other in others}
    names = itertools.chain([name], (f"{name} ({number})" for number in itertools.count(2)))
    return next(each for each in names if each.casefold() not in taken)
