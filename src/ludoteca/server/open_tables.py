"""The tables that one server has open: starts them, wakes stored ones, and closes those that are deserted."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Final

from ludoteca.bots import bot
from ludoteca.core.clock import Clock
from ludoteca.core.entry import Entry
from ludoteca.core.match import Match
from ludoteca.core.record import Record
from ludoteca.play.errors import CannotResume, NoSuchTable, Overtaken, ServerFull
from ludoteca.play.saved import SavedTable
from ludoteca.play.seats import Seat, hashed, seats_of
from ludoteca.play.table import Table, new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.play.table_driver import TableDriver
from ludoteca.progress.store import ProgressStore
from ludoteca.server import table_metrics
from ludoteca.server.bot_pool import BotPool
from ludoteca.server.commit_queue import CommitQueue
from ludoteca.server.peers import Peers
from ludoteca.services.my_data_file import GameInFile
from ludoteca.services.tables import Attempt, Summary, Tables
from ludoteca.storage.codes import Codes
from ludoteca.storage.daily_secret import daily_secret
from ludoteca.storage.listings import attempts_of, count_tables, games_of, idle_tables, tables_of
from ludoteca.storage.pg_notify import is_shared
from ludoteca.storage.progress_store import StoredProgress
from ludoteca.storage.table_store import TableStore

MOST_OPEN: Final = 5_000
LINGER_SECONDS: Final = 60.0
TIDY_SECONDS: Final = 5.0
SWEPT_AT_ONCE: Final = 50


class OpenTables(Tables):
    def __init__(
        self, store: TableStore, bot_pool: BotPool, pace: float = 1.0, clock: Clock | None = None
    ) -> None:
        self.clock = clock or Clock()
        self.store = store
        self._bot_pool = bot_pool
        self._pace = pace
        self._commit_queue = CommitQueue(store)
        self._tables: dict[str, Table] = {}
        self._drivers: dict[str, asyncio.Task[None]] = {}
        self._waking: dict[str, asyncio.Task[Table]] = {}
        self._visited_at: dict[str, float] = {}
        self._peers = Peers(store, self._tables) if is_shared(store.engine) else None
        self._background: list[asyncio.Task[None]] = []

    async def open(self, match: Match, config: TableConfig, table_id: str | None = None) -> Table:
        bot(config.level, match.game)  # Refuses an unknown level now, and not in the middle of the game.
        if len(self._tables) >= MOST_OPEN:
            raise ServerFull
        table_id, config = table_id or new_table_id(), replace(config, clock_from=self.clock.now())
        try:
            await asyncio.to_thread(self.store.create, table_id, match, config)
        except Overtaken:
            return await self.table(table_id)
        return self._keep(Table(table_id, match, config, self._commit_queue, self.clock))

    async def table(self, table_id: str) -> Table:
        """Any table, up to date. It stays open for a while, with its bots and clocks running."""
        # After a restart all its seats ask at once, and one reading serves them.
        is_first = table_id not in self._tables and table_id not in self._waking
        if is_first:
            self._waking[table_id] = asyncio.create_task(self._wake(table_id))
        table = self._tables.get(table_id) or await asyncio.shield(self._waking[table_id])
        if self._peers is not None and not is_first:
            await table.catch_up()
        if table.gone:
            raise NoSuchTable
        return self._keep(table)

    async def admit(self, table_id: str, token: str) -> Table:
        """The table, if this token has a seat at it or may watch."""
        try:
            table = await self.table(table_id)
        except CannotResume:
            await self.read(table_id, token)
            raise
        if not table.config.admits(hashed(token)):
            raise NoSuchTable
        return table

    async def find(self, table_id: str, token: str) -> tuple[Table, int]:
        """The table, and this token's seat at it."""
        table = await self.admit(table_id, token)
        return table, _require_seat(token, table.seats)

    async def read(self, table_id: str, token: str) -> tuple[SavedTable, int]:
        """The game as it is stored, whether or not it can go on, and this token's seat at it."""
        saved = await asyncio.to_thread(self.store.load, table_id)
        return saved, _require_seat(token, saved.seats)

    async def games(self, token: str, *, over: bool, most: int) -> list[Summary]:
        return await asyncio.to_thread(games_of, self.store.engine, hashed(token), over=over, most=most)

    async def count(self, token: str) -> int:
        return await asyncio.to_thread(count_tables, self.store.engine, hashed(token))

    async def attempts(self, token: str) -> list[Attempt]:
        return await asyncio.to_thread(attempts_of, self.store.engine, hashed(token), self.clock.today())

    def progress(self, token: str) -> ProgressStore:
        return StoredProgress(self.store.engine, hashed(token))

    async def daily_secret(self) -> str:
        return await asyncio.to_thread(daily_secret, self.store.engine)

    async def issue_code(self, table_id: str) -> str:
        return await asyncio.to_thread(Codes(self.store.engine).issue, "table", table_id)

    async def stored_entries(self, table_id: str) -> Sequence[Entry] | None:
        with suppress(NoSuchTable):
            return (await asyncio.to_thread(self.store.changes, table_id, 0)).entries
        return None

    def id_here(self, id_in_file: str, token: str) -> str:
        return hashed(f"{token} {id_in_file}")[:24]

    async def take_in(self, table_id: str, game: GameInFile, record: Record, text: str, token: str) -> bool:
        """A day's deal and a lesson's become ordinary games: a server has deals and rooms of its own."""
        if record.match is None:
            return False
        with suppress(Overtaken):
            config = replace(game.config_for(hashed(token)), day="", lesson="")
            await asyncio.to_thread(self.store.create, table_id, record.match, config)
        return True

    async def remove(self, *table_ids: str) -> None:
        await asyncio.to_thread(self.store.remove, table_ids)
        for table_id in self._tables.keys() & set(table_ids):
            self._tables[table_id].set_gone()
            self._close(table_id)

    async def hand_over(self, old_hash: str, new_hash: str) -> None:
        """Every seat of one browser goes to another."""
        await self._reseat(old_hash, lambda config: config.handed_over(old_hash, new_hash))

    async def forget(self, token_hash: str) -> None:
        """A browser's own tables are deleted. At other people's, a bot takes its seats."""
        await self._reseat(token_hash, lambda config: config.without(token_hash))

    async def replace_player(self, table_ids: list[str], old_hash: str, new_hash: str, name: str) -> None:
        await self._reconfigure(
            table_ids, lambda config: config.handed_over(old_hash, new_hash).renamed(new_hash, name)
        )

    async def sweep(self, unfinished_before: datetime | None, finished_before: datetime | None) -> int:
        """Deletes the tables that were last played before these moments, and counts them."""
        swept = 0
        for over, before in ((False, unfinished_before), (True, finished_before)):
            while before is not None and (
                idle := await asyncio.to_thread(
                    idle_tables, self.store.engine, before, over=over, most=SWEPT_AT_ONCE
                )
            ):
                await self.remove(*idle)
                swept += len(idle)
        return swept

    def tidy(self) -> None:
        lately = self.clock.now() - LINGER_SECONDS
        for table in list(self._tables.values()):
            table.recount()
            if table.watchers > (not self._drivers[table.id].done()):
                self._visited_at[table.id] = self.clock.now()
            elif self._visited_at[table.id] <= lately:
                self._close(table.id)

    async def close(self) -> None:
        tasks = [*self._waking.values(), *self._drivers.values(), *self._background]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._commit_queue.finish()
        await self._bot_pool.close()
        self.store.close()

    async def _reseat(self, token_hash: str, change: Callable[[TableConfig], TableConfig]) -> None:
        await self._reconfigure(await asyncio.to_thread(tables_of, self.store.engine, token_hash), change)

    async def _reconfigure(self, table_ids: list[str], change: Callable[[TableConfig], TableConfig]) -> None:
        """In the database, since a game that can no longer be replayed has seats too."""
        for table_id in table_ids:
            with suppress(NoSuchTable):
                new = await asyncio.to_thread(self.store.reconfigure_stored, table_id, change)
                if not new.room and not any(seat.token_hash for seat in new.seats):
                    await self.remove(table_id)
                elif table_id in self._tables:
                    await self._tables[table_id].catch_up()

    async def _wake(self, table_id: str) -> Table:
        def read() -> tuple[SavedTable, Match]:
            saved = self.store.load(table_id)
            return saved, saved.resume()

        try:
            saved, match = await asyncio.to_thread(read)
        finally:
            del self._waking[table_id]
        store, clock = self._commit_queue, self.clock
        return self._keep(Table(table_id, match, saved.config, store, clock, saved.revision, saved.moved_at))

    def _keep(self, table: Table) -> Table:
        """One that is open already goes before one that was made or read meanwhile."""
        self._visited_at[table.id] = self.clock.now()
        if table.id in self._tables:
            return self._tables[table.id]
        if not self._background:
            tasks = [self._keep_tidy(), *([self._peers.run()] if self._peers else [])]
            self._background = [asyncio.create_task(task) for task in tasks]
        self._tables[table.id] = table
        if self._peers is not None:
            table.leased, table.on_recount = False, self._peers.recounted
            self._peers.opened(table.id)
        self._drivers[table.id] = asyncio.create_task(TableDriver(table, self._bot_pool, self._pace).run())
        table_metrics.OPEN_TABLES.set(len(self._tables))
        return table

    def _close(self, table_id: str) -> None:
        self._drivers.pop(table_id).cancel()
        del self._tables[table_id], self._visited_at[table_id]
        if self._peers is not None:
            self._peers.recounted(table_id)
        table_metrics.OPEN_TABLES.set(len(self._tables))

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            self.tidy()


def _require_seat(token: str, seats: tuple[Seat, ...]) -> int:
    mine = seats_of(hashed(token), seats)
    if not mine:
        raise NoSuchTable
    return mine[0]
