"""The database as the store of live tables. Moves that arrive during one commit share the next."""

import asyncio

from ludoteca.core.match import Match
from ludoteca.play.errors import Overtaken
from ludoteca.play.saved import played_on
from ludoteca.play.store import Addition, Latest, Store
from ludoteca.play.table_config import TableConfig
from ludoteca.server import table_metrics
from ludoteca.storage.pg_notify import is_shared
from ludoteca.storage.table_store import TableStore


class CommitQueue(Store):
    def __init__(self, store: TableStore) -> None:
        self._tables = store
        self.is_shared = is_shared(store.engine)
        self._waiting: list[tuple[Addition, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, addition: Addition) -> None:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((addition, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        await done

    async def reconfigure(self, table_id: str, revision: int, new: TableConfig, dealt: Match | None) -> None:
        await asyncio.to_thread(self._tables.reconfigure, table_id, revision, new, dealt)

    async def latest(self, table_id: str, known: Latest) -> Latest | None:
        stored = await asyncio.to_thread(self._tables.changes, table_id, len(known.match.entries))
        if stored.revision == known.revision and not stored.entries:
            return None
        if known.config.waiting:
            # Someone may have joined with a deck of their own.
            stored = await asyncio.to_thread(self._tables.load, table_id)
            match = await asyncio.to_thread(stored.resume)
        else:
            match = played_on(known.match, stored.entries) if stored.entries else known.match
        return Latest(match, stored.config, stored.revision, max(known.moved_at, stored.moved_at))

    async def finish(self) -> None:
        if self._writer is not None:
            await self._writer

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            with table_metrics.COMMIT_SECONDS.time():
                failures = await asyncio.to_thread(self._store, [addition for addition, _done in batch])
            table_metrics.MOVES.inc(failures.count(None))
            for (_addition, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure is None:
                    done.set_result(None)
                else:
                    done.set_exception(failure)

    def _store(self, additions: list[Addition]) -> list[Exception | None]:
        try:
            self._tables.append(additions)
        except Exception as failure:
            if isinstance(failure, Overtaken) and len(additions) > 1:
                # One table's lost race is no reason to refuse the others' moves.
                return [outcome for addition in additions for outcome in self._store([addition])]
            return [failure] * len(additions)
        return [None] * len(additions)
