"""All that a browser keeps besides its games: handing it over, deleting it, and noticing that it is left."""

from collections.abc import Collection
from dataclasses import astuple, dataclass
from datetime import UTC, datetime, timedelta
from typing import Final

from sqlalchemy import (
    Column,
    DateTime,
    Engine,
    String,
    Table,
    delete,
    func,
    literal,
    select,
    update,
)

from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.listings import select_rooms, select_tables
from ludoteca.storage.recovery import recovery_codes
from ludoteca.storage.schema import NO_OWNER, card_sets, decks, metadata, progress, reviews, set_readers
from ludoteca.storage.set_store import DRAFT_LIFE
from ludoteca.storage.shared_sets import delete_sets, sweep_shared_sets

AT_ONCE: Final = 200

# Only of browsers that keep something, so that a mere visit leaves no trace.
last_visits: Final = Table(
    "last_visits",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("seen_at", DateTime(timezone=True), nullable=False, index=True),
)

# A deck's trial and a set's pictures go with it.
KEPT_IN: Final = (decks, card_sets, set_readers, reviews, progress, recovery_codes)


@dataclass(frozen=True)
class Counts:
    games: int
    decks: int
    sets: int
    rooms: int
    # Shared links, and saved games opened from a file.
    reviews: int
    # Those whose code it has entered.
    shared_sets: int = 0
    # Results, and all else in its `ProgressStore`.
    progress: int = 0

    def __bool__(self) -> bool:
        return any(astuple(self))


class UserData:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def count(self, token_hash: str) -> Counts:
        queries = (
            select(func.count()).select_from(select_tables(token_hash).subquery()),
            select(func.count()).where(decks.c.token_hash == token_hash),
            select(func.count()).where(card_sets.c.token_hash == token_hash, card_sets.c.kept),
            select(func.count()).select_from(select_rooms(token_hash).subquery()),
            select(func.count()).where(reviews.c.token_hash == token_hash),
            select(func.count()).where(set_readers.c.token_hash == token_hash),
            select(func.count()).where(progress.c.token_hash == token_hash),
        )
        with transaction(self._engine) as connection:
            return Counts(*(connection.execute(query).scalar_one() for query in queries))

    def have_met(self, one_hash: str, other_hash: str) -> bool:
        """At a table or in a room. Then they are two people, and one cannot hold both their places."""
        with transaction(self._engine) as connection:
            return any(
                set(connection.scalars(places(one_hash))) & set(connection.scalars(places(other_hash)))
                for places in (select_rooms, select_tables)
            )

    def hand_over(self, old_hash: str, new_hash: str) -> None:
        with transaction(self._engine) as connection:
            for table, key in ((set_readers, "set_id"), (progress, "key")):
                other = table.alias()
                in_both = table.c[key].in_(select(other.c[key]).where(other.c.token_hash == new_hash))
                connection.execute(delete(table).where(table.c.token_hash == old_hash, in_both))
            for table in (decks, card_sets, set_readers, reviews, progress):
                connection.execute(
                    update(table).where(table.c.token_hash == old_hash), {"token_hash": new_hash}
                )
            connection.execute(delete(last_visits).where(last_visits.c.token_hash == old_hash))

    def forget(self, *token_hashes: str) -> None:
        with transaction(self._engine) as connection:
            delete_sets(connection, card_sets.c.token_hash.in_(token_hashes))
            for table in (*KEPT_IN, last_visits):
                connection.execute(delete(table).where(table.c.token_hash.in_(token_hashes)))

    def note_visits(self, token_hashes: Collection[str]) -> None:
        now, ordered = datetime.now(UTC), sorted(token_hashes)
        outdated = update(last_visits).where(last_visits.c.seen_at < now - timedelta(days=1))
        for start in range(0, len(ordered), AT_ONCE):
            batch = last_visits.c.token_hash.in_(ordered[start : start + AT_ONCE])
            with transaction(self._engine) as connection:
                connection.execute(outdated.where(batch), {"seen_at": now})

    def sweep(self, unseen_since: datetime | None, opened_before: datetime | None) -> int:
        """Deletes what belongs to the browsers that have been away since then, and counts them.

        Saved games that were opened from a file before `opened_before` go too.
        """
        with transaction(self._engine) as connection:
            stale = card_sets.c.saved_at < datetime.now(UTC) - DRAFT_LIFE
            connection.execute(delete(card_sets).where(~card_sets.c.kept, stale))
            if opened_before is not None:
                stale = reviews.c.saved_at < opened_before
                connection.execute(delete(reviews).where(reviews.c.table_id.is_(None), stale))
        sweep_shared_sets(self._engine)
        if unseen_since is None:
            return 0
        self._begin_counting()
        swept, query = 0, select(last_visits.c.token_hash).where(last_visits.c.seen_at < unseen_since)
        while True:
            with transaction(self._engine) as connection:
                gone = connection.execute(query.limit(AT_ONCE)).scalars().all()
            if not gone:
                return swept
            self.forget(*gone)
            swept += len(gone)

    def _begin_counting(self) -> None:
        """An owner whose last visit is not known is taken to have been here today."""
        today = literal(datetime.now(UTC), last_visits.c.seen_at.type)
        for table in KEPT_IN:
            known = select(last_visits).where(last_visits.c.token_hash == table.c.token_hash).exists()
            owners = (
                select(table.c.token_hash, today).where(~known, table.c.token_hash != NO_OWNER).distinct()
            )
            new = insert_for(self._engine, last_visits).from_select(["token_hash", "seen_at"], owners)
            with transaction(self._engine) as connection:
                connection.execute(new.on_conflict_do_nothing())
