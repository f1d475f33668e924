"""`hard:N` against OpenSpiel's ISMCTS bot in Oratorio, at equal CPU time.

From the project's root, with the `bench` extra: `python -m benchmarks.ismcts N --games 400`.
"""

import argparse
import functools
import itertools
import random
import sys
import time
from dataclasses import dataclass

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import ludoteca
from ludoteca.adapters.common import payoffs
from ludoteca.adapters.openspiel import SpielState
from ludoteca.core.seeds import derived_seed
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.lab.rates import rate_of
from ludoteca.lab.runner import Runner, usable_cores

# ISMCTS is kept ahead by a share and by some of hard's decisions, which a long last turn can use up.
MARGIN = 1.1
LEAD = 10
# What it is behind by is made up over this many decisions.
CATCH_UP = 3


@dataclass
class Clock:
    """CPU time spent on decisions with more than one option."""

    seconds: float = 0.0
    decisions: int = 0

    def timed(self, decide, *arguments):
        began = time.process_time()
        move = decide(*arguments)
        self.seconds += time.process_time() - began
        self.decisions += 1
        return move


@dataclass
class Outcome:
    deck: str
    score: float
    hard: Clock
    rival: Clock
    simulations: int


class OutOfTime(Exception):
    pass


class EngineRollouts(mcts.RandomRolloutEvaluator):
    """The same random playout, run on our engine's state without OpenSpiel in between."""

    def __init__(self, rng):
        super().__init__()
        self._rng = rng

    def evaluate(self, state):
        playout, draw = state.dealt.copy(), self._rng.random
        while moves := playout.legal_moves():
            playout.play(moves[int(draw() * len(moves))])
        return payoffs(playout)


class TimedIsmcts:
    """OpenSpiel's bot counts simulations, not time, so it is stopped when it asks for a deal too late."""

    def __init__(self, game, seed, options):
        self._rng = random.Random(seed)
        # NumPy's `choice`, the evaluator's default, would take longer than the move that it picks.
        stock = mcts.RandomRolloutEvaluator(random_state=self._rng)
        evaluator = EngineRollouts(self._rng) if options.engine_rollouts else stock
        rng = np.random.RandomState(seed % 2**32)
        self._bot = ismcts.ISMCTSBot(game, evaluator, options.uct, sys.maxsize, random_state=rng)
        self.simulations = 0

    def choose(self, state, seconds):
        deadline = time.process_time() + seconds
        # However short the time, every move is tried once.
        least = self.simulations + len(state.legal_actions()) + 1

        def resample(root, player):
            if self.simulations >= least and time.process_time() >= deadline:
                raise OutOfTime
            self.simulations += 1
            return root.resample_from_infostate(player, self._rng.random)

        self._bot.set_resampler(resample)
        try:
            return self._bot.step(state)
        except OutOfTime:
            moves, chances = zip(
                *self._bot.get_final_policy(state, self._bot.lookup_node(state)), strict=True
            )
            return self._rng.choices(moves, chances)[0]


@functools.cache
def mirror_match(deck):
    return pyspiel.load_game("ludoteca_oratorio", {"deck_0": deck, "deck_1": deck})


def play(options, usual_pace, number):
    """Games 2n and 2n + 1 have one deal and one deck, with the seats swapped."""
    pair, hards_seat = divmod(number, 2)
    deck = list(READY_DECKS)[pair % len(READY_DECKS)]
    spiel_game = mirror_match(deck)
    state = SpielState(spiel_game, spiel_game.game.new(derived_seed(options.seed, "game", pair)))
    hard = ludoteca.bot(
        f"hard:{options.playouts}", spiel_game.game, derived_seed(options.seed, "hard", number)
    )
    rival = TimedIsmcts(spiel_game, derived_seed(options.seed, "ismcts", number), options)
    ours, theirs = Clock(), Clock()
    while not state.is_terminal():
        seat, moves = state.current_player(), state.legal_actions()
        if seat == hards_seat:
            # Asked and timed also where it has no choice, in case it thinks then.
            move = ours.timed(hard.choose, state.view(seat))
            ours.decisions -= len(moves) == 1
        elif len(moves) == 1:
            move = moves[0]
        else:
            pace = (ours.seconds + LEAD * usual_pace) / (ours.decisions + LEAD)
            behind = MARGIN * ours.seconds + LEAD * pace - theirs.seconds
            move = theirs.timed(rival.choose, state, max(pace / 2, pace + behind / CATCH_UP))
        state.apply_action(move)
    return Outcome(deck, state.dealt.scores()[hards_seat], ours, theirs, rival.simulations)


def pace_of_hard(playouts):
    """Its mean CPU seconds for a decision in one game: the first guess in all the others."""
    game = ludoteca.load("oratorio")
    state, clock = game.new(0), Clock()
    hard, normal = ludoteca.bot(f"hard:{playouts}", game, 0), ludoteca.bot("normal", game, 0)
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        is_timed = seat == 0 and len(view.legal_moves()) > 1
        state.play(clock.timed(hard.choose, view) if is_timed else normal.choose(view))
    return clock.seconds / clock.decisions


def row(name, outcomes):
    games = len(outcomes)
    rate = rate_of(sum(outcome.score for outcome in outcomes), games)
    ours = sum(outcome.hard.seconds for outcome in outcomes) / games
    theirs = sum(outcome.rival.seconds for outcome in outcomes) / games
    short = sum(outcome.rival.seconds < outcome.hard.seconds for outcome in outcomes)
    simulations = sum(one.simulations for one in outcomes) / sum(one.rival.decisions for one in outcomes)
    return (
        f"| {name} | {games} | {rate.rate:.1%} | {rate.low:.1%} to {rate.high:.1%} "
        f"| {ours:.2f} | {theirs:.2f} | {short} | {simulations:.0f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("playouts", type=int, help="the N of hard:N")
    parser.add_argument("--games", type=int, default=400, help="an even number")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--uct", type=float, default=1.4, help="ISMCTS's exploration, for payoffs of ±1")
    parser.add_argument("--engine-rollouts", action="store_true", help="a stiffer rival: quicker playouts")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    if options.games < 2 or options.games % 2 or options.playouts < 1:
        parser.error("N is at least 1, and --games is an even number, since each deal is played twice.")

    outcomes = []
    with Runner(options.jobs) as runner:
        work = functools.partial(play, options, pace_of_hard(options.playouts))
        for outcome in runner.map(work, range(options.games)):
            outcomes.append(outcome)
            if len(outcomes) % 20 == 0:
                print(row("so far", outcomes), file=sys.stderr)
    print(
        f"| deck | games | hard:{options.playouts} scores | 95% interval | hard's CPU s a game "
        "| ISMCTS's CPU s a game | games in which ISMCTS had less | its simulations a decision |"
    )
    print("|---" * 8 + "|")
    outcomes.sort(key=lambda outcome: outcome.deck)
    for deck, games in itertools.groupby(outcomes, lambda outcome: outcome.deck):
        print(row(deck, list(games)))
    print(row("all", outcomes))


if __name__ == "__main__":
    main()
