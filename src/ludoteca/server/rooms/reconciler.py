"""Brings a room's tables in line with the room, and their results back to it.

The room is always stored first. Whoever looks at it next, on any server, does what is left to do, so a crash
half-way loses nothing and two servers may do the same step.
"""

import asyncio
import random
from dataclasses import dataclass

from ludoteca.core import registry
from ludoteca.core.match import Match
from ludoteca.play.errors import CannotResume, NoSuchTable
from ludoteca.play.table import Table
from ludoteca.rooms.outcomes import outcome_of, record, void_outcome
from ludoteca.rooms.room import Outcome, Room, RoomTable, Round
from ludoteca.rooms.table_settings import first_config, settings_for
from ludoteca.server.open_tables import OpenTables
from ludoteca.storage.room_store import RoomStore


@dataclass(frozen=True)
class _Report:
    obeyed: str
    outcome: Outcome | None


class Reconciler:
    """For one visit to one room."""

    def __init__(self, open_tables: OpenTables, store: RoomStore, room: Room) -> None:
        self.room = room
        # Those that were visited, by id.
        self.tables: dict[str, Table] = {}
        self._open_tables = open_tables
        self._store = store

    async def tend(self, member: int | None = None) -> None:
        """Every table, or only that member's. It goes round until the room has no news and no new orders."""
        while reports := {
            sitting.table_id: report
            for sitting in self._due(member)
            if (report := await self._visit(sitting.table_id))
        }:
            self.room = await asyncio.to_thread(self._store.change, self.room.id, lambda r: _note(r, reports))

    def _due(self, member: int | None) -> list[RoomTable]:
        room = self.room
        if member is not None and room.current and not room.must_stop(room.current):
            own = room.current.sitting_of(member)
            return [own] if own and not own.outcome else []
        return [
            sitting
            for round, sitting in room.sittings()
            if (member is None and round is room.current and not room.over)
            or not sitting.outcome
            or sitting.obeyed != settings_for(room, sitting).digest
        ]

    async def _visit(self, table_id: str) -> _Report | None:
        round, sitting = self._find(table_id)
        orders, rearranged = settings_for(self.room, sitting), False
        try:
            table = self.tables[table_id] = await self._table(sitting)
            if orders.applied_to(table.config) != table.config:
                # The table may be the one that is ahead, by another server's newer orders.
                self.room = await asyncio.to_thread(self._store.load, self.room.id)
                round, sitting = self._find(table_id)
                orders, rearranged = settings_for(self.room, sitting), True
                await table.reconfigure(orders.applied_to)
            deserted = sitting.friendly and not any(map(self.room.is_in, sitting.players))
            if table.match.state.ending is None and (self.room.must_stop(round) or deserted):
                await table.call_time()
            outcome = sitting.outcome or outcome_of(table.match)
        except (NoSuchTable, CannotResume):
            outcome = sitting.outcome or void_outcome(self.room.settings)
        report = _Report(orders.digest, outcome)
        return report if rearranged or report != _Report(sitting.obeyed, sitting.outcome) else None

    def _find(self, table_id: str) -> tuple[Round, RoomTable]:
        return next(pair for pair in self.room.sittings() if pair[1].table_id == table_id)

    async def _table(self, sitting: RoomTable) -> Table:
        if sitting.obeyed:
            return await self._open_tables.table(sitting.table_id)
        match = await asyncio.to_thread(self._deal, sitting)
        return await self._open_tables.open(match, first_config(self.room, sitting), sitting.table_id)

    def _deal(self, sitting: RoomTable) -> Match:
        setup = self._store.setup(self.room.id) | ({"decks": sitting.decks} if sitting.decks else {})
        return Match(registry.restore(self.room.settings.game, setup), sitting.seed)


def _note(room: Room, reports: dict[str, _Report]) -> None:
    for round, sitting in list(room.sittings()):
        if report := reports.get(sitting.table_id):
            sitting.obeyed, sitting.decks = report.obeyed, []
            if report.outcome:
                record(room, round, sitting, report.outcome, random.SystemRandom())
