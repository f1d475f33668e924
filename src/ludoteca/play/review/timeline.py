"""A finished game as steps to walk through. Step 0 is the deal, and each later one follows a whole move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Final

from ludoteca.core.events import Event
from ludoteca.core.match import Entry, Match
from ludoteca.core.protocols import State

STEPS_BETWEEN_COPIES: Final = 25


@dataclass(frozen=True)
class Step:
    # The length of the record up to here, without what was undone.
    entries: int
    turn: int
    # Who led here, and by which moves. There are none for the deal, an offer or a surrender.
    seat: int | None = None
    moves: tuple[int, ...] = ()
    had_choice: bool = False
    by_stand_in: bool = False


class Timeline:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.game = match.game
        self._entries = match.standing_entries()
        self.steps: list[Step] = []
        self._copies: list[State] = []
        for step, state in _walk(match.game.new(match.seed), self._entries):
            if len(self.steps) % STEPS_BETWEEN_COPIES == 0:
                self._copies.append(state.copy())
            self.steps.append(step)

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def state_at(self, step: int) -> State:
        if step == self.last:
            return self.match.state.copy()
        nearest, beyond = divmod(step, STEPS_BETWEEN_COPIES)
        state = self._copies[nearest].copy()
        for entry in self._entries[self.steps[step - beyond].entries : self.steps[step].entries]:
            _apply(entry, state)
        return state

    def events_of(self, step: int) -> list[Event]:
        if step == 0:
            return list(self.match.opening)
        entries = self._entries[self.steps[step - 1].entries : self.steps[step].entries]
        return [event for entry in entries for event in entry.events]

    def match_at(self, step: int) -> Match:
        """To play on from, with the same luck to come. It leaves out offers, which would else still stand."""
        match = Match(self.game, self.match.seed)
        for entry in self._entries[: self.steps[step].entries]:
            if entry.action == "move":
                match.repeat(entry)
        return match


def _walk(state: State, entries: Sequence[Entry]) -> Iterator[tuple[Step, State]]:
    """A move that was forced and shows nothing belongs to the step before it."""
    step, done = Step(0, state.turn), 0
    for group in _whole_moves(entries):
        first = group[0]
        had_choice = first.action == "move" and len(state.legal_moves()) > 1
        is_step = had_choice or not all(entry.is_silent for entry in group)
        if is_step:
            yield replace(step, entries=done, turn=state.turn), state
        moves = tuple(move for entry in group if (move := _apply(entry, state)) is not None)
        done += len(group)
        if is_step:
            step = Step(done, state.turn, first.seat, moves, had_choice, group[-1].by_stand_in)
    yield replace(step, entries=done, turn=state.turn), state


def _whole_moves(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Barndomen's cards go with their `done`, and Oratorio's payment with its attack."""
    groups: list[list[Entry]] = []
    for entry in entries:
        before = groups[-1][-1].move if groups else ""
        if entry.move and (
            before.startswith(("open", "hide ")) or (before and entry.move.startswith("pay "))
        ):
            groups[-1].append(entry)
        else:
            groups.append([entry])
    return groups


def _apply(entry: Entry, state: State) -> int | None:
    """Nothing but a move changes a game that goes on."""
    if entry.action != "move":
        return None
    move = state.parse(entry.move)
    state.play(move)
    return move
