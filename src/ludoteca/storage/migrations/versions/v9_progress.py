"""Format 9: a browser has progress, such as its results and where it stands in a campaign.

A table's arrangement may hold `started_from`, `bot_picture` and `is_practice`.
"""

import sqlalchemy as sa
from alembic import op

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.create_table(
        "progress",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        sa.Column("key", sa.Text, primary_key=True, index=True),
        sa.Column("value", sa.Text, nullable=False),
    )
