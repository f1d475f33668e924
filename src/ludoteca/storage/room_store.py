"""Rooms in the database. Each method is one transaction."""

import copy
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final

from pydantic import TypeAdapter
from sqlalchemy import Connection, Engine, delete, func, insert, select, union, update

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.rooms.errors import NoSuchRoom
from ludoteca.rooms.room import Member, Room
from ludoteca.storage.database import transaction
from ludoteca.storage.listings import select_rooms
from ludoteca.storage.schema import card_sheets, members, rooms, tables
from ludoteca.storage.setups import delete_with_sheets, store_setup
from ludoteca.storage.shared_sets import share_with_room, withdraw_from_room

MOST_HOSTED: Final = 20
MOST_LISTED: Final = 30

_ROOM: Final = TypeAdapter(Room)
_COLUMNS: Final = ("id", "host_hash", "over", "revision")
_MEMBER_COLUMNS: Final = [column for column in members.c if column.name != "room_id"]


@dataclass(frozen=True)
class RoomSummary:
    id: str
    game: str
    hosting: bool
    over: bool
    active_at: datetime


class RoomStore:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def create(self, room: Room, setup: Json, shares: str | None = None) -> None:
        """`shares` is the id of the set that the cards are from, if the players may build decks with them."""
        hosted = select(func.count()).where(rooms.c.host_hash == room.host_hash, ~rooms.c.over)
        row = _row(room) | {"game": room.settings.game, "active_at": datetime.now(UTC)}
        with transaction(self._engine) as connection:
            row |= store_setup(connection, setup, [room.host_hash])
            row["shared_set_id"] = shares and share_with_room(connection, shares, setup["cards"])
            connection.execute(insert(rooms), row)
            if connection.execute(hosted).scalar_one() > MOST_HOSTED:
                raise BadSetting(Text("You have {n} rooms open. End one first.", n=MOST_HOSTED))

    def load(self, room_id: str) -> Room:
        with transaction(self._engine) as connection:
            return _load(connection, room_id)

    def setup(self, room_id: str) -> Json:
        query = select(rooms.c.setup, card_sheets.c.sheet).join(card_sheets).where(rooms.c.id == room_id)
        with transaction(self._engine) as connection:
            row = connection.execute(query).first()
        if row is None:
            raise NoSuchRoom
        return {**row.setup, "cards": row.sheet}

    def shared_set(self, room_id: str) -> str | None:
        with transaction(self._engine) as connection:
            return connection.execute(select(rooms.c.shared_set_id).where(rooms.c.id == room_id)).scalar()

    def change(self, room_id: str, edit: Callable[[Room], object]) -> Room:
        """`edit` changes the room in place, while every other writer waits. If it raises, nothing is kept."""
        this_room = update(rooms).where(rooms.c.id == room_id)
        with transaction(self._engine) as connection:
            # Writing first takes PostgreSQL's lock on the row, and SQLite's on the file.
            connection.execute(this_room, {"active_at": datetime.now(UTC)})
            room = _load(connection, room_id)
            row, before = _row(room), copy.deepcopy(room.members)
            edit(room)
            if (row, before) != (_row(room), room.members):
                room.revision += 1
                connection.execute(this_room, _row(room))
                _save_members(connection, room, before)
        return room

    def mark_seen(self, room_id: str, number: int) -> None:
        seen = update(members).where(members.c.room_id == room_id, members.c.number == number)
        with transaction(self._engine) as connection:
            connection.execute(seen, {"seen_at": time.time()})

    def summaries(self, token_hash: str) -> list[RoomSummary]:
        """The open ones first, and then the latest."""
        hosting = rooms.c.host_hash == token_hash
        joined = select(members.c.room_id).where(members.c.token_hash == token_hash, ~members.c.removed)
        query = (
            select(rooms.c.id, rooms.c.game, hosting, rooms.c.over, rooms.c.active_at)
            .where(rooms.c.id.in_(union(select(rooms.c.id).where(hosting), joined)))
            .order_by(rooms.c.over, rooms.c.active_at.desc())
            .limit(MOST_LISTED)
        )
        with transaction(self._engine) as connection:
            rows = connection.execute(query).all()
        # SQLite forgets the time zone.
        return [RoomSummary(*row[:4], row[4].replace(tzinfo=row[4].tzinfo or UTC)) for row in rows]

    def known_to(self, token_hash: str) -> list[str]:
        with transaction(self._engine) as connection:
            return list(connection.scalars(select_rooms(token_hash)))

    def idle(self, before: datetime) -> list[str]:
        with transaction(self._engine) as connection:
            return list(connection.scalars(select(rooms.c.id).where(rooms.c.active_at < before)))

    def open_ladders(self) -> list[str]:
        is_ladder = rooms.c.state["settings", "format"].as_string() == "ladder"
        with transaction(self._engine) as connection:
            return list(connection.scalars(select(rooms.c.id).where(~rooms.c.over, is_ladder)))

    def played_since(self, room: Room, moment: datetime) -> bool:
        ids = [room_table.table_id for _round, room_table in room.tables()]
        query = select(tables.c.id).where(tables.c.id.in_(ids), tables.c.played_at >= moment)
        with transaction(self._engine) as connection:
            return connection.execute(query).first() is not None

    def remove(self, room_id: str) -> None:
        shared = self.shared_set(room_id)
        with transaction(self._engine) as connection:
            delete_with_sheets(connection, rooms, rooms.c.id == room_id)
            if shared:
                withdraw_from_room(connection, shared)


def _load(connection: Connection, room_id: str) -> Room:
    query = select(rooms.c.state, *(rooms.c[name] for name in _COLUMNS)).where(rooms.c.id == room_id)
    row = connection.execute(query).first()
    if row is None:
        raise NoSuchRoom
    room = _ROOM.validate_python(row.state | dict(zip(_COLUMNS, row[1:], strict=True)))
    joined = select(*_MEMBER_COLUMNS).where(members.c.room_id == room_id).order_by(members.c.number)
    room.members = {member.number: Member(*member) for member in connection.execute(joined)}
    return room


def _row(room: Room) -> Json:
    state = _ROOM.dump_python(room, mode="json", exclude={*_COLUMNS, "members"})
    return {name: getattr(room, name) for name in _COLUMNS} | {"state": state}


def _save_members(connection: Connection, room: Room, before: dict[int, Member]) -> None:
    stale = [number for number, member in before.items() if room.members.get(number) != member]
    fresh = [member for number, member in room.members.items() if before.get(number) != member]
    if stale:
        connection.execute(delete(members).where(members.c.room_id == room.id, members.c.number.in_(stale)))
    if fresh:
        connection.execute(insert(members), [vars(member) | {"room_id": room.id} for member in fresh])
