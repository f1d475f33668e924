"""Whether each ready deck of Oratorio has the weakness that we say: `python -m benchmarks.weaknesses GAMES`.

An opponent is a ready deck in which three random cards give way to three copies of the answer. An answer
is to a deck if it gains more against that one than against the other three.
"""

import random
import sys
from statistics import mean

import ludoteca
from ludoteca.core.playing import play_out
from ludoteca.games.oratorio.decks.facts import pile_of
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.lab.rates import mean_of

ANSWERS = {
    "tornei": "secchio-sulla-porta",
    "merenda": "palla-prigioniera",
    "laboratori": "grandi-pulizie",
    "musica": "scherzo-al-capo",
}
GAME = ludoteca.load("oratorio")
PILES = {name: pile_of(deck, GAME.cards) for name, deck in ready_decks(GAME.cards).items()}


def score(pile, rival, seed):
    state = GAME.deal_from([pile, rival], seed)
    play_out(state, [ludoteca.bot("normal", GAME, seed + seat) for seat in range(2)])
    return state.scores()[0]


def gains(answer, seed):
    """Against each ready deck, on one deal."""
    rng = random.Random(seed)
    usual = rng.sample(rng.choice(list(PILES.values())), 50)
    changed = usual[3:] + [GAME.cards.by_id[answer].index] * 3
    return {name: score(changed, pile, seed) - score(usual, pile, seed) for name, pile in PILES.items()}


def main(games):
    print("| deck | answer | points gained against it, beyond those against the others |")
    for name, answer in ANSWERS.items():
        deals = [gains(answer, seed) for seed in range(games)]
        beyond = mean_of([deal.pop(name) - mean(deal.values()) for deal in deals])
        low, value, high = (f"{100 * each:.1f}" for each in (beyond.low, beyond.value, beyond.high))
        print(f"| {name} | {answer} | {value} ({low} to {high}) |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
