"""How long and how much `hard` thinks at the table: `python -m benchmarks.thinking_time GAMES`."""

import sys
import time
from collections import Counter
from statistics import median

import ludoteca
from benchmarks.playout_count import counted_playouts
from ludoteca.games.oratorio.decks import READY_DECKS


def watch(game, seed, decisions, turns, playouts):
    """`hard` has seat 0, and `normal` the others."""
    state, spent = game.new(seed), Counter()
    players = [ludoteca.bot("normal" if seat else "hard", game, seed) for seat in range(game.seats)]
    with counted_playouts(game.name) as count:
        while (seat := state.to_move) is not None:
            view, began, count.playouts = state.view(seat), time.monotonic(), 0
            move = players[seat].choose(view)
            if seat == 0 and len(view.legal_moves()) > 1:
                decisions.append(time.monotonic() - began)
                spent[state.turn] += decisions[-1]
                playouts += [count.playouts] if count.playouts else []
            state.play(move)
    turns += spent.values()


def main(games):
    loaded = {
        "barndomen": [ludoteca.load("barndomen")],
        "oratorio": [ludoteca.load("oratorio", decks=(deck, deck)) for deck in READY_DECKS],
    }
    print("| game | longest decision, s | median turn, s | longest turn, s | playouts: median | fewest |")
    for name, setups in loaded.items():
        decisions, turns, playouts = [], [], []
        for seed in range(games):
            watch(setups[seed % len(setups)], seed, decisions, turns, playouts)
        times = f"{max(decisions):.2f} | {median(turns):.2f} | {max(turns):.2f}"
        print(f"| {name} | {times} | {median(playouts):,.0f} | {min(playouts):,} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
