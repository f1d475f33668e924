"""Keeping this server's open tables in step with the other servers on a PostgreSQL database."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Final

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.play.errors import StoreFailed
from ludoteca.play.table import Table
from ludoteca.storage.pg_notify import Listener
from ludoteca.storage.server_list import ServerList
from ludoteca.storage.table_store import TableStore

RENEW_SECONDS: Final = 1.5
RETRY_SECONDS: Final = 0.5

log = logging.getLogger(__name__)


class Peers:
    def __init__(self, store: TableStore, tables: Mapping[str, Table]) -> None:
        if store.engine.driver != "psycopg":
            raise BadSetting("PostgreSQL needs the driver psycopg: postgresql+psycopg://…")
        self._store = store
        self._tables = tables
        self._server_list = ServerList(store.engine, store.server_id)
        self._to_report: set[str] = set()
        self._to_read: set[str] = set()
        self._behind: set[str] = set()
        self._catching_up: dict[str, asyncio.Task[None]] = {}
        self._work = asyncio.Event()

    async def run(self) -> None:
        loop, store = asyncio.get_running_loop(), self._store
        listener = Listener(
            store.engine,
            store.server_id,
            heard=lambda topic, table_ids: loop.call_soon_threadsafe(self._heard, topic, table_ids),
            connected=lambda: loop.call_soon_threadsafe(self._missed_news),
        )
        listener.start()
        try:
            await self._keep_listed()
        finally:
            listener.stopping.set()
            for task in self._catching_up.values():
                task.cancel()
            with suppress(StoreFailed):
                await asyncio.to_thread(self._server_list.sign_out)

    def opened(self, table_id: str) -> None:
        """News that came while it was being read has been missed."""
        self._heard("table", [table_id])
        self.recounted(table_id)

    def recounted(self, table_id: str) -> None:
        """The table was closed here, or someone came or left."""
        self._to_report.add(table_id)
        self._work.set()

    def _missed_news(self) -> None:
        for topic in ("table", "presence"):
            self._heard(topic, self._tables)

    def _heard(self, topic: str, table_ids: Iterable[str]) -> None:
        for table_id in self._tables.keys() & set(table_ids):
            if topic == "presence":
                self._to_read.add(table_id)
                self._work.set()
                continue
            self._behind.add(table_id)
            if table_id not in self._catching_up:
                self._catching_up[table_id] = asyncio.create_task(self._catch_up(table_id))

    async def _catch_up(self, table_id: str) -> None:
        try:
            while table_id in self._behind and table_id in self._tables:
                self._behind.remove(table_id)
                try:
                    await self._tables[table_id].catch_up()
                except StoreFailed:
                    self._behind.add(table_id)
                    await asyncio.sleep(RETRY_SECONDS)
                except LudotecaError as error:
                    log.info("A table cannot be followed: %s.", type(error).__name__)
        finally:
            self._behind.discard(table_id)
            del self._catching_up[table_id]

    async def _keep_listed(self) -> None:
        loop, renew_at = asyncio.get_running_loop(), 0.0
        while True:
            self._work.clear()
            try:
                if loop.time() >= renew_at:
                    await self._renew()
                    renew_at = loop.time() + RENEW_SECONDS
                await self._exchange()
            except StoreFailed:
                self._to_report.update(self._tables)
                await asyncio.sleep(RETRY_SECONDS)
                continue
            with suppress(TimeoutError):
                async with asyncio.timeout_at(renew_at):
                    await self._work.wait()

    async def _renew(self) -> None:
        listed, orphaned = await asyncio.to_thread(self._server_list.renew)
        self._heard("presence", orphaned)
        if not listed:
            self._to_report.update(self._tables)

    async def _exchange(self) -> None:
        reported, self._to_report = self._to_report, set()
        if reported:
            presences = {key: self._tables[key].here if key in self._tables else None for key in reported}
            try:
                await asyncio.to_thread(self._server_list.report, presences)
            except StoreFailed:
                self._to_report |= reported
                raise
        wanted, self._to_read = (self._to_read | reported) & self._tables.keys(), set()
        if wanted:
            for table_id, (presence, leased) in (
                await asyncio.to_thread(self._server_list.read, wanted)
            ).items():
                if table_id in self._tables:
                    self._tables[table_id].hear_of_others(presence, leased=leased)
