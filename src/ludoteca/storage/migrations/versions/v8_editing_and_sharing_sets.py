"""Format 8: a card set has a history of edits and results from the lab, and can be shared.

A set's sheet may have a column for each of its ready decks, and a table's arrangement may hold `tried_card`
and `stops`.
"""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("card_sets", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "set_edits",
        _set_id(),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("saved_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("change", sa.JSON, nullable=False),
    )
    op.create_table(
        "lab_runs",
        _set_id(),
        sa.Column("subject", sa.String(80), primary_key=True),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("report", sa.JSON, nullable=False),
        sa.Column("reported_at", sa.Double, nullable=False),
    )
    op.create_table(
        "shared_sets",
        _set_id(),
        sa.Column("source_id", sa.String(32), sa.ForeignKey("card_sets.id", ondelete="SET NULL"), index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("code", sa.String(16), index=True, unique=True),
        sa.Column("digest", sa.String(64)),
        sa.Column("former_names", sa.JSON, nullable=False),
    )
    op.create_table(
        "set_readers", _set_id(), sa.Column("token_hash", sa.String(64), primary_key=True, index=True)
    )
    op.add_column("rooms", sa.Column("shared_set_id", sa.String(32)))
    op.create_index("ix_rooms_shared_set_id", "rooms", ["shared_set_id"])


def _set_id() -> sa.Column[str]:
    key = sa.ForeignKey("card_sets.id", ondelete="CASCADE")
    return sa.Column("set_id", sa.String(32), key, primary_key=True)
