"""A browser's progress in the database."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, Engine, Executable, Row, delete, select, update

from ludoteca.play.store import Addition
from ludoteca.progress.results import results_of
from ludoteca.progress.store import ProgressStore
from ludoteca.storage.database import insert_for, transaction
from ludoteca.storage.schema import decks, progress


class StoredProgress(ProgressStore):
    def __init__(self, engine: Engine, token_hash: str) -> None:
        self._engine = engine
        self._token_hash = token_hash
        self._mine = progress.c.token_hash == token_hash

    async def texts(self, prefix: str) -> dict[str, str]:
        begins_so = progress.c.key.startswith(prefix, autoescape=True)
        rows = await self._run(select(*progress.c["key", "value"]).where(self._mine, begins_so))
        # SQLite's LIKE ignores case.
        return {row.key: row.value for row in rows if row.key.startswith(prefix)}

    async def anyones(self, key: str) -> list[str]:
        rows = await self._run(select(progress.c.value).where(progress.c.key == key).distinct().limit(20))
        return [row.value for row in rows]

    async def replace(self, key: str, old: str | None, new: str | None) -> bool:
        if old is None and new is None:
            return True
        if old is None:
            row = insert_for(self._engine, progress).values(token_hash=self._token_hash, key=key, value=new)
            return bool(await self._run(row.on_conflict_do_nothing().returning(progress.c.key)))
        change = delete(progress) if new is None else update(progress).values(value=new)
        as_read = change.where(self._mine, progress.c.key == key, progress.c.value == old)
        return bool(await self._run(as_read.returning(progress.c.key)))

    async def add(self, texts: Mapping[str, str]) -> None:
        def added() -> None:
            with transaction(self._engine) as connection:
                _add(connection, [(self._token_hash, key, text) for key, text in texts.items()])

        await asyncio.to_thread(added)

    async def _run(self, statement: Executable) -> list[Row[Any]]:
        def run() -> list[Row[Any]]:
            with transaction(self._engine) as connection:
                return list(connection.execute(statement))

        return await asyncio.to_thread(run)


def add_results(connection: Connection, addition: Addition) -> None:
    """In the transaction that stores a game's last move."""

    def own_decks(token_hash: str) -> dict[str, dict[str, int]]:
        query = select(*decks.c["name", "cards"]).where(decks.c.token_hash == token_hash)
        return {row.name: row.cards for row in connection.execute(query)}

    results = results_of(addition, own_decks)
    _add(connection, [(person, key, json.dumps(value)) for person, key, value in results])


def _add(connection: Connection, rows: list[tuple[str, str, str]]) -> None:
    if rows:
        connection.execute(
            insert_for(connection.engine, progress).on_conflict_do_nothing(),
            [{"token_hash": person, "key": key, "value": text} for person, key, text in sorted(rows)],
        )
