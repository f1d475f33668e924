"""Where a table keeps its game. The server hands it a database, and the terminal a file."""

from dataclasses import dataclass

from ludoteca.core.match import Match
from ludoteca.play.table_config import TableConfig


@dataclass(frozen=True)
class Addition:
    """The entries of `match` after the first `stored`."""

    table_id: str
    match: Match
    stored: int
    made_at: float
    new_turn: bool = True
    # With it, the end of the game is added to each person's record.
    config: TableConfig | None = None


@dataclass(frozen=True)
class Latest:
    """A table as it is stored now."""

    match: Match
    config: TableConfig
    revision: int
    moved_at: float


class Store:
    """This one keeps nothing, so the table lives only in memory. A write returns once it is safe."""

    # Whether other servers write to the same tables.
    is_shared = False

    async def append(self, addition: Addition) -> None:
        """Raises `Overtaken` if another writer has stored an entry with one of these numbers."""

    async def reconfigure(self, table_id: str, revision: int, new: TableConfig, dealt: Match | None) -> None:
        """Raises `Overtaken` unless the table is at `revision`. `dealt` replaces a game not yet begun."""

    async def latest(self, table_id: str, known: Latest) -> Latest | None:
        """The table with what other writers have stored, or `None` if they have stored nothing."""
        return None
