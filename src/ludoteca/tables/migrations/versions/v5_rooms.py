"""Format 5: rooms and their members."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("host_hash", sa.String(64), nullable=False, index=True),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("active_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )
    op.create_table(
        "room_members",
        sa.Column("room_id", sa.String(32), sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token_hash", sa.String(64), index=True),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.Column("deck_choice", sa.Text, nullable=False),
        sa.Column("deck", sa.JSON, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
