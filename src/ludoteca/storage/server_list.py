"""The database's list of running servers, and of who is at which table on each."""

from collections.abc import Collection, Mapping
from datetime import timedelta
from typing import Final

from sqlalchemy import Connection, Engine, delete, func, select, update
from sqlalchemy.dialects.postgresql import insert

from ludoteca.play.presence import Presence
from ludoteca.storage.database import transaction
from ludoteca.storage.pg_notify import announce
from ludoteca.storage.schema import attendance, servers

# A server that has been silent for this long has lost its leases.
LEASE_SECONDS: Final = 6.0


class ServerList:
    """Every time is the database's own, so the servers' clocks need not agree."""

    def __init__(self, engine: Engine, server_id: str) -> None:
        self._engine = engine
        self._id = server_id

    def renew(self) -> tuple[bool, list[str]]:
        """Whether this server was still on the list, and the tables of the servers that it strikes off."""
        with transaction(self._engine) as connection:
            renewal = update(servers).where(servers.c.id == self._id).values(seen_at=func.now())
            listed = bool(connection.execute(renewal).rowcount)
            if not listed:
                connection.execute(insert(servers).values(id=self._id, seen_at=func.now()))
        with transaction(self._engine) as connection:
            silent = servers.c.seen_at < func.now() - timedelta(seconds=LEASE_SECONDS)
            connection.execute(delete(servers).where(silent))
            return listed, self._clear_up(connection)

    def sign_out(self) -> None:
        with transaction(self._engine) as connection:
            connection.execute(delete(servers).where(servers.c.id == self._id))
            self._clear_up(connection)

    def report(self, presences: Mapping[str, Presence | None]) -> None:
        """`None` for a table that this server has closed."""
        closed = [table_id for table_id, presence in presences.items() if presence is None]
        rows = [
            {"table_id": table_id, "seats": sorted(presence.seats), "spectators": presence.spectators}
            for table_id, presence in presences.items()
            if presence is not None
        ]
        new = insert(attendance).values(server_id=self._id, since=func.now())
        counts = {"seats": new.excluded.seats, "spectators": new.excluded.spectators}
        with transaction(self._engine) as connection:
            mine = attendance.c.server_id == self._id
            connection.execute(delete(attendance).where(mine, attendance.c.table_id.in_(closed)))
            if rows:
                connection.execute(new.on_conflict_do_update(attendance.primary_key, set_=counts), rows)
            announce(connection, self._id, "presence", list(presences))

    def read(self, table_ids: Collection[str]) -> dict[str, tuple[Presence, bool]]:
        """For each table, who is at it on other servers, and whether this one holds its lease."""
        query = select(attendance).where(attendance.c.table_id.in_(table_ids))
        with transaction(self._engine) as connection:
            rows = connection.execute(query.order_by(attendance.c.since, attendance.c.server_id)).all()
        elsewhere = dict.fromkeys(table_ids, Presence())
        holders: dict[str, str] = {}
        for row in rows:
            holders.setdefault(row.table_id, row.server_id)
            if row.server_id != self._id:
                elsewhere[row.table_id] += Presence(frozenset(row.seats), row.spectators)
        return {
            table_id: (presence, holders.get(table_id) == self._id)
            for table_id, presence in elsewhere.items()
        }

    def _clear_up(self, connection: Connection) -> list[str]:
        orphans = delete(attendance).where(attendance.c.server_id.not_in(select(servers.c.id)))
        table_ids = list(connection.execute(orphans.returning(attendance.c.table_id)).scalars())
        announce(connection, self._id, "presence", table_ids)
        return table_ids
