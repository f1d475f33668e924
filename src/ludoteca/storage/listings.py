"""Finding tables and rooms in the database without replaying them."""

from datetime import UTC, datetime
from itertools import groupby

from sqlalchemy import ColumnElement, CompoundSelect, Engine, Select, func, select, union

from ludoteca.services.tables import Attempt, Summary
from ludoteca.storage.database import transaction
from ludoteca.storage.schema import members, rooms, seats, tables


def games_of(engine: Engine, token_hash: str, *, over: bool, most: int) -> list[Summary]:
    """The latest first. Exercises are no part of them."""
    latest = (
        select(tables.c.id, tables.c.game, tables.c.turn, tables.c.played_at)
        .where(tables.c.id.in_(select(seats.c.table_id).where(seats.c.token_hash == token_hash)))
        .where(tables.c.ending.is_not(None) if over else tables.c.ending.is_(None))
        .where(_setting("exercise") == "")
        .order_by(tables.c.played_at.desc())
        .limit(most)
        .subquery()
    )
    query = select(latest, seats).join(seats, seats.c.table_id == latest.c.id)
    with transaction(engine) as connection:
        rows = connection.execute(query.order_by(latest.c.played_at.desc(), latest.c.id, seats.c.seat)).all()
    found = []
    for (table_id, game, turn, played_at), group in groupby(rows, lambda row: row[:4]):
        seated = list(group)
        scores = {seat.score for seat in seated if seat.token_hash == token_hash}
        found.append(
            Summary(
                table_id,
                game,
                turn,
                # SQLite forgets the time zone.
                played_at if played_at.tzinfo else played_at.replace(tzinfo=UTC),
                over,
                score=scores.pop() if len(scores) == 1 else None,
                waiting=any(seat.token_hash is None and seat.bot is None for seat in seated),
                others=tuple(seat.name for seat in seated if seat.name and seat.token_hash != token_hash),
            )
        )
    return found


def attempts_of(engine: Engine, token_hash: str, day: str) -> list[Attempt]:
    """Every exercise, and the deals of that day."""
    exercise, its_day = _setting("exercise"), _setting("day")
    query = (
        select(tables.c.id, tables.c.game, exercise, its_day, tables.c.ending, seats.c.score)
        .join_from(tables, seats)
        .where(seats.c.token_hash == token_hash, (exercise != "") | (its_day == day))
        .order_by(tables.c.played_at.desc())
    )
    with transaction(engine) as connection:
        rows = connection.execute(query).all()
    return [Attempt(*row[:4], over=row.ending is not None, won=row.score == 1) for row in rows]


def _setting(name: str) -> ColumnElement[str]:
    return func.coalesce(tables.c.arrangement[name].as_string(), "")


def select_tables(token_hash: str) -> Select[str]:
    """The ids of those where the browser has a seat."""
    return select(seats.c.table_id).where(seats.c.token_hash == token_hash).distinct()


def select_rooms(token_hash: str) -> CompoundSelect[str]:
    """The ids of those that the browser hosts or has joined."""
    hosted = select(rooms.c.id).where(rooms.c.host_hash == token_hash)
    return union(hosted, select(members.c.room_id).where(members.c.token_hash == token_hash))


def tables_of(engine: Engine, token_hash: str) -> list[str]:
    with transaction(engine) as connection:
        return list(connection.scalars(select_tables(token_hash)))


def tables_in_room(engine: Engine, room_id: str, token_hash: str | None = None) -> list[str]:
    """All of them or one browser's, with those that a ladder no longer lists."""
    query = select(tables.c.id).where(_setting("room") == room_id)
    if token_hash:
        query = query.where(tables.c.id.in_(select_tables(token_hash)))
    with transaction(engine) as connection:
        return list(connection.scalars(query))


def count_tables(engine: Engine, token_hash: str) -> int:
    query = select(func.count()).select_from(select_tables(token_hash).subquery())
    with transaction(engine) as connection:
        return connection.execute(query).scalar_one()


def idle_tables(engine: Engine, before: datetime, *, over: bool, most: int) -> list[str]:
    ended = tables.c.ending.is_not(None) if over else tables.c.ending.is_(None)
    query = select(tables.c.id).where(ended, tables.c.played_at < before.astimezone(UTC)).limit(most)
    with transaction(engine) as connection:
        return list(connection.execute(query).scalars())
