"""One live game. Every change is played on a copy, committed, and only then shown."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ludoteca.core.checks import game_over
from ludoteca.core.errors import IllegalMove
from ludoteca.core.match import Action, Match
from ludoteca.core.protocols import View
from ludoteca.core.text import Text
from ludoteca.tables.errors import Overtaken, StaleMove
from ludoteca.tables.manners import MANNERS
from ludoteca.tables.seats import Seat
from ludoteca.tables.store import Store


class Table:
    """`match` is never changed, only replaced, so whoever holds it holds a position that is stored."""

    def __init__(self, table_id: str, match: Match, seats: tuple[Seat, ...], store: Store) -> None:
        self.id = table_id
        self.match = match
        self.seats = seats
        self.manners = MANNERS[match.game.name]
        self.stalled = False
        self._store = store
        self._writing = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()

    async def play(self, seat: int, moves: Sequence[str], answers: int) -> None:
        """One whole move, in its steps. `answers` is the `moves_played` of the position that it is for."""
        async with self._writing:
            if self.match.state.to_move is None:
                raise game_over()
            if answers != self.match.moves_played:
                raise StaleMove
            await self._commit(self._after(seat, moves))

    async def declare(self, seat: int, action: Action) -> None:
        """A surrender, an offer or the answer to one. These are open at any moment."""
        async with self._writing:
            draft = self.match.copy()
            draft.act(seat, action)
            await self._commit(draft)

    async def advance(self, start: Match, draft: Match) -> None:
        """Take a draft that was made from `start`, unless something has happened since."""
        async with self._writing:
            if self.match is not start:
                raise StaleMove
            await self._commit(draft)

    def takes_decision(self, view: View) -> bool:
        """Whether the table moves for the person with this view, who then need not be asked."""
        people = sum(seat.bot is None for seat in self.seats)
        return len(view.legal_moves()) == 1 and self.manners.may_take(view, among_people=people > 1)

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """A flag that every change sets. A slow watcher skips positions and holds up no one."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)

    @property
    def watchers(self) -> int:
        return len(self._watchers)

    def set_stalled(self, stalled: bool) -> None:
        """Whether the moves that the table makes by itself are held up by a failure."""
        if stalled != self.stalled:
            self.stalled = stalled
            self._tell_watchers()

    def _after(self, seat: int, moves: Sequence[str]) -> Match:
        broken = IllegalMove(Text("Those steps do not make one whole move."))
        if not moves or not self.manners.is_one_move(moves):
            raise broken
        draft = self.match.copy()
        for step, move in enumerate(moves):
            try:
                draft.act(seat, "move", move)
            except IllegalMove:
                # The earlier steps are taken back, so the reason must not tell what they brought to light.
                if step and self.manners.steps_can_reveal:
                    raise broken from None
                raise
        # Once more as the engine spells them, since it reads more spellings than the manners do.
        if not self.manners.is_one_move([entry.move for entry in draft.entries[-len(moves) :]]):
            raise broken
        return draft

    async def _commit(self, draft: Match) -> None:
        try:
            await asyncio.to_thread(self._store.append, self.id, draft, len(self.match.entries))
        except Overtaken:
            self.match = await asyncio.to_thread(lambda: self._store.load(self.id).replay())
            self._tell_watchers()
            raise StaleMove from None
        self.match = draft
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()
