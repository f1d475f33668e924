"""Format 3: people who play together, on any number of servers."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("tables", sa.Column("arrangement", sa.JSON, nullable=False, server_default="{}"))
    op.add_column("tables", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.create_index("ix_tables_played_at", "tables", ["played_at"])
    op.add_column("seats", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("seats", sa.Column("stand_in", sa.String(8), nullable=False, server_default=""))
    op.add_column("entries", sa.Column("made_at", sa.Double, nullable=False, server_default="0"))
    op.create_table(
        "codes",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(8), nullable=False),
        sa.Column("target", sa.Text, nullable=False, index=True),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )
    op.create_table(
        "servers",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "attendance",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("server_id", sa.String(32), primary_key=True, index=True),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seats", sa.JSON, nullable=False),
        sa.Column("spectators", sa.Integer, nullable=False),
    )
