"""Who may see a set's pictures: its owner or its readers, and those who play with it at a table or in a room.

Knowing a picture's name is never enough, since spectators and saved games get the names.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Engine, func, select, union

from ludoteca.core.events import Json
from ludoteca.storage.database import transaction
from ludoteca.storage.schema import (
    card_sets,
    card_sheets,
    members,
    pictures,
    rooms,
    seats,
    set_readers,
    tables,
)


def picture_for(engine: Engine, token_hash: str, name: str) -> bytes | None:
    query = select(pictures.c.content).where(pictures.c.name == name, _seen_by([token_hash]))
    with transaction(engine) as connection:
        return connection.execute(query.limit(1)).scalar()


def pictures_for(connection: Connection, token_hash: str, sheet: Json) -> dict[str, bytes]:
    """Those that the sheet names, as far as this browser may see them."""
    visible = select(pictures.c.name, pictures.c.set_id).where(
        pictures.c.name.in_(pictures_named(sheet)), _seen_by([token_hash])
    )
    # Each is read once, though many sets may hold it.
    holders = {row.name: row.set_id for row in connection.execute(visible)}
    found: dict[str, bytes] = {}
    for set_id in set(holders.values()):
        held = pictures.c.name.in_([name for name, holder in holders.items() if holder == set_id])
        query = select(pictures.c.name, pictures.c.content).where(pictures.c.set_id == set_id, held)
        found |= {row.name: row.content for row in connection.execute(query)}
    return found


def set_with_pictures(connection: Connection, sheet: Json, token_hashes: Collection[str]) -> str | None:
    """Of the kept sets that one of these browsers may see, the one that has most of the sheet's pictures."""
    query = (
        select(pictures.c.set_id)
        .join(card_sets)
        .where(pictures.c.name.in_(pictures_named(sheet)), card_sets.c.kept, _seen_by(token_hashes))
        .group_by(pictures.c.set_id)
        .order_by(func.count().desc(), pictures.c.set_id)
    )
    return connection.execute(query.limit(1)).scalar()


def pictures_in_play(connection: Connection, set_id: str) -> set[str]:
    """What running games and open rooms show of this set, which may have changed since they began."""
    in_play = union(
        select(tables.c.sheet_digest).where(tables.c.set_id == set_id, tables.c.ending.is_(None)),
        select(rooms.c.sheet_digest).where(rooms.c.set_id == set_id, ~rooms.c.over),
    )
    sheets = connection.scalars(select(card_sheets.c.sheet).where(card_sheets.c.digest.in_(in_play)))
    return {name for sheet in sheets for name in pictures_named(sheet)}


def pictures_named(sheet: Json) -> set[str]:
    return {row.get("picture", "") for row in sheet["rows"]}


def _seen_by(token_hashes: Collection[str]) -> ColumnElement[bool]:
    joined = members.c.token_hash.in_(token_hashes) & ~members.c.removed
    return pictures.c.set_id.in_(
        union(
            select(card_sets.c.id).where(card_sets.c.token_hash.in_(token_hashes)),
            select(set_readers.c.set_id).where(set_readers.c.token_hash.in_(token_hashes)),
            select(tables.c.set_id).join(seats).where(seats.c.token_hash.in_(token_hashes)),
            select(rooms.c.set_id).where(rooms.c.host_hash.in_(token_hashes)),
            select(rooms.c.set_id).join(members).where(joined),
        )
    )
