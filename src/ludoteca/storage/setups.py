"""The setups of tables and rooms. Their card sheet is stored once, however many of them use it."""

import hashlib
import json
from collections.abc import Collection
from typing import Final

from sqlalchemy import ColumnElement, Connection, Table, delete, false, func, select, union

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.storage.database import insert_for
from ludoteca.storage.picture_access import set_with_pictures
from ludoteca.storage.schema import card_sheets, rooms, seats, tables

MOST_MEGABYTES: Final = 50


def store_setup(connection: Connection, setup: Json, token_hashes: Collection[str]) -> Json:
    """Stores its sheet, and gives the columns for the table or room that these browsers are setting up."""
    sheet = setup["cards"]
    text = json.dumps(sheet).encode()
    digest = hashlib.sha256(text).hexdigest()
    new = insert_for(connection.engine, card_sheets).values(digest=digest, size=len(text), sheet=sheet)
    # This changes no row, but locks it, so that nobody deletes the sheet before the table refers to it.
    locking = new.on_conflict_do_update(index_elements=["digest"], set_={"size": 0}, where=false())
    is_new = connection.execute(locking.returning(card_sheets.c.digest)).first() is not None
    if is_new and _bytes_in_use(connection, token_hashes) + len(text) > MOST_MEGABYTES * 10**6:
        raise BadSetting(
            Text(
                "Your games and rooms would hold more than {n} MB of different card sets. "
                "Choose cards that you have played with before.",
                n=MOST_MEGABYTES,
            )
        )
    return {
        "setup": {key: value for key, value in setup.items() if key != "cards"},
        "sheet_digest": digest,
        "set_id": set_with_pictures(connection, sheet, token_hashes),
    }


def delete_with_sheets(connection: Connection, table: Table, which: ColumnElement[bool]) -> None:
    """Deletes these tables or rooms, and the sheets that nothing else uses."""
    freed = connection.scalars(delete(table).where(which).returning(table.c.sheet_digest)).all()
    these = card_sheets.c.digest.in_(set(freed))
    # Waits for tables that are being created, so that the next statement sees them.
    connection.execute(select(card_sheets.c.digest).where(these).order_by("digest").with_for_update())
    users = (select(each.c.id).where(each.c.sheet_digest == card_sheets.c.digest) for each in (tables, rooms))
    connection.execute(delete(card_sheets).where(these, *(~user.exists() for user in users)))


def _bytes_in_use(connection: Connection, token_hashes: Collection[str]) -> int:
    in_use = union(
        select(tables.c.sheet_digest).join(seats).where(seats.c.token_hash.in_(token_hashes)),
        select(rooms.c.sheet_digest).where(rooms.c.host_hash.in_(token_hashes)),
    )
    return (
        connection.scalar(select(func.sum(card_sheets.c.size)).where(card_sheets.c.digest.in_(in_use))) or 0
    )
