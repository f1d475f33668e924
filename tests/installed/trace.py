"""Prints a digest of everything in many seeded games. Two installations agree if they print the same."""

import hashlib
import json
import random

import ludoteca
from tests.games.oratorio.random_games import random_game

BOTS = ("random", "easy", "normal", "hard:12")


def games():
    for seed in range(18):
        yield random_game(seed)
        rules = {"refill": seed % 2 == 1, "rotate": seed % 4 > 1}
        yield ludoteca.load("barndomen", cards=("gentle", "standard", "hard")[seed % 3], rules=rules)


def digest(game, seed):
    state, rng, seen = game.new(seed << 100 | seed, events=True), random.Random(seed), hashlib.sha256()
    bots = [ludoteca.bot(name, game, seed) for name in BOTS]
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        facts = [state.checksum(), state.legal_moves(), [event.to_dict() for event in state.take_events()]]
        if rng.random() < 0.1:
            facts += [view.to_dict(), game.sample(view, seed).checksum()]
        seen.update(json.dumps(facts).encode())
        state.play(rng.choice(bots).choose(view))
    return f"{game.name} {state.ending} {state.scores()} {seen.hexdigest()}"


def trace():
    return [digest(game, seed) for seed, game in enumerate(games())]


if __name__ == "__main__":
    print("\n".join(trace()))
