"""Prints a digest of everything in many seeded games. Two installations agree if they print the same."""

import hashlib
import json
import math
import random

import ludoteca
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.bots.damage_bound import DamageBound
from ludoteca.games.oratorio.bots.sure_win import sure_win
from ludoteca.games.oratorio.decks import READY_DECKS
from tests.games.oratorio.random_games import random_game

QUICK_BOTS = ("random", "easy", "normal")
ALL_BOTS = (*QUICK_BOTS, "hard:12")
# Among random effects `hard` may spend all its tries on a sure win at every decision, which takes minutes
# uncompiled. There that search is traced by itself, with fewer.
FEW_TRIES = 1000


def games():
    for seed in range(12):
        yield random_game(seed), QUICK_BOTS
        rules = {"refill": seed % 2 == 1, "rotate": seed % 4 > 1}
        cards = ("gentle", "standard", "hard")[seed % 3]
        yield ludoteca.load("barndomen", cards=cards, rules=rules), ALL_BOTS
    for decks in zip(READY_DECKS[::2], READY_DECKS[1::2], strict=True):
        yield ludoteca.load("oratorio", decks=decks), ALL_BOTS


def digest(game, levels, seed):
    state, rng, seen = game.new(seed << 100 | seed, events=True), random.Random(seed), hashlib.sha256()
    bots = [ludoteca.bot(name, game, seed) for name in levels]
    reach = DamageBound(game.cards) if game.name == "oratorio" else None
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        facts = [state.checksum(), state.legal_moves(), [event.to_dict() for event in state.take_events()]]
        if rng.random() < 0.1:
            facts += [view.to_dict(), game.sample(view, seed).checksum()]
            facts += [reach and sure_win(view, reach, seeded(seed), math.inf, FEW_TRIES)]
        seen.update(json.dumps(facts).encode())
        state.play(rng.choice(bots).choose(view))
    return f"{game.name} {state.ending} {state.scores()} {seen.hexdigest()}"


def trace():
    return [digest(game, levels, seed) for seed, (game, levels) in enumerate(games())]


if __name__ == "__main__":
    print("\n".join(trace()))
