"""Commits moves. Those that arrive during one commit share the next, and with it the wait for the disk."""

import asyncio

from ludoteca.play.errors import Overtaken
from ludoteca.server import table_metrics
from ludoteca.storage.table_store import Addition, TableStore


class CommitQueue:
    def __init__(self, store: TableStore) -> None:
        self.store = store
        self._waiting: list[tuple[Addition, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def commit(self, addition: Addition) -> None:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((addition, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        await done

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
            self.store.append(additions)
        except Exception as failure:
            if isinstance(failure, Overtaken) and len(additions) > 1:
                # One table's lost race is no reason to refuse the others' moves.
                return [outcome for addition in additions for outcome in self._store([addition])]
            return [failure] * len(additions)
        return [None] * len(additions)
