"""What the windows for a Reazione cost an online game: `python -m benchmarks.reaction_windows`.

`normal` bots choose the moves for two people who have both asked attacks to wait for them.
"""

import argparse
import itertools
import statistics
from collections.abc import Sequence

import ludoteca
from ludoteca.core.protocols import Game
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.play.table_config import WINDOW_SECONDS


def windows_in(game: Game, seed: int) -> list[bool]:
    """For each window, whether the defender could play a Reazione."""
    state, bot, windows = game.new(seed), ludoteca.bot("normal", game, seed), []
    while state.to_move is not None:
        if "pass" in map(state.notation, moves := state.legal_moves()):
            windows.append(len(moves) > 1)
        state.play(bot.choose(state.view(state.to_move)))
    return windows


def report(games: Sequence[Game], count: int, answer_seconds: float) -> None:
    played = [windows_in(games[seed % len(games)], seed) for seed in range(count)]
    windows, choices = statistics.mean(map(len, played)), statistics.mean(map(sum, played))
    print(f"{windows:.1f} windows a game, {choices:.1f} of them with a Reazione to play")
    print(f"{windows * WINDOW_SECONDS:.0f} s in windows of {WINDOW_SECONDS} s")
    print(
        f"{choices * (answer_seconds - WINDOW_SECONDS):.0f} s more if each choice takes {answer_seconds:g} s"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=320)
    parser.add_argument("--answer-seconds", type=float, default=4)
    given = parser.parse_args()
    pairings = [ludoteca.load("oratorio", decks=pair) for pair in itertools.product(READY_DECKS, repeat=2)]
    report(pairings, given.games, given.answer_seconds)
