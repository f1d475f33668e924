"""Tables in the browser's storage. A write names the head that it follows, so two tabs cannot fork one."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

from ludoteca.core.entry import Entry
from ludoteca.core.events import Event, Json
from ludoteca.core.match import Match
from ludoteca.core.record import record_from, result_of
from ludoteca.play.errors import NoSuchTable, Overtaken
from ludoteca.play.saved import SavedTable, played_on
from ludoteca.play.seats import Seat
from ludoteca.play.store import Addition, Latest, Store
from ludoteca.play.table_config import TableConfig
from ludoteca.site.local_progress import LocalProgress
from ludoteca.site.storage import Storage


@dataclass(frozen=True)
class Head:
    """What changes as a game goes on, and all that a list of games needs."""

    id: str
    game: str
    config: TableConfig
    played_at: float
    entries: int
    turn: int
    # As a saved game has them.
    result: Json | None
    checksum: str
    revision: int = 0
    # It was opened from a file, to look back at.
    opened: bool = False
    # As it was read.
    text: str | None = field(default=None, compare=False)

    @classmethod
    def read(cls, text: str) -> "Head":
        head = json.loads(text)
        seats = tuple(Seat(**seat) for seat in head["config"]["seats"])
        return cls(**head | {"config": TableConfig(**head["config"] | {"seats": seats}), "text": text})

    def written(self) -> str:
        return json.dumps({name: value for name, value in asdict(self).items() if name != "text"})


def progress_of(match: Match) -> Json:
    state = match.state
    return {
        "entries": len(match.entries),
        "turn": state.turn,
        "result": result_of(match),
        "checksum": state.checksum(),
    }


class TableStore(Store):
    is_shared = True

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.progress = LocalProgress(storage)

    async def heads(self) -> list[Head]:
        """The latest played first."""
        heads = map(Head.read, (await self._storage.read("table:")).values())
        return sorted(heads, key=lambda head: -head.played_at)

    async def create(self, head: Head, record_head: Json, entries: Sequence[Entry]) -> None:
        """Raises `Overtaken` if there is such a table."""
        deal = {f"game:{head.id}:deal": json.dumps(record_head)}
        await self._write(head, deal | _numbered(head.id, entries, 0))

    async def append(self, addition: Addition) -> None:
        head, match = await self._head(addition.table_id), addition.match
        if not _stands_at(head, match.entries[: addition.stored]):
            raise Overtaken("Another tab has stored that entry.")
        moved_on = replace(head, played_at=addition.made_at, **progress_of(match))
        results = await self.progress.new_results(addition)
        await self._write(moved_on, _numbered(head.id, match.entries, addition.stored) | results)

    async def reconfigure(self, table_id: str, revision: int, new: TableConfig, dealt: Match | None) -> None:
        if (head := await self._head(table_id)).revision != revision:
            raise Overtaken("Another tab has reconfigured the table.")
        await self._write(replace(head, config=new, revision=revision + 1), {})

    async def latest(self, table_id: str, known: Latest) -> Latest | None:
        head, had = await self._head(table_id), len(known.match.entries)
        if head.revision == known.revision and _stands_at(head, known.match.entries):
            return None
        head, _deal, entries = await self._read(table_id)
        if [each.checksum for each in entries[:had]] != [each.checksum for each in known.match.entries]:
            # It was deleted, and another copy of it loaded from a file.
            raise NoSuchTable
        return Latest(played_on(known.match, entries[had:]), head.config, head.revision, head.played_at)

    async def load(self, table_id: str) -> tuple[Head, SavedTable]:
        head, deal, entries = await self._read(table_id)
        sheet = deal["setup"].pop("cards")
        return head, SavedTable(
            head.config,
            head.revision,
            entries,
            head.played_at,
            game=head.game,
            rules_version=deal["rules_version"],
            seed=int(deal["seed"]),
            setup_text=json.dumps(deal["setup"]),
            sheet_text=json.dumps(sheet),
            opening=tuple(map(Event.from_dict, deal["opening"])),
        )

    async def record(self, table_id: str) -> tuple[Head, str]:
        """The saved game. It is not played again, so a game of older rules has one too."""
        head, deal, entries = await self._read(table_id)
        now = {
            "players": [seat.bot for seat in head.config.seats],
            "result": head.result,
            "checksum": head.checksum,
        }
        return head, record_from(deal | now, entries)

    async def remove(self, table_ids: Sequence[str]) -> None:
        await self._storage.write(
            {f"{kind}:{each}:": None for each in table_ids for kind in ("table", "game")}, {}
        )

    async def _head(self, table_id: str) -> Head:
        key = f"table:{table_id}:"
        if (text := (await self._storage.read(key)).get(key)) is None:
            raise NoSuchTable
        return Head.read(text)

    async def _read(self, table_id: str) -> tuple[Head, Json, tuple[Entry, ...]]:
        key, game = f"table:{table_id}:", f"game:{table_id}:"
        if key not in (items := await self._storage.read(key, game)):
            raise NoSuchTable
        head, deal = Head.read(items.pop(key)), json.loads(items.pop(f"{game}deal"))
        return head, deal, tuple(Entry(*json.loads(text)) for text in items.values())

    async def _write(self, head: Head, more: dict[str, str]) -> None:
        key = f"table:{head.id}:"
        if not await self._storage.write({key: head.written()} | more, expected={key: head.text}):
            raise Overtaken("Another tab came first.")


def _stands_at(head: Head, entries: Sequence[Entry]) -> bool:
    return head.entries == len(entries) and (not entries or entries[-1].checksum == head.checksum)


def _numbered(table_id: str, entries: Sequence[Entry], stored: int) -> dict[str, str]:
    """The events are a text of their own, which is read only when it is asked for."""
    return {
        f"game:{table_id}:e{number:05}": json.dumps(
            [
                entry.seat,
                entry.action,
                entry.move,
                json.dumps([each.to_dict() for each in entry.events]),
                entry.checksum,
            ]
        )
        for number, entry in enumerate(entries[stored:], stored + 1)
    }
