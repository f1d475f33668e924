"""Format 6: the `cards` of a table's or a room's setup move to `card_sheets`, where each is stored once.

A table or a room also names the own set whose pictures it shows.
"""

import hashlib
import json

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    sheets = op.create_table(
        "card_sheets",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("sheet", sa.JSON, nullable=False),
    )
    connection, owners = op.get_bind(), _sets_by_picture()
    set_ids: dict[str, str | None] = {}
    for name in ("tables", "rooms"):
        # Alembic cannot add a foreign key on SQLite, which takes it only as part of a new column.
        op.execute(f"ALTER TABLE {name} ADD sheet_digest VARCHAR(64) REFERENCES card_sheets (digest)")
        op.create_index(f"ix_{name}_sheet_digest", name, ["sheet_digest"])
        op.add_column(name, sa.Column("set_id", sa.String(32)))
        plain = [sa.column(each, sa.String) for each in ("id", "sheet_digest", "set_id")]
        table = sa.table(name, sa.column("setup", sa.JSON), *plain)
        # One at a time, since a setup can take megabytes.
        for row_id in connection.scalars(sa.select(table.c.id)).all():
            setup = connection.execute(sa.select(table.c.setup).where(table.c.id == row_id)).scalar_one()
            sheet = setup.pop("cards")
            text = json.dumps(sheet).encode()
            if (digest := hashlib.sha256(text).hexdigest()) not in set_ids:
                connection.execute(sheets.insert(), {"digest": digest, "size": len(text), "sheet": sheet})
                holders = [each for row in sheet["rows"] for each in owners.get(row.get("picture"), ())]
                set_ids[digest] = max(set(holders), key=holders.count, default=None)
            change = {"setup": setup, "sheet_digest": digest, "set_id": set_ids[digest]}
            connection.execute(table.update().where(table.c.id == row_id), change)


def _sets_by_picture() -> dict[str, list[str]]:
    query = sa.text("SELECT pictures.name, set_id FROM pictures JOIN card_sets ON id = set_id WHERE kept")
    found: dict[str, list[str]] = {}
    for name, set_id in op.get_bind().execute(query):
        found.setdefault(name, []).append(set_id)
    return found
