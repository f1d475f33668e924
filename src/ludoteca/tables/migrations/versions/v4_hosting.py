"""Format 4: deck trials that any server can follow, recovery codes, and when a shelf was last visited."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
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
