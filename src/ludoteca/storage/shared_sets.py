"""The sets that others read: a set as its designer last published it, or as a room plays it.

Each is a row of `card_sets` with no owner, so that decks, pictures and tables refer to it as to any set.
"""

import hashlib
import json
from datetime import UTC, datetime
from typing import Final

from sqlalchemy import ColumnElement, Connection, Engine, delete, func, select, update

from ludoteca.core.events import Json
from ludoteca.services.errors import NoSuchSet
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.picture_access import pictures_in_play, pictures_named
from ludoteca.storage.schema import (
    NO_OWNER,
    card_sets,
    decks,
    members,
    pictures,
    rooms,
    set_readers,
    shared_sets,
)

IS_PUBLISHED: Final = shared_sets.c.version > 0


def digest_of(sheet: Json) -> str:
    return hashlib.sha256(json.dumps(sheet["rows"], sort_keys=True).encode()).hexdigest()


def shared_with(token_hash: str) -> ColumnElement[bool]:
    """A room's set is left out where it would only clutter the lists, unless the browser has a deck in it."""
    read = select(set_readers.c.set_id).where(set_readers.c.token_hash == token_hash)
    other = shared_sets.alias()
    is_read_anyway = shared_sets.c.digest.in_(select(other.c.digest).where(other.c.set_id.in_(read)))
    has_a_deck = shared_sets.c.set_id.in_(select(decks.c.set_id).where(decks.c.token_hash == token_hash))
    of_rooms = (
        select(shared_sets.c.set_id)
        .join(rooms, rooms.c.shared_set_id == shared_sets.c.set_id)
        .join(members)
        .where(members.c.token_hash == token_hash, ~members.c.removed)
        .where(has_a_deck | ~(rooms.c.over | is_read_anyway))
    )
    return card_sets.c.id.in_(read.union(of_rooms))


def source_of(connection: Connection, set_id: str) -> str:
    """The set that its designer edits, which may be this one."""
    return connection.scalar(select(shared_sets.c.source_id).where(shared_sets.c.set_id == set_id)) or set_id


def store_copy(connection: Connection, set_id: str, source_id: str, sheet: Json, **facts: object) -> None:
    """Under the name that the set `source_id` has now. `facts` are columns of `shared_sets`."""
    source = connection.execute(
        select(*card_sets.c["game", "name"]).where(card_sets.c.id == source_id)
    ).first()
    if source is None:
        raise NoSuchSet
    copy = {"name": source.name, "sheet": sheet, "saved_at": datetime.now(UTC)}
    new = {"id": set_id, "token_hash": NO_OWNER, "game": source.game, "kept": True}
    adding = insert_for(connection.engine, card_sets).values(new | copy)
    connection.execute(adding.on_conflict_do_update(index_elements=["id"], set_=copy))
    facts |= {"source_id": source_of(connection, source_id), "digest": digest_of(sheet)}
    adding = insert_for(connection.engine, shared_sets).values(set_id=set_id, **facts)
    connection.execute(adding.on_conflict_do_update(index_elements=["set_id"], set_=facts))


def share_with_room(connection: Connection, source_id: str, sheet: Json) -> str:
    """Gives the copy's id. Rooms with the same cards have one copy, so that decks go from room to room."""
    key = f"{source_of(connection, source_id)} {digest_of(sheet)}"
    set_id = hashlib.sha256(key.encode()).hexdigest()[:16]
    store_copy(connection, set_id, source_id, sheet, version=0, former_names={})
    return set_id


def withdraw(connection: Connection, set_id: str) -> None:
    """Nothing is left of it but what running games show, and an empty row for the decks that others built."""
    emptied = {"name": "", "sheet": {"name": "", "rows": []}}
    connection.execute(update(card_sets).where(card_sets.c.id == set_id), emptied)
    connection.execute(
        update(shared_sets).where(shared_sets.c.set_id == set_id),
        {"code": None, "digest": None, "former_names": {}},
    )
    connection.execute(delete(set_readers).where(set_readers.c.set_id == set_id))
    delete_unused_pictures(connection, set_id)
    _delete_unused_rows(connection)


def withdraw_from_room(connection: Connection, set_id: str) -> None:
    """For a room that is gone."""
    if not connection.scalar(select(func.count()).where(rooms.c.shared_set_id == set_id)):
        withdraw(connection, set_id)


def delete_sets(connection: Connection, which: ColumnElement[bool]) -> None:
    """With their owners' decks, and all that was published of them. Readers keep their decks."""
    sources = select(card_sets.c.id).where(which)
    published = update(shared_sets).where(shared_sets.c.source_id.in_(sources), IS_PUBLISHED)
    for set_id in connection.scalars(published.values(code=None).returning(shared_sets.c.set_id)).all():
        connection.execute(delete(pictures).where(pictures.c.set_id == set_id))
        withdraw(connection, set_id)
    connection.execute(delete(card_sets).where(which))


def delete_unused_pictures(connection: Connection, set_id: str) -> None:
    sheet = connection.execute(select(card_sets.c.sheet).where(card_sets.c.id == set_id)).scalar_one()
    used = pictures_named(sheet) | pictures_in_play(connection, set_id)
    connection.execute(delete(pictures).where(pictures.c.set_id == set_id, pictures.c.name.not_in(used)))


def sweep_shared_sets(engine: Engine) -> None:
    """Deletes what was kept for games that have ended since, and for decks that are gone."""
    with transaction(engine) as connection:
        query = select(shared_sets.c.set_id).where(shared_sets.c.set_id.in_(select(pictures.c.set_id)))
        with_pictures = connection.scalars(query).all()
    for set_id in with_pictures:
        with transaction(engine) as connection:
            # Writing first waits for a version that is being published.
            if connection.execute(update(card_sets).where(card_sets.c.id == set_id), {"kept": True}).rowcount:
                delete_unused_pictures(connection, set_id)
    with transaction(engine) as connection:
        _delete_unused_rows(connection)


def _delete_unused_rows(connection: Connection) -> None:
    withdrawn = select(shared_sets.c.set_id).where(shared_sets.c.digest.is_(None))
    users = (select(each.c.set_id).where(each.c.set_id == card_sets.c.id) for each in (decks, pictures))
    unused = (~user.exists() for user in users)
    connection.execute(delete(card_sets).where(card_sets.c.id.in_(withdrawn), *unused))
