"""What a table does by itself: the bots' moves and answers, decisions with one option, and timers."""

import asyncio
import logging
import math
from dataclasses import replace
from typing import Final, Protocol

from ludoteca.core.match import Match
from ludoteca.core.protocols import Game, View
from ludoteca.core.rng import seeded
from ludoteca.learning.exercise import LEARNER
from ludoteca.play.absences import Absences
from ludoteca.play.errors import NoSuchTable, StaleMove
from ludoteca.play.table import Table
from ludoteca.play.tempo import SHORTEST_SECONDS, share_of_pause
from ludoteca.play.timers import IDLE_SECONDS

ANSWER_SECONDS: Final = 0.8
RETRY_SECONDS: Final = 2.0
# A timer that has less than this left when people can move again begins anew.
GRACE_SECONDS: Final = 10.0

log = logging.getLogger(__name__)


class BotRunner(Protocol):
    """Where bots think. They are handed a view and never a state."""

    async def choose(
        self, level: str, game: Game, view: View, seed: int | None, pace: float
    ) -> tuple[int, ...]:
        """Legal steps: one, or all that the bot has planned of its move."""

    async def agrees_to_end(self, level: str, game: Game, view: View, seed: int | None) -> bool: ...


class TableDriver:
    """`pace` scales every pause: at 1 a person can follow the game, and at 0 nobody waits."""

    def __init__(self, table: Table, bots: BotRunner, pace: float) -> None:
        self._table = table
        self._bots = bots
        self._clock = table.clock
        self._pace = pace
        self._absences = Absences()
        # Whether the timers have had nobody to run for, or no way to store a move.
        self._timers_stopped = True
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
                    self._timers_stopped = True
                    table.set_stalled(True)
                    await self._clock.wait(asyncio.Event(), self._clock.now() + RETRY_SECONDS)
                    continue
                table.set_stalled(False)
                await self._clock.wait(changed, wake_at)

    async def run_until_asked(self) -> None:
        """In place of `run`, for a table with one person and no timers. A failure is raised."""
        while self._table.under_way and await self._act(asyncio.Event()):
            pass

    def bot_seed(self, match: Match, seat: int) -> int | None:
        """Where everyone gets the same deal, the same position gets the same move."""
        if not (self._table.config.day or self._table.exercise):
            return None
        return seeded(match.seed, f"bot at {match.state.checksum()}").below(1 << 30)

    async def _do_next(self, changed: asyncio.Event) -> float:
        """Gives the moment at which to look again, if nothing changes before."""
        table, now = self._table, self._clock.now()
        closes_at = table.config.ends_at
        if table.leased and now >= closes_at:
            await table.call_time()
            return now
        if not table.leased or not table.under_way:
            self._absences.clear()
            return closes_at if table.leased else math.inf
        if self._absences.settle(table.config, table.present, now) != table.config:
            await table.reconfigure(lambda latest: self._absences.settle(latest, table.present, now))
            return now
        if table.exercise and table.exercise.has_slipped_away(table.match):
            await table.declare(LEARNER, "resign")
            return now
        if table.config.skipping and table.is_asked(table.match.state.to_move):
            await table.reconfigure(lambda latest: replace(latest, skipping=False))
            return now
        if await self._act(changed):
            return now
        warning_at = self._warning_due()
        if (now >= warning_at) != table.is_warned:
            await table.reconfigure(lambda latest: replace(latest, warned_at=now if now >= warning_at else 0))
            return now
        timer_ends = await self._run_timer()
        return min(
            closes_at, self._absences.next_due(), timer_ends, warning_at if now < warning_at else math.inf
        )

    def _warning_due(self) -> float:
        """An idle player is warned only while another person is there to wait for them."""
        table, config, seat = self._table, self._table.config, self._table.match.state.to_move
        if not (config.replaces_idle and table.is_asked(seat)):
            return math.inf
        is_awaited = any(config.bot_for(other) is None for other in table.present if other != seat)
        return table.idle_since + IDLE_SECONDS if is_awaited else math.inf

    async def _act(self, changed: asyncio.Event) -> bool:
        table, began = self._table, self._clock.now()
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
        while self._clock.now() < due and table.match is start and table.revision == revision:
            changed.clear()
            await self._clock.wait(changed, due)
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
                view, seed = draft.state.view(seat), self.bot_seed(draft, seat)
                agrees = not stands_in and await self._bots.agrees_to_end(level, draft.game, view, seed)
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
                moves = await self._ask_bot(level, draft, seat)
            elif (taken := table.move_taken(draft.state)) is not None:
                moves = (taken,)
            else:
                return None
            for move in moves:
                steps.append(draft.state.notation(move))
                # A move of several steps may show nothing until its last.
                marked = stands_in and table.turn_policy.is_one_move(steps)
                draft.act(seat, "move", steps[-1], by_stand_in=marked)
        return pause

    async def _ask_bot(self, level: str, match: Match, seat: int) -> tuple[int, ...]:
        view = match.state.view(seat)
        if (courteous := match.game.courteous_move(view)) is not None:
            return (courteous,)
        return await self._bots.choose(level, match.game, view, self.bot_seed(match, seat), self._pace)

    async def _run_timer(self) -> float:
        """Gives the moment at which it runs out."""
        table, now = self._table, self._clock.now()
        timer, start, revision = table.timer, table.match, table.revision
        was_stopped, self._timers_stopped = self._timers_stopped, not table.present
        if timer is None or self._timers_stopped:
            return math.inf
        if was_stopped and timer.ends - now < min(GRACE_SECONDS, timer.seconds * 0.9):
            await table.reconfigure(lambda latest: replace(latest, clock_from=now))
            return now
        if now < timer.ends:
            return timer.ends
        draft, seat = start.copy(), start.state.to_move
        assert seat is not None
        if table.is_warned:
            await self._replace_idle(seat)
            return now
        if timer.kind == "turn":
            draft.act(seat, "timeout")
        else:
            waiver = table.turn_policy.waiver(start.state)
            assert waiver is not None
            draft.act(seat, "move", start.state.notation(waiver))
        await table.advance(start, revision, draft)
        if timer.kind == "turn":
            self._overdue = seat, draft.moves_played
        return now

    async def _replace_idle(self, seat: int) -> None:
        """The bot moves first, so that taking the seat straight back cannot hold the game up for ever."""
        table = self._table
        start, revision, draft = table.match, table.revision, table.match.copy()
        draft.act(seat, "timeout")
        await self._move(draft, overdue=True)
        await table.advance(start, revision, draft)
        await table.reconfigure(
            lambda latest: latest.with_seat(seat, replace(latest.seats[seat], stand_in="idle"))
        )
