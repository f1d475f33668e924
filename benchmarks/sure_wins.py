"""Whether `hard` takes every win that is sure within its turn: `python -m benchmarks.sure_wins GAMES`.

The positions come from games between `normal` bots. A turn counts if, at its first decision, the search for a
sure win finds one with its shortcuts off and far more tries. Each is then played out in fresh deals in which
the opponent holds every Reazione and trap that it could, and answers as `normal` does.
"""

import math
import sys
import time
from collections import Counter

import ludoteca
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.bots.damage_bound import DamageBound
from ludoteca.games.oratorio.bots.sure_win import sure_win
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.sampling import cautious_sample
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.lab.runner import Runner, usable_cores

TRIES = 300_000
DEALS = 3
# Earlier in a game no win is near, and a search without shortcuts would take long to say so.
LAST_TURNS = 4


def last_turns(game, seed):
    state, guide, turn, views = game.new(seed), ludoteca.bot("normal", game, seed), 0, []
    while (seat := state.to_move) is not None:
        if state.turn != turn:
            views.append(state.view(seat))
        turn = state.turn
        state.play(guide.choose(state.view(seat)))
    return views[-LAST_TURNS:]


def wins_the_turn(game, view, level, seed):
    state = OratorioState(cautious_sample(view, seeded(seed)))
    turn, player, rival = state.turn, ludoteca.bot(level, game, seed), ludoteca.bot("normal", game, seed)
    while (seat := state.to_move) is not None and state.turn == turn:
        state.play((player if seat == view.seat else rival).choose(state.view(seat)))
    return state.scores()[view.seat] == 1


def examine(seed):
    names = list(READY_DECKS)
    game = ludoteca.load("oratorio", decks=(names[seed % 4], names[seed // 4 % 4]))
    counts = Counter()
    for view in last_turns(game, seed):
        if sure_win(view, DamageBound(game.cards, shortcuts=False), seeded(seed), math.inf, TRIES) != EMPTY:
            counts["positions with a sure win"] += 1
            for level in ("normal", "hard:20", "hard"):
                won = all(wins_the_turn(game, view, level, DEALS * seed + deal) for deal in range(DEALS))
                counts[f"missed by {level}"] += not won
                if not won and level != "normal":
                    print(f"{level} misses in game {seed}, turn {view.board.turn}.", file=sys.stderr)
    return counts


def main(games):
    began, counts = time.monotonic(), Counter()
    with Runner(usable_cores()) as runner:
        for found in runner.map(examine, range(games)):
            counts.update(found)
    for name, count in counts.items():
        print(f"{name}: {count}")
    print(f"{games} games, {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main(int(sys.argv[1]))
