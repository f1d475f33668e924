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
from ludoteca.rooms import ladder_results
from ludoteca.rooms.outcomes import outcome_of, record, void_outcome
from ludoteca.rooms.room import Outcome, Room, RoomTable, Round
from ludoteca.rooms.table_settings import first_config, settings_for
from ludoteca.server.open_tables import OpenTables
from ludoteca.storage.room_store import RoomStore


@dataclass(frozen=True)
class _Report:
    applied: str
    outcome: Outcome | None
    # For a ladder's game that has just ended: the seats that it may count for.
    played: frozenset[int] = frozenset()


class Reconciler:
    """For one visit to one room."""

    def __init__(self, open_tables: OpenTables, store: RoomStore, room: Room) -> None:
        self.room = room
        # Those that were visited, by id.
        self.tables: dict[str, Table] = {}
        self._open_tables = open_tables
        self._store = store

    async def reconcile(self, member: int | None = None) -> None:
        """Every table, or only that member's. It goes round until the room has no new results or settings."""
        while reports := {
            room_table.table_id: report
            for room_table in self._due(member)
            if (report := await self._visit(room_table.table_id))
        }:
            self.room = await asyncio.to_thread(self._store.change, self.room.id, lambda r: _note(r, reports))

    def _due(self, member: int | None) -> list[RoomTable]:
        room = self.room
        if member is not None and room.current and not room.must_stop(room.current):
            own = room.current.table_of(member)
            return [own] if own and not own.outcome else []
        shows_all = member is None and not (room.over or room.settings.is_ladder)
        return [
            room_table
            for round, room_table in room.tables()
            if (shows_all and round is room.current)
            or not room_table.outcome
            or room_table.applied != settings_for(room, room_table).digest
        ]

    async def _visit(self, table_id: str) -> _Report | None:
        if not (found := self._find(table_id)):
            return None
        round, room_table = found
        wanted, changed, played = settings_for(self.room, room_table), False, frozenset[int]()
        try:
            table = self.tables[table_id] = await self._table(room_table)
            if wanted.applied_to(table.config) != table.config:
                # The table may be the one that is ahead, by another server's newer settings.
                self.room = await asyncio.to_thread(self._store.load, self.room.id)
                if not (found := self._find(table_id)):
                    return None
                round, room_table = found
                wanted, changed = settings_for(self.room, room_table), True
                await table.reconfigure(wanted.applied_to)
            if table.match.state.ending is None and self._must_end(round, room_table, table):
                await table.call_time()
            outcome = room_table.outcome or outcome_of(table.match)
            if outcome and not room_table.outcome and self.room.settings.is_ladder:
                played = ladder_results.seats_that_played(table)
        except (NoSuchTable, CannotResume):
            outcome = room_table.outcome or void_outcome(self.room.settings)
        report = _Report(wanted.digest, outcome, played)
        return report if changed or report != _Report(room_table.applied, room_table.outcome) else None

    def _must_end(self, round: Round, room_table: RoomTable, table: Table) -> bool:
        room = self.room
        deserted = not any(map(room.is_in, room_table.players))
        if room.settings.is_ladder:
            return room.must_stop(round) or deserted or ladder_results.is_abandoned(table)
        return room.must_stop(round) or (deserted and room_table.friendly)

    def _find(self, table_id: str) -> tuple[Round, RoomTable] | None:
        """`None` if a ladder has dropped it since this visit began."""
        return next((pair for pair in self.room.tables() if pair[1].table_id == table_id), None)

    async def _table(self, room_table: RoomTable) -> Table:
        if room_table.applied:
            return await self._open_tables.table(room_table.table_id)
        match = await asyncio.to_thread(self._deal, room_table)
        return await self._open_tables.open(match, first_config(self.room, room_table), room_table.table_id)

    def _deal(self, room_table: RoomTable) -> Match:
        setup = self._store.setup(self.room.id) | ({"decks": room_table.decks} if room_table.decks else {})
        return Match(registry.restore(self.room.settings.game, setup), room_table.seed)


def _note(room: Room, reports: dict[str, _Report]) -> None:
    for round, room_table in list(room.tables()):
        if report := reports.get(room_table.table_id):
            room_table.applied, room_table.decks = report.applied, []
            if report.outcome and room.settings.is_ladder:
                ladder_results.record(room, room_table, report.outcome, report.played)
            elif report.outcome:
                record(room, round, room_table, report.outcome, random.SystemRandom())
