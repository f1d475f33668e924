"""Format 8: a card set has a history of edits."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.add_column("card_sets", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "set_edits",
        sa.Column(
            "set_id", sa.String(32), sa.ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("revision", sa.Integer, primary_key=True),
        sa.Column("saved_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("change", sa.JSON, nullable=False),
    )
