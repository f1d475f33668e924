"""Format 3: people who play together, in rooms too, on any number of servers."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _tables_for_several()
    _trials_and_recovery()
    _rooms()


def _tables_for_several() -> None:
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


def _trials_and_recovery() -> None:
    op.create_table(
        "trials",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column(
            "deck_id",
            sa.String(32),
            sa.ForeignKey("decks.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        sa.Column("report", sa.JSON, nullable=False),
        sa.Column("reported_at", sa.Double, nullable=False),
    )
    op.create_table(
        "recovery_codes",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("digest", sa.String(64), nullable=False, unique=True),
        sa.Column("sealed_token", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "last_visits",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False, index=True),
    )


def _rooms() -> None:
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
