"""The database's tables as the code uses them. A change here takes a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Double,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

# The cards that tables and rooms were begun with. A sheet never changes, and goes with its last user.
card_sheets = Table(
    "card_sheets",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("size", Integer, nullable=False),
    Column("sheet", JSON, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("game", String(32), nullable=False),
    Column("rules_version", Integer, nullable=False),
    # Text, because 128 bits fit no integer column.
    Column("seed", Text, nullable=False),
    # The game's `setup()` without its cards, which are in `card_sheets`.
    Column("setup", JSON, nullable=False),
    Column("sheet_digest", ForeignKey("card_sheets.digest"), index=True),
    # The own set whose pictures the players may see. It may have been deleted since.
    Column("set_id", String(32)),
    Column("opening", JSON, nullable=False),
    # These three follow from the entries, and are written once a turn. They let the home page list games
    # without replaying them.
    Column("turn", Integer, nullable=False),
    Column("ending", String(32)),
    Column("played_at", DateTime(timezone=True), nullable=False, index=True),
    Column("arrangement", JSON, nullable=False, server_default="{}"),
    # Grows with each change of `arrangement`, which holds the `TableConfig`, or of the seats.
    Column("revision", Integer, nullable=False, server_default="0"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("token_hash", String(64), index=True),
    Column("bot", String(32)),
    Column("score", Float),
    Column("name", Text, nullable=False, server_default=""),
    Column("stand_in", String(8), nullable=False, server_default=""),
)

# The key is what keeps two writers from forking a game.
entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("action", String(16), nullable=False),
    Column("move", Text, nullable=False),
    Column("events", JSON, nullable=False),
    Column("checksum", String(32), nullable=False),
    Column("made_at", Double, nullable=False, server_default="0"),
)

# A link to a finished table, or else a saved game that someone has uploaded.
reviews = Table(
    "reviews",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    # Whose game the review opens on.
    Column("seat", Integer, nullable=False),
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    # The file, compressed.
    Column("record", LargeBinary),
    Column("saved_at", DateTime(timezone=True), nullable=False),
)

codes = Table(
    "codes",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("kind", String(8), nullable=False),
    Column("target", Text, nullable=False, index=True),
    Column("expires_at", DateTime(timezone=True), nullable=False, index=True),
)

# What every server on this database shares, and nobody else may know.
server_secrets = Table(
    "server_secrets",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("seen_at", DateTime(timezone=True), nullable=False),
)

# Which servers have a table open, and who is connected to each. The earliest row is the table's lease.
attendance = Table(
    "attendance",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("server_id", String(32), primary_key=True, index=True),
    Column("since", DateTime(timezone=True), nullable=False),
    Column("seats", JSON, nullable=False),
    Column("spectators", Integer, nullable=False),
)

card_sets = Table(
    "card_sets",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("sheet", JSON, nullable=False),
    # False while an upload is only being looked at.
    Column("kept", Boolean, nullable=False),
    Column("saved_at", DateTime(timezone=True), nullable=False),
    # Grows with each change of `sheet`.
    Column("revision", Integer, nullable=False, server_default="0"),
)

# A set's history: what each revision changed.
set_edits = Table(
    "set_edits",
    metadata,
    Column("set_id", ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True),
    Column("revision", Integer, primary_key=True),
    Column("saved_at", DateTime(timezone=True), nullable=False),
    Column("change", JSON, nullable=False),
)

# What bots have found out about a set, or are finding out. Every server can show it.
lab_runs = Table(
    "lab_runs",
    metadata,
    Column("set_id", ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True),
    Column("subject", String(80), primary_key=True),
    Column("id", String(32), nullable=False),
    Column("report", JSON, nullable=False),
    Column("reported_at", Double, nullable=False),
)

# The `token_hash` of a set that is only read.
NO_OWNER = ""

# The rows of `card_sets` that have no owner: a set as it was published, or as a room plays it.
shared_sets = Table(
    "shared_sets",
    metadata,
    Column("set_id", ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True),
    # The set that its designer edits.
    Column("source_id", ForeignKey("card_sets.id", ondelete="SET NULL"), index=True),
    # How often it has been published. 0 for a room's.
    Column("version", Integer, nullable=False),
    Column("code", String(16), index=True, unique=True),
    # Of the sheet. Null once the set is withdrawn, and only others' decks keep its row.
    Column("digest", String(64)),
    # By id, the names of the cards that earlier versions had, for the decks that still hold them.
    Column("former_names", JSON, nullable=False),
)

# Who has entered a published set's code.
set_readers = Table(
    "set_readers",
    metadata,
    Column("set_id", ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True),
    Column("token_hash", String(64), primary_key=True, index=True),
)

pictures = Table(
    "pictures",
    metadata,
    Column("set_id", ForeignKey("card_sets.id", ondelete="CASCADE"), primary_key=True),
    Column("name", String(40), primary_key=True, index=True),
    Column("content", LargeBinary, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_hash", String(64), nullable=False, index=True),
    # Null for the built-in set.
    Column("set_id", ForeignKey("card_sets.id", ondelete="CASCADE"), index=True),
    Column("name", Text, nullable=False),
    Column("cards", JSON, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("saved_at", DateTime(timezone=True), nullable=False),
)

# Results, campaigns and the like. See `ProgressStore`.
progress = Table(
    "progress",
    metadata,
    Column("token_hash", String(64), primary_key=True),
    Column("key", Text, primary_key=True, index=True),
    # JSON, as text, so that a write can name the value that it replaces.
    Column("value", Text, nullable=False),
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("host_hash", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    # These three are as a table's. They are apart from the state, because few requests need them.
    Column("setup", JSON, nullable=False),
    Column("sheet_digest", ForeignKey("card_sheets.digest"), index=True),
    Column("set_id", String(32)),
    # Its cards as one of `shared_sets`, for its players to build decks with.
    Column("shared_set_id", String(32), index=True),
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
