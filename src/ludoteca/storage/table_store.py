"""Tables in the database. Each method is one transaction, and tells the other servers as it commits."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields
from datetime import UTC, datetime
from typing import Final

from sqlalchemy import Connection, Engine, Text, bindparam, cast, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from ludoteca.core.entry import Entry
from ludoteca.core.events import Event, Json
from ludoteca.core.match import Match
from ludoteca.play.errors import NoSuchTable, Overtaken
from ludoteca.play.saved import SavedTable, TableChanges
from ludoteca.play.seats import Seat
from ludoteca.play.store import Addition
from ludoteca.play.table_config import TableConfig
from ludoteca.storage.database import transaction
from ludoteca.storage.pg_notify import announce
from ludoteca.storage.progress_store import add_results
from ludoteca.storage.schema import card_sheets, codes, entries, seats, tables
from ludoteca.storage.setups import delete_with_sheets, store_setup

# Built once, since building a statement costs more than running it.
_ADD_ENTRIES: Final = insert(entries)
_NOTE_PROGRESS: Final = update(tables).where(tables.c.id == bindparam("of"))
# JSON is read as text, since most of it never needs parsing.
_DEAL: Final = (
    select(
        *tables.c["game", "rules_version", "seed", "opening", "revision"],
        cast(tables.c.setup, Text).label("setup_text"),
        cast(card_sheets.c.sheet, Text).label("sheet"),
    )
    .join_from(tables, card_sheets)
    .where(tables.c.id == bindparam("of"))
)
_LATER_ENTRIES: Final = (
    select(
        *entries.c["seat", "action", "move"], cast(entries.c.events, Text), *entries.c["checksum", "made_at"]
    )
    .where(entries.c.table_id == bindparam("of"), entries.c.number > bindparam("known"))
    .order_by(entries.c.number)
)
_SEATING: Final = (
    select(tables.c.arrangement, tables.c.revision, seats)
    .join_from(tables, seats)
    .where(tables.c.id == bindparam("of"))
    .order_by(seats.c.seat)
)


class TableStore:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.server_id = secrets.token_hex(8)

    def close(self) -> None:
        self.engine.dispose()

    def create(self, table_id: str, match: Match, config: TableConfig) -> None:
        """Raises `Overtaken` if there is such a table."""
        row = {"id": table_id, "game": match.game.name, "arrangement": _settings(config)}
        seated = [{"table_id": table_id, "seat": n, **vars(seat)} for n, seat in enumerate(config.seats)]
        with transaction(self.engine) as connection:
            row |= _deal(connection, match, config) | _progress(match)
            try:
                connection.execute(insert(tables), row)
            except IntegrityError:
                raise Overtaken("The table exists.") from None
            connection.execute(insert(seats), seated)
            if match.entries:
                _add(connection, [Addition(table_id, match, 0, time.time())])

    def append(self, additions: Sequence[Addition]) -> None:
        """All of them or none. Raises `Overtaken` if one of the entries' numbers is taken."""
        with transaction(self.engine) as connection:
            # In one order on every server, so that two cannot wait for each other.
            _add(connection, sorted(additions, key=lambda addition: addition.table_id))
            announce(connection, self.server_id, "table", [addition.table_id for addition in additions])

    def reconfigure(self, table_id: str, revision: int, new: TableConfig, dealt: Match | None = None) -> None:
        """Raises `Overtaken` unless the table is at `revision`. `dealt` replaces a game not yet begun."""
        change = {"arrangement": _settings(new), "revision": revision + 1}
        current = update(tables).where(tables.c.id == table_id, tables.c.revision == revision)
        with transaction(self.engine) as connection:
            if dealt:
                change |= _deal(connection, dealt, new)
            if not connection.execute(current, change).rowcount:
                raise Overtaken("The table has been reconfigured.")
            for number, seat in enumerate(new.seats):
                connection.execute(
                    update(seats).where(seats.c.table_id == table_id, seats.c.seat == number), vars(seat)
                )
            announce(connection, self.server_id, "table", [table_id])

    def reconfigure_stored(self, table_id: str, change: Callable[[TableConfig], TableConfig]) -> TableConfig:
        """For a table that need not be open."""
        while True:
            stored = self.changes(table_id, 0)
            with suppress(Overtaken):
                self.reconfigure(table_id, stored.revision, new := change(stored.config))
                return new

    def remove(self, table_ids: Sequence[str]) -> None:
        with transaction(self.engine) as connection:
            delete_with_sheets(connection, tables, tables.c.id.in_(table_ids))
            connection.execute(delete(codes).where(codes.c.target.in_(table_ids)))
            announce(connection, self.server_id, "table", table_ids)

    def load(self, table_id: str) -> SavedTable:
        with transaction(self.engine) as connection:
            while True:
                deal = connection.execute(_DEAL, {"of": table_id}).first()
                if deal is None:
                    raise NoSuchTable
                changes = _changes(connection, table_id, 0)
                # Someone who joins between the two reads may have brought a deck.
                if changes.revision == deal.revision:
                    break
        return SavedTable(
            **vars(changes),
            game=deal.game,
            rules_version=deal.rules_version,
            seed=int(deal.seed),
            setup_text=deal.setup_text,
            sheet_text=deal.sheet,
            opening=tuple(map(Event.from_dict, deal.opening)),
        )

    def changes(self, table_id: str, entries_known: int) -> TableChanges:
        with transaction(self.engine) as connection:
            return _changes(connection, table_id, entries_known)


