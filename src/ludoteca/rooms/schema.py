"""The rooms' tables in the database. A change here takes a migration."""

from sqlalchemy import JSON, Boolean, Column, DateTime, Double, ForeignKey, Integer, String, Table, Text

from ludoteca.tables.schema import metadata

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("host_hash", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    # The cards and house rules as they were. Apart from the state, because few requests need them.
    Column("setup", JSON, nullable=False),
    Column("state", JSON, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("active_at", DateTime(timezone=True), nullable=False, index=True),
)

members = Table(
    "room_members",
    metadata,
    Column("room_id", ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("token_hash", String(64), index=True),
    Column("removed", Boolean, nullable=False),
    Column("deck_choice", Text, nullable=False),
    Column("deck", JSON, nullable=False),
    Column("seen_at", Double, nullable=False),
)
