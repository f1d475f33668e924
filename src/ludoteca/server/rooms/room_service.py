"""All the rooms, as any one server sees them. It holds nothing of its own, so it is cheap to make."""

import asyncio
import contextlib
import random
import secrets
import time
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Final

from ludoteca.core import registry
from ludoteca.core.errors import LudotecaError
from ludoteca.core.protocols import Game
from ludoteca.rooms import ladder, roster
from ludoteca.rooms.errors import NoSuchRoom, NotTheHost
from ludoteca.rooms.overview import Overview
from ludoteca.rooms.room import Room, Settings
from ludoteca.server.open_tables import SWEPT_AT_ONCE, OpenTables
from ludoteca.server.rooms.reconciler import Reconciler
from ludoteca.storage.codes import LASTING, LIFE, Codes
from ludoteca.storage.listings import tables_in_room
from ludoteca.storage.room_store import RoomStore, RoomSummary

# A page that keeps asking is noted this often, and counts as connected for a little over twice as long.
SEEN_EVERY_SECONDS: Final = 8
RENEW_CODE_SECONDS: Final = LIFE.total_seconds() - 24 * 3600

Edit = Callable[[Room], object]


class Rooms:
    def __init__(self, open_tables: OpenTables) -> None:
        self._open_tables = open_tables
        self._store = RoomStore(open_tables.store.engine)
        self._codes = Codes(open_tables.store.engine)

    async def open(self, host_hash: str, game: Game, settings: Settings, shares: str | None = None) -> Room:
        room_id = secrets.token_hex(12)
        code = await asyncio.to_thread(
            self._codes.issue, "room", room_id, LASTING if settings.is_ladder else LIFE
        )
        room = Room(room_id, host_hash, settings, code, time.time())
        try:
            await asyncio.to_thread(self._store.create, room, game.setup(), shares)
        except LudotecaError:
            await asyncio.to_thread(self._codes.withdraw, code)
            raise
        return room

    async def game_of(self, room: Room) -> Game:
        return await asyncio.to_thread(
            lambda: registry.restore(room.settings.game, self._store.setup(room.id))
        )

    async def shared_set(self, room: Room) -> str | None:
        """The id of its cards as a set to build decks with. `None` for the built-in ones."""
        return await asyncio.to_thread(self._store.shared_set, room.id)

    async def visit(self, room_id: str, token_hash: str) -> Room:
        """For anyone with the link. A member is noted as connected, and their table is seen to."""
        room = await asyncio.to_thread(self._store.load, room_id)
        member = room.member_with(token_hash)
        if member is None or member.removed:
            return room
        if time.time() - member.seen_at > SEEN_EVERY_SECONDS and not room.over:
            await asyncio.to_thread(self._store.mark_seen, room_id, member.number)
            member.seen_at = time.time()
        # Someone who asked for a game may be back, or the host may have changed the groups.
        if member.number in room.ladder.requests and ladder.full_table(room):
            room = await self.change(room_id, partial(ladder.pair, rng=random.SystemRandom()))
        return (await self._reconcile(room, member.number)).room

    async def overview(self, room_id: str, host_hash: str) -> Overview:
        """For the host. Every table is seen to."""
        room = await asyncio.to_thread(self._store.load, room_id)
        _require_host(room, host_hash)
        is_due = time.time() - room.code_issued_at > RENEW_CODE_SECONDS
        if is_due and not (room.over or room.settings.is_ladder):
            room = await self._renew_code(room)
        return await self._reconcile(room)

    async def change(self, room_id: str, edit: Edit) -> Room:
        """For what touches no table."""
        return await asyncio.to_thread(self._store.change, room_id, edit)

    async def ask_for_game(self, room_id: str, token_hash: str, *, with_bots: bool) -> None:
        """It is judged by the latest results. If it starts a game, its table is open on return."""
        room = await asyncio.to_thread(self._store.load, room_id)
        ladder.member_of(room, token_hash)
        await self._reconcile(room)
        rng = random.SystemRandom()
        await self.change(
            room_id, lambda room: ladder.ask_for_game(room, token_hash, rng, with_bots=with_bots)
        )
        await self.visit(room_id, token_hash)

    async def command(self, room_id: str, host_hash: str, edit: Edit) -> Room:
        """A host's command. It is judged by the latest results, and has reached the tables on return."""

        def as_host(room: Room) -> None:
            _require_host(room, host_hash)
            edit(room)

        before = (await self.overview(room_id, host_hash)).room
        room = await self.change(room_id, as_host)
        await self._update_old_games(before, room)
        if room.over:
            await asyncio.to_thread(self._codes.withdraw, room.code)
        return (await self._reconcile(room)).room

    async def of(self, token_hash: str) -> list[RoomSummary]:
        return await asyncio.to_thread(self._store.summaries, token_hash)

    async def hand_over(self, old_hash: str, new_hash: str, room_id: str | None = None) -> None:
        """All that one browser hosts and has joined goes to another; with `room_id`, only its place there."""

        def move(room: Room) -> None:
            roster.hand_over(room, old_hash, new_hash)
            if room_id is None and room.host_hash == old_hash:
                room.host_hash = new_hash

        for known in await asyncio.to_thread(self._store.known_to, old_hash):
            if room_id in (None, known):
                with contextlib.suppress(NoSuchRoom):
                    before = await asyncio.to_thread(self._store.load, known)
                    room = await self.change(known, move)
                    await self._update_old_games(before, room)
                    await self._reconcile(room)

    async def forget(self, token_hash: str) -> None:
        """Hosted rooms go, with their tables. In other rooms the browser and its nickname are struck out."""
        for room_id in await asyncio.to_thread(self._store.known_to, token_hash):
            with contextlib.suppress(NoSuchRoom):
                room = await self.change(room_id, partial(roster.forget, token_hash=token_hash))
                await (self._remove(room) if room.host_hash == token_hash else self._reconcile(room))

    async def settle_ladders(self) -> None:
        """Notes the results that nobody has looked at, and ends the games that were abandoned."""
        for room_id in await asyncio.to_thread(self._store.open_ladders):
            with contextlib.suppress(NoSuchRoom):
                await self._reconcile(await asyncio.to_thread(self._store.load, room_id))

    async def sweep(self, before: datetime) -> int:
        """Deletes the rooms in which nothing has happened since then, with their tables. Gives how many."""
        swept = 0
        for room_id in await asyncio.to_thread(self._store.idle, before):
            with contextlib.suppress(NoSuchRoom):
                room = await asyncio.to_thread(self._store.load, room_id)
                visited = room.settings.is_ladder and any(
                    member.seen_at >= before.timestamp() for member in room.people
                )
                if not (visited or await asyncio.to_thread(self._store.played_since, room, before)):
                    await self._remove(room)
                    swept += 1
        return swept

    async def _reconcile(self, room: Room, member: int | None = None) -> Overview:
        reconciler = Reconciler(self._open_tables, self._store, room)
        await reconciler.reconcile(member)
        return Overview(reconciler.room, reconciler.tables)

    async def _update_old_games(self, before: Room, room: Room) -> None:
        """A member's new name or browser also reaches the games that a ladder no longer lists."""
        if not room.settings.is_ladder:
            return
        engine, listed = self._open_tables.store.engine, {each.table_id for _round, each in room.tables()}
        for new in room.members.values():
            old = before.members.get(new.number, new)
            if old.token_hash and new.token_hash and (old.token_hash, old.name) != (new.token_hash, new.name):
                theirs = await asyncio.to_thread(tables_in_room, engine, room.id, old.token_hash)
                unlisted = [table_id for table_id in theirs if table_id not in listed]
                await self._open_tables.replace_player(unlisted, old.token_hash, new.token_hash, new.name)

    async def _renew_code(self, stale: Room) -> Room:
        """A camp can outlast a code."""
        code = await asyncio.to_thread(self._codes.issue, "room", stale.id)

        def renew(room: Room) -> None:
            if room.code == stale.code:
                room.code, room.code_issued_at = code, time.time()

        return await self.change(stale.id, renew)

    async def _remove(self, room: Room) -> None:
        """The room goes last, so that a second try finds what a crash has left."""
        table_ids = [room_table.table_id for _round, room_table in room.tables()]
        if room.settings.is_ladder:
            table_ids = await asyncio.to_thread(tables_in_room, self._open_tables.store.engine, room.id)
        for start in range(0, len(table_ids), SWEPT_AT_ONCE):
            await self._open_tables.remove(*table_ids[start : start + SWEPT_AT_ONCE])
        await asyncio.to_thread(self._codes.withdraw, room.code)
        await asyncio.to_thread(self._store.remove, room.id)


def _require_host(room: Room, token_hash: str) -> None:
    if room.host_hash != token_hash:
        raise NotTheHost
