"""A puzzle's solution, as a script to follow. A mined puzzle brings its own, and `hard` finds another's."""

import functools
from dataclasses import replace
from typing import Final

from ludoteca.bots import weigh
from ludoteca.core.protocols import Game, State
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Words
from ludoteca.learning.exercise import LEARNER, SOLUTION_SUFFIX, Cue, Exercise
from ludoteca.locale import translator
from ludoteca.narration import adviser

# A sure win is found before any playout.
PLAYOUTS: Final = 1


@functools.cache
def solution_of(puzzle: Exercise) -> Exercise:
    match, script = puzzle.deal(), []
    game, state = match.game, match.state
    stored = iter(puzzle.solution)
    while state.to_move is not None and (puzzle.solution or state.turn == match.state.turn):
        view, before = state.view(state.to_move), state
        if puzzle.reply:
            state, moves = _after(state, next(stored) if view.seat == LEARNER else puzzle.reply(state))
        else:
            state, moves = _after_the_best_move(game, state)
        task = Words({code: adviser(game, view, translator(code)).label(moves) for code in LANGUAGES})
        move = ", ".join(map(before.notation, moves))
        script.append(Cue(move, task if view.seat == LEARNER else None, puzzle.clue))
    return replace(puzzle, id=puzzle.id + SOLUTION_SUFFIX, script=tuple(script), solves=puzzle)


def _after(start: State, move: str) -> tuple[State, list[int]]:
    state, steps = start.copy(), [start.parse(step) for step in move.split(", ")]
    for step in steps:
        state.play(step)
    return state, steps


def _after_the_best_move(game: Game, start: State) -> tuple[State, list[int]]:
    """With what pays for it."""
    state, moves, is_payment = start.copy(), list[int](), spec_of(game.name).turn_policy.is_payment
    while not moves or any(is_payment(state.notation(move)) for move in state.legal_moves()):
        for move in weigh(game, state.view(state.to_move), playouts=PLAYOUTS, seed=0)[0].steps:
            state.play(move)
            moves.append(move)
    return state, moves
