"""The tables of one browser, which has only one owner."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Final

from ludoteca.core.clock import Clock
from ludoteca.core.entry import Entry
from ludoteca.core.errors import BadSetting
from ludoteca.core.match import Match
from ludoteca.core.record import Record, record_head
from ludoteca.core.text import Text
from ludoteca.play.errors import NoSuchTable, Overtaken
from ludoteca.play.seats import hashed, seats_of
from ludoteca.play.table import Table, new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.progress.store import ProgressStore
from ludoteca.services.my_data_file import MOST_GAMES, GameInFile
from ludoteca.services.tables import Attempt, Summary, Tables
from ludoteca.site.storage import Storage
from ludoteca.site.table_store import Head, TableStore, progress_of

TOKEN: Final = "this browser"
ME: Final = hashed(TOKEN)
NEEDS_A_SERVER: Final = Text("That needs a Ludoteca server. About Ludoteca tells how to get one.")


class LocalTables(Tables):
    # So that My data can always be loaded again.
    most_stored = MOST_GAMES

    def __init__(self, storage: Storage, clock: Clock) -> None:
        self.clock = clock
        self.store = TableStore(storage)
        # A tab shows one table at a time.
        self.current: Table | None = None

    async def open(self, match: Match, config: TableConfig, table_id: str | None = None) -> Table:
        table_id, now = table_id or new_table_id(), self.clock.now()
        head = Head(table_id, match.game.name, replace(config, clock_from=now), now, **progress_of(match))
        try:
            await self.store.create(head, record_head(match), match.entries)
        except Overtaken:
            return await self.table(table_id)
        self.current = Table(table_id, match, head.config, self.store, self.clock)
        return self.current

    async def table(self, table_id: str) -> Table:
        if (table := self.current) and table.id == table_id and not table.gone:
            with suppress(NoSuchTable):
                await table.catch_up()
                return table
        _head, saved = await self.store.load(table_id)
        self.current = Table(table_id, saved.resume(), saved.config, self.store, self.clock, saved.revision)
        return self.current

    async def remove(self, *table_ids: str) -> None:
        await self.store.remove(table_ids)

    async def games(self, token: str, *, over: bool, most: int) -> list[Summary]:
        heads = [
            head
            for head in await self.store.heads()
            if (head.result is not None) == over and not (head.config.exercise or head.opened)
        ]
        return [
            Summary(
                head.id,
                head.game,
                head.turn,
                datetime.fromtimestamp(head.played_at, UTC),
                over,
                _score(head),
                False,
                (),
            )
            for head in heads[:most]
        ]

    async def count(self, token: str) -> int:
        return len(await self.store.heads())

    async def attempts(self, token: str) -> list[Attempt]:
        return [
            Attempt(
                head.id,
                head.game,
                head.config.exercise,
                head.config.day,
                bool(head.result),
                _score(head) == 1,
            )
            for head in await self.store.heads()
            if head.config.exercise or head.config.day == self.clock.today()
        ]

    def progress(self, token: str) -> ProgressStore:
        return self.store.progress

    async def daily_secret(self) -> str:
        """No secret, since static files can keep none. So every app has the same deal of the day."""
        return "app"

    async def issue_code(self, table_id: str) -> str:
        raise BadSetting(NEEDS_A_SERVER)

    async def stored_entries(self, table_id: str) -> Sequence[Entry] | None:
        with suppress(NoSuchTable):
            return (await self.store.load(table_id))[1].entries
        return None

    def id_here(self, id_in_file: str, token: str) -> str:
        return id_in_file

    async def take_in(self, table_id: str, game: GameInFile, record: Record, text: str, token: str) -> bool:
        if record.match:
            deal, progress = record_head(record.match), progress_of(record.match)
        else:
            deal = {name: value for name, value in json.loads(text).items() if name != "entries"}
            progress = {
                "entries": len(record.entries),
                "turn": 0,
                "result": record.result,
                "checksum": deal.get("checksum"),
            }
        head = Head(
            table_id, record.game.name, game.config_for(ME), game.played_at, opened=game.opened, **progress
        )
        with suppress(Overtaken):
            await self.store.create(head, deal, record.entries)
        return True


def _score(head: Head) -> float | None:
    """`None` while the game runs, and where the winner and the loser shared the device."""
    scores = (
        {head.result["scores"][seat] for seat in seats_of(ME, head.config.seats)} if head.result else set()
    )
    return float(scores.pop()) if len(scores) == 1 else None
