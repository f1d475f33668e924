"""The engines beside their peers, on one core: `python -m benchmarks.speed`.

Run it from the project's root, with the compiled package and its `bench` extra. The engines take turns, so
that a change in the machine's load hits all alike. Each figure is the median of the rounds.
"""

import argparse
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from statistics import median

from benchmarks.speed import loops
from ludoteca.core.registry import GAMES
from ludoteca.games.barndomen.engine import state as engine

SOURCE = Path(__file__).parents[2] / "src"
OPEN_SPIEL = ("hanabi", "hearts", "crazy_eights")


def ours(seconds):
    return {name: loops.random_play(loops.ours(name), seconds) | loops.tools(name, seconds) for name in GAMES}


def uncompiled(seconds):
    command = [sys.executable, "-m", "benchmarks.speed", "--ours-only", "--seconds", str(seconds)]
    found = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(SOURCE)}, check=True, stdout=subprocess.PIPE
    )
    return {f"{name}, uncompiled": figures for name, figures in json.loads(found.stdout).items()}


def one_round(seconds):
    peers = {name: loops.random_play(loops.open_spiel(name), seconds) for name in OPEN_SPIEL}
    return (
        ours(seconds) | uncompiled(seconds) | peers | {"uno": loops.random_play(loops.rlcard_uno(), seconds)}
    )


def spread(figures):
    return f"{median(figures):.2f} ({min(figures):.2f} to {max(figures):.2f})"


def row(*cells):
    print("|", " | ".join(cells), "|")


def report(rounds):
    def usual(name, figure):
        return median(each[name][figure] for each in rounds)

    fastest = max(OPEN_SPIEL, key=lambda name: usual(name, "decisions"))
    row("engine", "decisions a second", "games a second", f"decisions, against `{fastest}`")
    for name in rounds[0]:
        ratios = [each[name]["decisions"] / each[fastest]["decisions"] for each in rounds]
        row(name, f"{usual(name, 'decisions'):,.0f}", f"{usual(name, 'games'):,.0f}", spread(ratios))
    print()
    row("engine", "`copy()`, µs", "in decisions", "`sample()`, µs", "playouts a second")
    for name in [name for name in rounds[0] if "copies" in rounds[0][name]]:
        copy, sample = (1e6 / usual(name, figure) for figure in ("copies", "samples"))
        cost = median(each[name]["decisions"] / each[name]["copies"] for each in rounds)
        row(name, f"{copy:.2f}", f"{cost:.1f}", f"{sample:.1f}", f"{usual(name, 'playouts'):,.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument(
        "--seconds", type=float, default=0.5, help="of processor time, for each figure in a round"
    )
    parser.add_argument("--ours-only", action="store_true", help="one round of this installation, as JSON")
    options = parser.parse_args()
    if options.ours_only:
        print(json.dumps(ours(options.seconds)))
        return
    if engine.__file__.endswith(".py"):
        sys.exit("This Ludoteca is uncompiled. Install it with: pip install '.[bench]'")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    print(f"Python {sys.version.split()[0]}, OpenSpiel {version('open-spiel')}, RLCard {version('rlcard')}\n")
    report([one_round(options.seconds) for _ in range(options.rounds)])


if __name__ == "__main__":
    main()
