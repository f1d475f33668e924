"""A plain search for any game: whole playouts by the rule of thumb."""

import time
from typing import Any

from ludoteca.core.options import Option
from ludoteca.core.protocols import Game, State


def weigh(
    game: Game, view: Any, playouts: int, seed: int, seconds: float, also: tuple[int, ...]
) -> list[Option]:
    guide, seat, began = game.rule_of_thumb("normal", seed), view.to_move, time.monotonic()

    def whole(move: int) -> tuple[int, ...]:
        state, steps = game.sample(view, seed), [move]
        while state.notation(steps[-1]).split()[0] in ("open", "hide"):
            state.play(steps[-1])
            steps.append(guide.choose(state.view(seat)))
        return tuple(steps)

    firsts = [guide.choose(view), *view.legal_moves()]
    wins = dict.fromkeys([*map(whole, firsts), *([also] if also else [])], 0.0)
    deals = 0
    while deals == 0 or (deals * len(wins) < playouts // 20 and time.monotonic() - began < seconds):
        deals += 1
        for steps in wins:
            state = game.sample(view, seed + deals)
            for step in steps:
                state.play(step)
            wins[steps] += _scores(game, state)[seat]
    options = [Option(steps, won / deals) for steps, won in wins.items()]
    return sorted(options, key=lambda option: -option.chance)


def chances(game: Game, state: State) -> list[float]:
    views = [state.view(seat % game.seats) for seat in range(4)]
    results = [_scores(game, game.sample(view, seed)) for seed, view in enumerate(views)]
    return [sum(each) / len(results) for each in zip(*results, strict=True)]


def _scores(game: Game, state: State) -> list[float]:
    guide = game.rule_of_thumb("normal", 0)
    while (seat := state.to_move) is not None:
        state.play(guide.choose(state.view(seat)))
    return state.scores()
