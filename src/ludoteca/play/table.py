"""One table in memory. Every change is made on a copy, committed, and only then shown."""

import asyncio
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Final, TypeVar

from ludoteca.core.checks import game_over
from ludoteca.core.clock import Clock
from ludoteca.core.entry import Action
from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game, State
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.learning import Cue, exercise_of
from ludoteca.play.errors import NoSuchTable, Overtaken, StaleMove, StoreFailed
from ludoteca.play.presence import Connections, Presence
from ludoteca.play.seats import Seat
from ludoteca.play.store import Addition, Latest, Store
from ludoteca.play.table_config import TableConfig
from ludoteca.play.timers import IDLE_SECONDS, WARNING_SECONDS, Timer, stopped_timer, timer_for
from ludoteca.play.turn_policy import let_bots_abstain, whole_move

# The rules bound every game, but for undo. A usual one has a few hundred entries.
UNDO_LIMIT_ENTRIES: Final = 2_000
# The boards look back this far. Older entries are seldom read, and are packed.
RECENT_ENTRIES: Final = 16

Draft = TypeVar("Draft")


class Table:
    """`match` and `config` are only ever replaced, so whoever holds one holds what is stored."""

    def __init__(
        self,
        table_id: str,
        match: Match,
        config: TableConfig,
        store: Store,
        clock: Clock,
        revision: int = 0,
        moved_at: float = 0,
    ) -> None:
        self.id = table_id
        self.match = match
        self.config = config
        self.revision = revision
        self.clock = clock
        self.turn_policy = spec_of(match.game.name).turn_policy
        self.exercise = exercise_of(match.game.name, config.exercise)
        self.stalled = False
        self.gone = False
        # Whether this server runs the table's bots and clocks.
        self.leased = True
        self.connections = Connections(clock)
        self.here = self.presence = Presence()
        self.on_recount: Callable[[str], None] = lambda _table_id: None
        self._elsewhere = Presence()
        self._moved_at = moved_at
        self._store = store
        self._writing = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.config.seats

    @property
    def present(self) -> frozenset[int]:
        return self.presence.seats

    @property
    def under_way(self) -> bool:
        config = self.config
        return self.match.state.to_move is not None and not (config.paused or config.waiting)

    @property
    def idle_since(self) -> float:
        """The latest move, or when the clocks were started."""
        return max(self._moved_at, self.config.clock_from)

    @property
    def idle_seconds(self) -> float:
        return self.clock.now() - self.idle_since

    @property
    def is_warned(self) -> bool:
        """Whether the person to move has been told that a bot will soon take over."""
        is_current = self.config.warned_at >= self.idle_since + IDLE_SECONDS
        return is_current and self.is_asked(self.match.state.to_move)

    @property
    def timer(self) -> Timer | None:
        timer = self._open_timer
        if timer is not None and timer.kind != "turn" and self._is_stopped:
            return stopped_timer(self.config, timer)
        return timer

    def timer_seen_by(self, seat: int | None) -> Timer | None:
        """OR9: the others learn of a stop only by waiting, so an answer within the window tells nothing."""
        return self.timer if seat == self.match.state.to_move else self._open_timer

    @property
    def _is_stopped(self) -> bool:
        state = self.match.state
        stop = self.config.stop_of(state.to_move or 0)
        return stop == "always" or (stop == "holding" and len(state.legal_moves()) > 1)

    @property
    def _open_timer(self) -> Timer | None:
        """It follows from open facts alone."""
        config, state = self.config, self.match.state
        if self.is_warned:
            return Timer("turn", config.warned_at, WARNING_SECONDS)
        if not (config.turn_seconds or config.window_seconds) or not self.is_asked(state.to_move):
            return None
        window = config.among_people and self.turn_policy.waiver(state) is not None
        return timer_for(config, self.match.moves_played, self._moved_at, window=window)

    @property
    def cue(self) -> Cue | None:
        """In a guided game: the next move, whoever makes it."""
        return self.exercise.cue(self.match) if self.exercise else None

    def is_asked(self, seat: int | None) -> bool:
        """Whether the table is waiting for the person in this seat to choose."""
        state = self.match.state
        if seat is None or seat != state.to_move or not self.under_way:
            return False
        if cue := self.cue:
            return cue.task is not None
        return self.config.bot_for(seat) is None and self.move_taken(state) is None

    def may_undo(self, seat: int | None) -> bool:
        """Not while the table is about to make a forced move, which may bring something to light."""
        if len(self.match.entries) >= UNDO_LIMIT_ENTRIES:
            return False
        return self.config.alone and self.match.may_undo(seat) and self.is_asked(seat) and not self.cue

    def holds_back(self, seat: int | None, moves: Sequence[str], answers: int) -> bool:
        """OR9: a pass waits until the window closes, since a quick one would tell what the hand lacks."""
        state, timer = self.match.state, self._open_timer
        if (
            timer is None
            or timer.kind == "turn"
            or (seat, answers) != (state.to_move, self.match.moves_played)
        ):
            return False
        return [state.parse(step) for step in moves] == [self.turn_policy.waiver(state)]

    def move_taken(self, state: State) -> int | None:
        """The move that the table makes for the person to move, who then need not be asked."""
        if self.config.waived_turn == state.turn and (waiver := self.turn_policy.waiver(state)) is not None:
            return waiver
        moves = state.legal_moves()
        if len(moves) == 1 and self.turn_policy.may_take(state, among_people=self.config.among_people):
            return moves[0]
        return None

    async def play(self, seat: int, moves: Sequence[str], answers: int) -> None:
        """One whole move, in its steps. `answers` is the `moves_played` of the position that it is for."""

        def drafted() -> Match:
            self._check_open()
            if answers != self.match.moves_played:
                raise StaleMove
            if (cue := self.cue) and not cue.is_met_by(moves):
                raise _off_script()
            return let_bots_abstain(whole_move(self.match, seat, moves), self.seats)

        if self.holds_back(seat, moves, answers):
            await self._pass_when_window_closes(seat, moves)
        else:
            await self._extend(drafted)

    async def declare(self, seat: int, action: Action) -> None:
        """A surrender, an offer or the answer to one. These are open whoever is to move."""

        def drafted() -> Match:
            self._check_open()
            return self._with(seat, action)

        await self._extend(drafted)

    async def undo(self, seat: int, answers: int | None = None) -> None:
        """Back to the seat's last real decision. With `answers`, a repeated request is stale."""

        def drafted() -> Match:
            self._check_open()
            if not self.config.alone:
                raise IllegalMove(Text("A move can be taken back only when you play alone with bots."))
            if self.cue:
                raise _off_script()
            if answers not in (None, self.match.moves_played):
                raise StaleMove
            if len(self.match.entries) >= UNDO_LIMIT_ENTRIES:
                raise IllegalMove(
                    Text(
                        "This game has reached {n} actions, so no more moves can be taken back. "
                        "You can play it to its end.",
                        n=UNDO_LIMIT_ENTRIES,
                    )
                )
            return self._with(seat, "undo")

        await self._extend(drafted)

    async def call_time(self) -> None:
        """End the game as it stands, if it still runs."""
        with suppress(IllegalMove):
            await self._extend(lambda: self._with(self.match.state.to_move or 0, "time"))

    async def advance(self, start: Match, revision: int, draft: Match) -> None:
        """Take a draft that was made from `start` at that revision, unless something has happened since."""

        def drafted() -> Match:
            if self.match is not start or self.revision != revision:
                raise StaleMove
            return let_bots_abstain(draft, self.seats)

        await self._extend(drafted)

    async def reconfigure(
        self, change: Callable[[TableConfig], TableConfig], game: Game | None = None
    ) -> None:
        """`change` may be called again, on a later configuration. `game` replaces one that has not begun."""
        async with self._writing:
            while True:
                old, new = await self._on_the_latest(lambda: (self.config, change(self.config)))
                dealt = Match(game) if game is not None and old.waiting else None
                if new == old and dealt is None:
                    return
                if _restarts_clocks(old, new, self.match.state.to_move):
                    new = replace(new, clock_from=self.clock.now())
                try:
                    await self._store.reconfigure(self.id, self.revision, new, dealt)
                except Overtaken:
                    await self._catch_up()
                else:
                    break
            self.match, self.config, self.revision = dealt or self.match, new, self.revision + 1
            self.recount()
            self._tell_watchers()

    async def catch_up(self) -> None:
        """Take in what other servers have stored."""
        async with self._writing:
            await self._catch_up()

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

    def recount(self) -> None:
        """Call it when `connections` have changed."""
        if (here := self.connections.presence(self.seats)) != self.here:
            self.here = here
            self.on_recount(self.id)
            self.hear_of_others(self._elsewhere, leased=self.leased)

    def hear_of_others(self, elsewhere: Presence, *, leased: bool) -> None:
        self._elsewhere = elsewhere
        if (self.here + elsewhere, leased) != (self.presence, self.leased):
            self.presence, self.leased = self.here + elsewhere, leased
            self._tell_watchers()

    def set_stalled(self, stalled: bool) -> None:
        """Whether the moves that the table makes by itself are held up by a failure."""
        if stalled != self.stalled:
            self.stalled = stalled
            self._tell_watchers()

    def set_gone(self) -> None:
        self.gone = True
        self._tell_watchers()

    def _check_open(self) -> None:
        if self.match.state.to_move is None:
            raise game_over()
        if self.config.waiting:
            raise IllegalMove(Text("The game begins when every seat is taken."))
        if self.config.paused:
            raise IllegalMove(Text("The host has paused the games."))
        if self.config.day and self.clock.now() >= self.config.ends_at:
            raise IllegalMove(Text("The day is over, and its deal has ended with it."))

    def _with(self, seat: int, action: Action) -> Match:
        draft = self.match.copy()
        draft.act(seat, action)
        return draft

    async def _pass_when_window_closes(self, seat: int, moves: Sequence[str]) -> None:
        match, timer = self.match, self._open_timer
        assert timer is not None
        passed = whole_move(match, seat, moves).entries[-1]
        closes = timer.began + self.config.window_seconds
        with self.watch() as changed:
            while self.clock.now() < closes and self._stands_at(match):
                await self.clock.wait(changed, closes)
                changed.clear()
        try:
            await self._extend(lambda: self._again(match, seat, moves))
        except IllegalMove:
            # The table may have passed by itself, or a surrender have left nothing to pass on.
            if passed not in self.match.entries[len(match.entries) :] and self.match.state.ending is None:
                raise

    def _stands_at(self, match: Match) -> bool:
        return self.match.moves_played == match.moves_played and self.match.state.ending is None

    def _again(self, start: Match, seat: int, moves: Sequence[str]) -> Match:
        if self.match.moves_played != start.moves_played:
            raise StaleMove
        self._check_open()
        return whole_move(self.match, seat, moves)

    async def _extend(self, drafted: Callable[[], Match]) -> None:
        """Whoever loses a race for an entry's number drafts again, and so keeps an action that still fits."""
        async with self._writing:
            while True:
                draft, now = await self._on_the_latest(drafted), self.clock.now()
                stored, new_turn = len(self.match.entries), draft.state.turn != self.match.state.turn
                try:
                    await self._store.append(Addition(self.id, draft, stored, now, new_turn, self.config))
                except Overtaken:
                    await self._catch_up()
                    if len(self.match.entries) == stored:
                        raise StoreFailed from None
                else:
                    break
            if draft.moves_played != self.match.moves_played:
                self._moved_at = now
            self.match = draft
            for entry in draft.entries[max(0, stored - RECENT_ENTRIES) : -RECENT_ENTRIES]:
                entry.pack()
            self._tell_watchers()

    async def _on_the_latest(self, drafted: Callable[[], Draft]) -> Draft:
        """A refusal may rest on news that has not reached this server yet."""
        try:
            return drafted()
        except LudotecaError:
            if not self._store.is_shared:
                raise
        await self._catch_up()
        return drafted()

    async def _catch_up(self) -> None:
        known = Latest(self.match, self.config, self.revision, self._moved_at)
        try:
            latest = await self._store.latest(self.id, known)
        except NoSuchTable:
            self.set_gone()
            raise
        if latest is None:
            return
        self.match, self.config = latest.match, latest.config
        self.revision, self._moved_at = latest.revision, latest.moved_at
        self.recount()
        self._tell_watchers()

    def _tell_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()


def new_table_id() -> str:
    """Unguessable, because the address of a table is the invitation to it."""
    return secrets.token_hex(12)


def _off_script() -> IllegalMove:
    return IllegalMove(Text("Not that one just now. Tap what glows!"))


def _restarts_clocks(old: TableConfig, new: TableConfig, to_move: int | None) -> bool:
    """Nobody is charged for time in which they could not move."""
    if to_move is not None and old.bot_for(to_move) != new.bot_for(to_move):
        return True
    return (old.waiting or old.paused) and not (new.waiting or new.paused)
