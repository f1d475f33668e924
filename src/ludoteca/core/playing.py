"""Bots playing one another, with nobody watching. mypyc compiles this file."""

from collections.abc import Sequence
from typing import Any

from ludoteca.core.protocols import Bot, State


class Planner:
    """A bot that settles all the steps of a move at once, and so need be asked only once."""

    def whole_move(self, view: Any) -> tuple[int, ...]:
        """The steps that `choose` would give one by one."""
        raise NotImplementedError


def play_move(state: State, mover: Bot) -> int:
    """Plays what the bot decides, and gives the number of steps."""
    if not isinstance(mover, Planner):
        state.play(mover.choose(state.glance()))
        return 1
    steps = mover.whole_move(state.glance())
    for step in steps:
        state.play(step)
    return len(steps)


def play_out(state: State, players: Sequence[Bot]) -> int:
    """Plays to the end, and gives the number of decisions."""
    decisions = 0
    while (seat := state.to_move) is not None:
        decisions += play_move(state, players[seat])
    return decisions
