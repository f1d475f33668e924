"""Spending the games that are left where they are likeliest to settle a question.

An arm only ever stops on a rung of one ladder, and the verdicts are corrected for every rung. So the choice
of who climbs, made here from the results so far, cannot raise the risk of a wrong verdict.
"""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import Final

from ludoteca.games.oratorio.lab.report.matchups import Arm
from ludoteca.games.oratorio.lab.report.priorities import priority_of
from ludoteca.games.oratorio.lab.report.trials import Results
from ludoteca.games.oratorio.lab.report.verdicts import (
    DEAD,
    OVERPOWERED,
    STAPLE,
    UNDECIDED,
    USELESS,
    Claim,
    Question,
)
from ludoteca.lab.experiment_runner import ExperimentRunner

ROUNDS: Final = 40
# With few games, the first fault of a kind matters as much as clearing this many cards, and the next less.
# With many, plain faults are found anyway, and cards near a limit must not take the games of all the others.
FEW_GAMES: Final = 40_000
FAULT_WORTH: Final = {OVERPOWERED: 200, DEAD: 200, USELESS: 200, STAPLE: 60}


def ladder_from(first: int, most: int, lap: int) -> list[int]:
    """Each rung is about half as much again as the last, in whole laps of the rivals and seats."""
    ladder = [first]
    while (rung := lap * math.ceil(1.5 * ladder[-1] / lap)) <= most:
        ladder.append(rung)
    return ladder


def settle(
    experiments: ExperimentRunner,
    results: Results,
    questions: Sequence[Question],
    ladder: list[int],
    budget: int,
) -> None:
    """Plays until all questions are answered, or `results` holds about `budget` games."""
    for number in range(1, ROUNDS + 1):
        left = budget - results.total
        claims = _by_priority(results, questions, left, min(1.0, FEW_GAMES / budget))
        wanted = _next_round(results, claims, ladder, left // (ROUNDS + 1 - number), left)
        if not wanted:
            return
        results.play(experiments, f"Undecided cards, round {number} of at most {ROUNDS}", wanted)


def _by_priority(results: Results, questions: Sequence[Question], left: int, scarcity: float) -> list[Claim]:
    """A claim for each open question."""
    answers = [question.answer(results) for question in questions]
    worth = {
        fault: scarcity * first / (1 + answers.count(fault.kind)) for fault, first in FAULT_WORTH.items()
    }

    def rated(claim: Claim) -> tuple[float, Claim]:
        return max(1, worth.get(claim.limit, 1)) * priority_of(claim, results, left), claim

    best = [
        max(map(rated, question.claims), key=itemgetter(0))
        for question, answer in zip(questions, answers, strict=True)
        if answer == UNDECIDED
    ]
    return [claim for _, claim in sorted(best, key=itemgetter(0), reverse=True)]


def _next_round(
    results: Results, claims: Sequence[Claim], ladder: list[int], share: int, left: int
) -> dict[Arm, int]:
    wanted: dict[Arm, int] = {}
    spent = 0
    for claim in claims:
        rung = _next_rung(claim, results, ladder)
        cost = sum(max(0, games - wanted.get(arm, results.games_of(arm))) for arm, games in rung.items())
        if spent + cost <= left:
            wanted |= {arm: max(games, wanted.get(arm, 0)) for arm, games in rung.items()}
            spent += cost
        if spent > share:
            break
    return wanted


def _next_rung(claim: Claim, results: Results, ladder: list[int]) -> dict[Arm, int]:
    rung: dict[Arm, int] = {}
    for pool in claim.unproven_pools(results):
        played = results.games(claim.trial, claim.measure, pool)
        games = next((count for count in ladder if count > played), played)
        arms = (arm for base in pool for arm in claim.trial.bases[base].pair(claim.measure))
        rung |= {arm: games for arm in arms if results.games_of(arm) < games}
    return rung
