"""What a table does by itself: the bots' moves and answers, decisions with one option, and running clocks."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from dataclasses import replace
from typing import Final

from ludoteca.core.match import Match
from ludoteca.core.rng import seeded
from ludoteca.learning.exercise import LEARNER
from ludoteca.play.absences import Absences
from ludoteca.play.errors import NoSuchTable, StaleMove
from ludoteca.play.table import Table
from ludoteca.play.tempo import SHORTEST_SECONDS, share_of_pause
from ludoteca.server.bot_pool import BotPool

ANSWER_SECONDS: Final = 0.8
RETRY_SECONDS: Final = 2.0
# A clock that has less than this left when people can move again begins anew.
GRACE_SECONDS: Final = 10.0

log = logging.getLogger(__name__)


class TableDriver:
    """`pace` scales every pause: at 1 a person can follow the game, and at 0 nobody waits."""

    def __init__(self, table: Table, bot_pool: BotPool, pace: float) -> None:
        self._table = table
        self._bot_pool = bot_pool
        self._pace = pace
        self._absences = Absences()
        # Whether the clocks have had nobody to run for, or no way to store a move.
        self._clocks_stopped = True
        # The seat whose time ran out, and the moves played when the bot last moved for it.
        self._overdue: tuple[int | None, int] | None = None
        # The number of entries at which the latest pause began, and when.
        self._pausing = (-1, 0.0)

    async def run(self) -> None:
        table = self._table
        with table.watch() as changed:
            while table.match.state.to_move is not None and not table.gone:
                changed.clear()
                try:
                    wake_at = await self._do_next(changed)
                except (StaleMove, NoSuchTable):
                    continue
                except Exception as error:
                    log.error("A table is held up by %s.", type(error).__name__)
                    self._clocks_stopped = True
                    table.set_stalled(True)
                    await asyncio.sleep(RETRY_SECONDS)
                    continue
                table.set_stalled(False)
                await _wait(changed, wake_at)

    async def _do_next(self, changed: asyncio.Event) -> float:
        """Gives the moment at which to look again, if nothing changes before."""
        table, now = self._table, time.time()
        closes_at = table.config.ends_at
        if table.leased and now >= closes_at:
            await table.call_time()
            return now
        if not table.leased or not table.under_way:
            self._absences.clear()
            return closes_at if table.leased else math.inf
        if self._absences.settle(table.config, table.present) != table.config:
            await table.reconfigure(lambda latest: self._absences.settle(latest, table.present))
            return now
        if table.exercise and table.exercise.has_slipped_away(table.match):
            await table.declare(LEARNER, "resign")
            return now
        if table.config.skipping and table.is_asked(table.match.state.to_move):
            await table.reconfigure(lambda latest: replace(latest, skipping=False))
            return now
        if await self._act(changed):
            return now
        return min(closes_at, self._absences.next_due(), await self._run_clock())

    async def _act(self, changed: asyncio.Event) -> bool:
        table, began = self._table, time.time()
        start, revision = table.match, table.revision
        seat = start.state.to_move
        # Once a person's time is out, a bot goes on for them until they move or someone else decides.
        overdue = self._overdue == (seat, start.moves_played)
        if not start.agreed and table.is_asked(seat) and not overdue:
            return False
        draft = start.copy()
        seconds = await self._answer_offer(draft) or await self._move(draft, overdue)
        if seconds is None:
            return False
        due = min(self._end_of_pause(start, began, seconds), table.config.ends_at)
        while time.time() < due and table.match is start and table.revision == revision:
            changed.clear()
            await _wait(changed, due)
        await table.advance(start, revision, draft)
        if overdue:
            self._overdue = seat, draft.moves_played
        return True

    def _end_of_pause(self, start: Match, began: float, seconds: float) -> float:
        """Counted from before the thinking, so that a hard choice takes no longer than having none."""
        config = self._table.config
        # A change of speed shortens the pause that is running, and does not begin another.
        if self._pausing[0] != len(start.entries) or not config.alone:
            self._pausing = len(start.entries), began
        wanted = self._pausing[1] + seconds * share_of_pause(config) * self._pace
        return max(wanted, began + SHORTEST_SECONDS * min(self._pace, 1))

    async def _answer_offer(self, draft: Match) -> float | None:
        """Let one bot answer the standing offer, and give the pause that goes before it."""
        for seat in range(draft.game.seats):
            level = self._table.config.bot_for(seat)
            if level and draft.agreed and seat not in draft.agreed:
                # OR19: a game is never ended in the name of someone who is not there.
                stands_in = bool(self._table.seats[seat].stand_in)
                view = draft.state.view(seat)
                agrees = not stands_in and await self._bot_pool.agrees_to_end(level, draft.game, view)
                draft.act(seat, "accept" if agrees else "decline", by_stand_in=stands_in)
                return ANSWER_SECONDS
        return None

    async def _move(self, draft: Match, overdue: bool) -> float | None:
        """Make one whole move, unless a person has to choose, and give the pause that goes before it."""
        table, seat = self._table, draft.state.to_move
        assert seat is not None
        level = table.config.level if overdue else table.config.bot_for(seat)
        pause = table.turn_policy.pause(draft, by_bot=level is not None)
        if cue := table.cue:
            if cue.task is not None:
                return None
            for step in cue.steps:
                draft.act(seat, "move", step)
            return pause
        stands_in = bool(table.seats[seat].stand_in) or (overdue and not table.seats[seat].bot)
        steps: list[str] = []
        while not steps or not table.turn_policy.is_one_move(steps):
            if level is not None:
                view, luck = draft.state.view(seat), self._bots_luck(draft)
                moves = await self._bot_pool.choose(level, draft.game, view, self._pace, luck)
            elif (taken := table.move_taken(draft.state)) is not None:
                moves = (taken,)
            else:
                return None
            for move in moves:
                steps.append(draft.state.notation(move))
                # The cards of a Barndomen move show nothing until its last step.
                marked = stands_in and table.turn_policy.is_one_move(steps)
                draft.act(seat, "move", steps[-1], by_stand_in=marked)
        return pause

    def _bots_luck(self, match: Match) -> int | None:
        """Where everyone gets the same deal, the same position gets the same move."""
        if not (self._table.config.day or self._table.exercise):
            return None
        return seeded(match.seed, f"bot at {match.state.checksum()}").below(1 << 30)

    async def _run_clock(self) -> float:
        """Gives the moment at which it runs out."""
        table, now = self._table, time.time()
        clock, start, revision = table.clock, table.match, table.revision
        was_stopped, self._clocks_stopped = self._clocks_stopped, not table.present
        if clock is None or self._clocks_stopped:
            return math.inf
        if was_stopped and clock.ends - now < min(GRACE_SECONDS, clock.seconds * 0.9):
            await table.reconfigure(lambda latest: replace(latest, clock_from=now))
            return now
        if now < clock.ends:
            return clock.ends
        draft, seat = start.copy(), start.state.to_move
        assert seat is not None
        if clock.kind == "turn":
            draft.act(seat, "timeout")
        else:
            waiver = table.turn_policy.waiver(start.state)
            assert waiver is not None
            draft.act(seat, "move", start.state.notation(waiver))
        await table.advance(start, revision, draft)
        if clock.kind == "turn":
            self._overdue = seat, draft.moves_played
        return now


async def _wait(changed: asyncio.Event, until: float) -> None:
    if until == math.inf:
        await changed.wait()
        return
    with suppress(TimeoutError):
        async with asyncio.timeout(until - time.time()):
            await changed.wait()
