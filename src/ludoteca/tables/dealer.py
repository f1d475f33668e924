"""What a table does by itself: the bots' moves and answers, and people's decisions that have one option."""

import asyncio
import logging
from contextlib import suppress
from typing import Final

from ludoteca.core.match import Match
from ludoteca.tables.errors import StaleMove
from ludoteca.tables.table import Table
from ludoteca.tables.thinkers import Thinkers

ANSWER_SECONDS: Final = 0.8
RETRY_SECONDS: Final = 2.0

log = logging.getLogger(__name__)


class Dealer:
    """`pace` scales every pause: at 1 a person can follow the game, and at 0 nobody waits."""

    def __init__(self, table: Table, thinkers: Thinkers, pace: float) -> None:
        self._table = table
        self._thinkers = thinkers
        self._pace = pace

    async def run(self) -> None:
        table = self._table
        with table.watch() as changed:
            while table.match.state.to_move is not None:
                changed.clear()
                try:
                    await self._do_next(changed)
                except StaleMove:
                    continue
                except Exception as error:
                    log.error("Table %s is held up by %s.", table.id, type(error).__name__)
                    table.set_stalled(True)
                    await asyncio.sleep(RETRY_SECONDS)
                else:
                    table.set_stalled(False)

    async def _do_next(self, changed: asyncio.Event) -> None:
        start, began = self._table.match, asyncio.get_running_loop().time()
        draft = start.copy()
        seconds = await self._answer_offer(draft) or await self._move(draft)
        if seconds is None:
            await changed.wait()
            return
        # Counted from before the thinking, so that a hard choice takes no longer than having none.
        with suppress(TimeoutError):
            async with asyncio.timeout_at(began + seconds * self._pace):
                await changed.wait()
        await self._table.advance(start, draft)

    async def _answer_offer(self, draft: Match) -> float | None:
        """Let one bot answer the standing offer, and give the pause that goes before it."""
        for number, seat in enumerate(self._table.seats):
            if seat.bot and draft.agreed and number not in draft.agreed:
                agrees = await self._thinkers.agrees_to_end(seat.bot, draft.game, draft.state.view(number))
                draft.act(number, "accept" if agrees else "decline")
                return ANSWER_SECONDS
        return None

    async def _move(self, draft: Match) -> float | None:
        """Make one whole move, unless a person has to choose, and give the pause that goes before it."""
        table, seat = self._table, draft.state.to_move
        assert seat is not None
        level, before = table.seats[seat].bot, table.match
        steps: list[str] = []
        while not steps or not table.manners.is_one_move(steps):
            view = draft.state.view(seat)
            if level is not None:
                move = await self._thinkers.choose(level, draft.game, view)
            elif table.takes_decision(view):
                (move,) = view.legal_moves()
            else:
                return None
            steps.append(draft.act(seat, "move", view.notation(move)).move)
        return table.manners.pause(before, by_bot=level is not None)
