"""Format 7: a room's state names no game's terms, except in each outcome's `facts`."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    connection, rooms = (
        op.get_bind(),
        sa.table("rooms", sa.column("id", sa.String), sa.column("state", sa.JSON)),
    )
    for room_id in connection.scalars(sa.select(rooms.c.id)).all():
        state = connection.execute(sa.select(rooms.c.state).where(rooms.c.id == room_id)).scalar_one()
        for round in state["rounds"]:
            round["tables"] = [_upgraded(table) for table in round.pop("sittings")]
        connection.execute(rooms.update().where(rooms.c.id == room_id), {"state": state})


def _upgraded(table: dict[str, Any]) -> dict[str, Any]:
    table["applied"] = table.pop("obeyed")
    if table["settled_by"] == "bambini":
        table["settled_by"] = "tie_break"
    if outcome := table["outcome"]:
        facts = {name: outcome.pop(name) for name in ("children_safe", "encounters")}
        outcome["tie_breaks"] = outcome.pop("bambini")
        outcome["facts"] = {} if outcome["tie_breaks"] or outcome["ending"] == "void" else facts
    return table
