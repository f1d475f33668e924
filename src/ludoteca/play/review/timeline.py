"""A finished game as steps to walk through. Step 0 is the deal, and each later one follows a whole move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from ludoteca.core.entry import Entry
from ludoteca.core.events import Event
from ludoteca.core.match import Match
from ludoteca.core.protocols import State
from ludoteca.core.registry import spec_of

STEPS_BETWEEN_COPIES: Final = 25


@dataclass(frozen=True)
class ReviewStep:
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
        self.turn_policy = spec_of(match.game.name).turn_policy
        self._entries = match.standing_entries()
        # By entry, its move. Nothing but a move changes a game that goes on.
        self._moves: list[int | None] = []
        self.steps: list[ReviewStep] = []
        self._copies: list[State] = []
        for step, state in self._walk():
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
        for move in self._moves[self.steps[step - beyond].entries : self.steps[step].entries]:
            if move is not None:
                state.play(move)
        state.take_events()
        return state

    def events_of(self, step: int) -> list[Event]:
        if step == 0:
            return list(self.match.opening)
        entries = self._entries[self.steps[step - 1].entries : self.steps[step].entries]
        return [event for entry in entries for event in entry.events]

    def match_at(self, step: int) -> Match:
        """To play on from, with the same luck to come. It leaves out offers, which would else still stand."""
        match = Match(self.game, self.match.seed)
        match.replay(entry for entry in self._entries[: self.steps[step].entries] if entry.action == "move")
        return match

    def _walk(self) -> Iterator[tuple[ReviewStep, State]]:
        """An abstention, or a move that was forced and shows nothing, belongs to the step before it."""
        match = Match(self.game, self.match.seed)
        state, step = match.state, ReviewStep(0, match.state.turn)
        for group in self._whole_moves():
            first, done = group[0], len(match.entries)
            had_choice = first.action == "move" and len(state.legal_moves()) > 1
            is_step = had_choice or not all(entry.is_silent for entry in group)
            is_step = is_step and not self.turn_policy.is_abstention(first.move)
            if is_step:
                yield replace(step, entries=done, turn=state.turn), state
            for entry in group:
                self._moves.append(state.parse(entry.move) if entry.action == "move" else None)
                match.replay([entry])
            if is_step:
                moves = tuple(move for move in self._moves[done:] if move is not None)
                step = ReviewStep(
                    len(match.entries), state.turn, first.seat, moves, had_choice, group[-1].by_stand_in
                )
        yield replace(step, entries=len(match.entries), turn=state.turn), state

    def _whole_moves(self) -> list[list[Entry]]:
        policy = self.turn_policy
        groups: list[list[Entry]] = []
        for entry in self._entries:
            before = groups[-1][-1].move if groups else ""
            if before and entry.move and (not policy.is_one_move([before]) or policy.is_payment(entry.move)):
                groups[-1].append(entry)
            else:
                groups.append([entry])
        return groups
