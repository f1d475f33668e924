"""This installation beside another, on the same seeds: `python -m benchmarks.against_release OTHER_PYTHON`.

Run it from the project's root, with both compiled. It fails if any game of random moves differs in its
legal moves, its checksums or its events. The other bots may have learnt to play differently. Oratorio is
played with the release's cards and decks. The two take turns on one core, and speed is in processor time.
The rows that count games time `simulate`.
Each figure is the median of the rounds, and the ratio has its quartiles beside it.
"""

import argparse
import csv
import hashlib
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import ludoteca
from ludoteca.lab.simulation import Simulation

# Games in each round. Short rounds let a change in the machine's load hit both alike.
BOTS = {"random": 40, "easy": 15, "normal": 15, "hard:10": 1}
SIMULATED_GAMES = 100
RELEASED = Path(__file__).parents[1] / "tests/games/oratorio/released"
SETUPS = {
    "barndomen": {},
    "oratorio": {
        "cards": str(RELEASED / "standard.csv"),
        "decks": [str(RELEASED / f"{deck}.txt") for deck in ("tornei", "merenda")],
    },
}


def play(game, bot, seed, note=None):
    """One game. With `note`, it is told each decision, at a cost that would spoil the timing."""
    state, decisions = game.new(seed, events=note is not None), 0
    bots = [ludoteca.bot(bot, game, seed * 10 + seat) for seat in range(game.seats)]
    while (seat := state.to_move) is not None:
        move = bots[seat].choose(state.view(seat))
        if note:
            note(state.legal_moves(), state.notation(move), state.checksum(), state.take_events())
        state.play(move)
        decisions += 1
    if note:
        note(state.scores(), state.checksum(), state.take_events())
    return decisions


def measure(setup, bot, seeds):
    """Decisions, one by one through the public names."""
    game, digest = ludoteca.load(**setup), hashlib.sha256()
    for seed in seeds:
        play(game, bot, seed, lambda *facts: digest.update(repr(facts).encode()))
    began = time.process_time()
    decisions = sum(play(game, bot, seed) for seed in seeds)
    return {"digest": digest.hexdigest(), "count": decisions, "seconds": time.process_time() - began}


def simulate(setup, bot, seeds):
    """Whole games, as `ludoteca simulate --jobs 1` plays them."""
    game = ludoteca.load(**setup)
    began = time.process_time()
    tally = Simulation(game, [bot] * game.seats, seeds[0]).run(len(seeds))
    seconds = time.process_time() - began
    counts = [sorted(counter.items()) for counter in (tally.wins, tally.endings, tally.lengths)]
    return {"digest": repr([tally.decisions, counts]), "count": tally.games, "seconds": seconds}


# The other installation runs these too, so they may use only names that it has.
JOBS = {"decisions": measure, "games": simulate}


def random_cards(seed, folder):
    """Oratorio with random effects, because the built-in cards do not use every verb."""
    from benchmarks.released_cards import released_set
    from tests.games.oratorio.random_games import random_deck

    rng, path = random.Random(seed), Path(folder, f"random-{seed}.csv")
    cards = released_set(rng)
    rows = json.loads(cards.sheet_text)["rows"]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list({column: None for row in rows for column in row}))
        writer.writeheader()
        writer.writerows(rows)
    return {"name": "oratorio", "cards": str(path), "decks": [random_deck(cards, rng) for _ in range(2)]}


def ask(worker, *job):
    print(json.dumps(job), file=worker.stdin, flush=True)
    return json.loads(worker.stdout.readline())


def compare(workers, label, setups, bot, unit="decisions"):
    """Prints one row, and says whether the engines agree. Only random moves can show that."""
    rounds, games = [], SIMULATED_GAMES if unit == "games" else BOTS[bot]
    for number, setup in enumerate(setups):
        seeds = list(range(number * games, (number + 1) * games))
        order = -1 if number % 2 else 1
        rounds.append([ask(worker, unit, setup, bot, seeds) for worker in workers[::order]][::order])
    same = all(this["digest"] == other["digest"] for this, other in rounds)
    speeds = [[one["count"] / one["seconds"] for one in pair] for pair in rounds]
    ratios = [this / other for this, other in speeds]
    cells = [label, bot, f"{sum(this['count'] for this, _ in rounds):,} {unit}", "yes" if same else "no"]
    cells += [f"{median(side):,.0f}" for side in zip(*speeds, strict=True)]
    cells.append("{1:.2f} ({0:.2f} to {2:.2f})".format(*quantiles(ratios)))
    print("|", " | ".join(cells), "|", flush=True)
    return same or bot != "random"


def start(python):
    command = [python, "-I", __file__, "--worker"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="of the other installation")
    parser.add_argument("--rounds", type=int, default=41)
    options = parser.parse_args()
    for python in (sys.executable, options.python):
        version = subprocess.check_output([python, "-I", "-m", "ludoteca", "--version"], text=True)
        print(f"{python}: {version.strip()}")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print("\n| game | bot | played | the same | a second, this | a second, other | this / other |")
    with (
        tempfile.TemporaryDirectory() as folder,
        start(sys.executable) as this,
        start(options.python) as other,
    ):
        workers, same = [this, other], []
        for name, setup in SETUPS.items():
            setups = [{"name": name, **setup}] * options.rounds
            same += [compare(workers, name, setups, bot) for bot in BOTS]
            same.append(compare(workers, name, setups, "normal", "games"))
        setups = [random_cards(seed, folder) for seed in range(options.rounds)]
        same.append(compare(workers, "random cards", setups, "random"))
    sys.exit(0 if all(same) else "The games differ.")


if __name__ == "__main__":
    if sys.argv[1:] == ["--worker"]:
        for line in sys.stdin:
            unit, *job = json.loads(line)
            print(json.dumps(JOBS[unit](*job)), flush=True)
    else:
        main()