def _add(connection: Connection, additions: Sequence[Addition]) -> None:
    rows = [
        {
            "table_id": addition.table_id,
            "number": number,
            "seat": entry.seat,
            "action": entry.action,
            "move": entry.move,
            "events": [event.to_dict() for event in entry.events],
            "checksum": entry.checksum,
            "made_at": addition.made_at,
        }
        for addition in additions
        for number, entry in enumerate(addition.match.entries[addition.stored :], addition.stored + 1)
    ]
    try:
        connection.execute(_ADD_ENTRIES, rows)
    except IntegrityError:
        raise Overtaken("Another writer has stored that entry.") from None
    if moved_on := [each for each in additions if each.new_turn or each.match.state.ending is not None]:
        connection.execute(
            _NOTE_PROGRESS, [_progress(each.match) | {"of": each.table_id} for each in moved_on]
        )
    for addition in moved_on:
        table_id, state = addition.table_id, addition.match.state
        if state.ending is not None:
            connection.execute(delete(codes).where(codes.c.target == table_id))
            for seat, score in enumerate(state.scores()):
                scored = update(seats).where(seats.c.table_id == table_id, seats.c.seat == seat)
                connection.execute(scored, {"score": score})
            add_results(connection, addition)


def _changes(connection: Connection, table_id: str, entries_known: int) -> TableChanges:
    """The entries are read first, so that they never belong to a later configuration than the one given."""
    played = connection.execute(_LATER_ENTRIES, {"of": table_id, "known": entries_known}).all()
    seated = connection.execute(_SEATING, {"of": table_id}).all()
    if not seated:
        raise NoSuchTable
    people = tuple(Seat(row.token_hash, row.bot, row.name, row.stand_in) for row in seated)
    return TableChanges(
        TableConfig(people, **seated[0].arrangement),
        seated[0].revision,
        tuple([Entry(*row[:-1]) for row in played]),
        max([made_at for _seat, action, *_, made_at in played if action in ("move", "undo")], default=0),
    )


def _settings(config: TableConfig) -> Json:
    return {each.name: getattr(config, each.name) for each in fields(config) if each.name != "seats"}


def _deal(connection: Connection, match: Match, config: TableConfig) -> Json:
    people = [seat.token_hash for seat in config.seats if seat.token_hash]
    return store_setup(connection, match.game.setup(), people) | {
        "rules_version": match.game.rules_version,
        "seed": str(match.seed),
        "opening": [event.to_dict() for event in match.opening],
    }


def _progress(match: Match) -> Json:
    return {"turn": match.state.turn, "ending": match.state.ending, "played_at": datetime.now(UTC)}
