"""Format 5: the secret behind the deal of the day.

An entry may be an `undo`. An arrangement may hold `speed`, `skipping`, `exercise` and `day`, and an Oratorio
setup a `position`. Each has a default where it is absent.
"""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "server_secrets",
        sa.Column("name", sa.String(32), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
