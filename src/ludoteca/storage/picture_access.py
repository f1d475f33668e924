"""Who may see an own set's pictures: its owner, and those who play with it at a table or in a room.

Knowing a picture's name is never enough, since spectators and saved games get the names.
"""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, Engine, func, select, union

from ludoteca.core.events import Json
from ludoteca.storage.database import transaction
from ludoteca.storage.schema import card_sets, members, pictures, rooms, seats, tables


def picture_for(engine: Engine, token_hash: str, name: str) -> bytes | None:
    query = select(pictures.c.content).where(pictures.c.name == name, _seen_by([token_hash]))
    with transaction(engine) as connection:
        return connection.execute(query.limit(1)).scalar()


def set_with_pictures(connection: Connection, sheet: Json, token_hashes: Collection[str]) -> str | None:
    """Of the kept sets that one of these browsers may see, the one that has most of the sheet's pictures."""
    names = {row.get("picture", "") for row in sheet["rows"]}
    query = (
        select(pictures.c.set_id)
        .join(card_sets)
        .where(pictures.c.name.in_(names), card_sets.c.kept, _seen_by(token_hashes))
        .group_by(pictures.c.set_id)
        .order_by(func.count().desc(), pictures.c.set_id)
    )
    return connection.execute(query.limit(1)).scalar()


def _seen_by(token_hashes: Collection[str]) -> ColumnElement[bool]:
    joined = members.c.token_hash.in_(token_hashes) & ~members.c.removed
    return pictures.c.set_id.in_(
        union(
            select(card_sets.c.id).where(card_sets.c.token_hash.in_(token_hashes)),
            select(tables.c.set_id).join(seats).where(seats.c.token_hash.in_(token_hashes)),
            select(rooms.c.set_id).where(rooms.c.host_hash.in_(token_hashes)),
            select(rooms.c.set_id).join(members).where(joined),
        )
    )
