"""Fits the networks with which `hard` judges a position, from games between rule-of-thumb bots.

From the project's root, with the compiled package and NumPy: `python -m benchmarks.fit_judges GAME GAMES`.
It rewrites that game's `data/judge.json` in the checkout.
"""

import functools
import json
import random
import sys
from pathlib import Path

import numpy as np

import ludoteca
from ludoteca.games.barndomen.bots import judge as barndomen_judge
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.oratorio.bots import judge as oratorio_judge
from ludoteca.games.oratorio.bots.card_features import CardFeatures
from ludoteca.games.oratorio.decks.auto import STYLES, Wish, build_deck
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.engine.board import ACTION, ANIMATORI
from ludoteca.games.oratorio.engine.moves import NEXT
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.lab.runner import Runner, usable_cores
from ludoteca.sheets.rows import Sheet

GAMES_FOLDER = Path(__file__).parents[1] / "src/ludoteca/games"
# Far from the seeds that strength is measured on.
FIRST_SEED = 10**12
GAMES_A_SETUP = 50
HIDDEN_UNITS = {"barndomen": 12, "oratorio": 12}
# A position's target leans this much on how the game went on, and the rest on the next position's value.
HINDSIGHT = 0.6
PASSES = 14


@functools.cache
def built_in(name, cards=None):
    return ludoteca.load(name, cards=cards)


def some_barndomen(rng):
    """A built-in set, and half of the time one with other costs, needs, bonuses and copies."""
    sheet = built_in("barndomen", rng.choice(["gentle", "standard", "standard", "hard"])).sheet.to_dict()
    rules = {"refill": rng.random() < 0.1, "rotate": rng.random() < 0.2}
    if rng.random() < 0.5:
        return Barndomen(Sheet.from_dict(sheet), rules)
    dearer, fewer = rng.uniform(0.8, 1.35) * (1.3 if rules["refill"] else 1), rng.choice([0, 0, 1, 2])
    rows = [dict(row) for row in sheet["rows"]]
    for row in rows:
        if row["kind"] == "threat":
            for category in ("halsa", "trygghet", "kunskap"):
                if row.get(category):
                    row[category] = max(1, int(int(row[category]) * dearer + rng.random()))
            row["copies"] = 2 if rng.random() < 0.05 else 1
        elif row["kind"] == "child":
            most = max(("klimat", "katastrof", "konflikt"), key=lambda kind: int(row.get(kind) or 0))
            row[most] = max(1, int(row[most]) - fewer)
            row["bonus_amount"] = rng.choice([0, 1, 1, 1, 2])
        elif rng.random() < 0.3:
            row["copies"] = rng.randint(1, 3)
    return Barndomen(Sheet.from_dict(sheet | {"rows": rows}), rules)


def some_oratorio(rng):
    cards = built_in("oratorio").cards

    def deck():
        if rng.random() < 0.6:
            return rng.choice(list(ready_decks(cards).values()))
        return build_deck(cards, rng.getrandbits(60), Wish(style=rng.choice([None, *STYLES])))

    return Oratorio(cards, [deck(), deck()], {"bambini": rng.choice([250] * 8 + [100, 500])})


def holds_back(state, rng):
    """`normal` never keeps its Animatori in hand, and the judge must know what that is worth."""
    board = state.position.board
    is_arriving = board.phase == ANIMATORI and board.asking == ACTION
    return is_arriving and rng.random() < (0.12 if board.turn <= 2 else 0.01)


def record(name, first_seed):
    """For each turn of each game: its facts, who judges them, the result, and whether it is the last."""
    rng, rows = random.Random(first_seed), []
    game = some_barndomen(rng) if name == "barndomen" else some_oratorio(rng)
    powers = [CardFeatures(card) for card in game.cards.cards] if name == "oratorio" else []
    for seed in range(first_seed, first_seed + GAMES_A_SETUP):
        state, guide, turn, turns = game.new(seed), ludoteca.bot("normal", game, seed), 0, []
        while (seat := state.to_move) is not None and not (name == "barndomen" and state.is_hopeless()):
            if state.turn != turn and name == "barndomen":
                turns.append([*barndomen_judge.facts(state), 0])
            elif state.turn != turn:
                turns.append([*oratorio_judge.facts(state.position, powers), state.position.board.active])
            turn = state.turn
            # A few slips, so that the judge also meets the positions that a search's bad options lead to.
            if name == "oratorio" and holds_back(state, rng):
                state.play(NEXT)
            elif rng.random() < 0.015:
                state.play(rng.choice(state.legal_moves()))
            else:
                state.play(guide.choose(state.view(seat)))
        rows += [[*row, state.scores()[0], row is turns[-1]] for row in turns]
    return np.array(rows, dtype=np.float32)


class Fit:
    """The network of `core/network.py`, trained with Adam. Its first column is the logistic regression."""

    def __init__(self, facts, hidden):
        self.rng = np.random.default_rng(1)
        self.mean, self.spread = facts.mean(0), facts.std(0) + 0.05
        self.inputs = np.c_[(facts - self.mean) / self.spread, np.ones(len(facts), np.float32)]
        self.weights = self.rng.normal(0, 0.08, (self.inputs.shape[1], 1 + hidden)).astype(np.float32)
        self.outputs = self.rng.normal(0, 0.3, hidden).astype(np.float32)
        self.moments, self.steps = [[0, 0], [0, 0]], 0

    def forward(self, inputs):
        sums = inputs @ self.weights
        bounded = sums[:, 1:] / (1 + abs(sums[:, 1:]))
        return bounded, 1 / (1 + np.exp(-np.clip(sums[:, 0] + bounded @ self.outputs, -30, 30)))

    def train(self, rows, targets, rate):
        for batch in np.array_split(self.rng.permutation(rows), len(rows) // 1024):
            inputs = self.inputs[batch]
            bounded, chances = self.forward(inputs)
            errors = (chances - targets[batch]) / len(batch)
            by_unit = np.c_[errors, np.outer(errors, self.outputs) * (1 - abs(bounded)) ** 2]
            slopes = inputs.T @ by_unit + 1e-5 * self.weights, errors @ bounded
            self.steps += 1
            for numbers, slope, moments in zip(
                (self.weights, self.outputs), slopes, self.moments, strict=True
            ):
                moments[:] = 0.9 * moments[0] + 0.1 * slope, 0.999 * moments[1] + 0.001 * slope**2
                numbers -= rate * moments[0] / (np.sqrt(moments[1] / (1 - 0.999**self.steps)) + 1e-8)

    def units(self):
        weights = self.weights[:-1] / self.spread[:, None]
        biases = self.weights[-1] - self.mean @ weights
        return [
            {"output": rounded(output), "bias": rounded(bias), "weights": list(map(rounded, column))}
            for output, bias, column in zip([1, *self.outputs], biases, weights.T, strict=True)
        ]


def rounded(number):
    return round(float(number), 4)


def targets_from(chances, judged_by, results, last):
    """TD(λ): far less noisy than results alone. It is worked out for seat 0, and then turned to the judge."""
    values, targets = np.where(judged_by == 0, chances, 1 - chances), results
    for _ in range(16):
        following = (1 - HINDSIGHT) * np.roll(values, -1) + HINDSIGHT * np.roll(targets, -1)
        targets = np.where(last == 1, results, following)
    return np.where(judged_by == 0, targets, 1 - targets)


def main(name, games):
    with Runner(usable_cores()) as runner:
        seeds = range(FIRST_SEED, FIRST_SEED + games, GAMES_A_SETUP)
        table = np.concatenate(list(runner.map(functools.partial(record, name), seeds)))
    judged_by, results, last = table[:, -3:].T
    won = targets = np.where(judged_by == 0, results, 1 - results)
    fit, held_out = Fit(table[:, :-3], HIDDEN_UNITS[name]), len(table) // 20
    for done in range(PASSES):
        fit.train(np.arange(held_out, len(table)), targets, 0.006 * 0.75**done)
        chances = fit.forward(fit.inputs)[1]
        targets = targets_from(chances, judged_by, results, last)
    error, guess = (np.mean((each - won[:held_out]) ** 2) for each in (chances[:held_out], won.mean()))
    print(f"{len(table):,} positions. Brier score, held out: {error:.4f}. Of a constant: {guess:.4f}.")
    lines = ",\n".join(json.dumps(unit) for unit in fit.units())
    (GAMES_FOLDER / name / "data/judge.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
