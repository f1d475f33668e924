"""Spending the games that are left where they are likeliest to settle a question.

An arm only ever stops on a rung of one ladder, and the verdicts are corrected for every rung. So the choice
of who climbs, made here from the results so far, cannot raise the risk of a wrong verdict.
"""

from collections.abc import Sequence
from statistics import NormalDist
from typing import Final

from ludoteca.lab.bench import Bench
from ludoteca.lab.report.oratorio.duels import Arm
from ludoteca.lab.report.oratorio.trials import Results
from ludoteca.lab.report.oratorio.verdicts import FAULTS, UNDECIDED, Claim, Question

ROUNDS: Final = 24
# Proving a fault matters as much as clearing this many cards.
FAULT_WORTH: Final = 40
PLAIN_Z: Final = NormalDist().inv_cdf(0.975)


def ladder_from(first: int, most: int) -> list[int]:
    ladder = [first]
    while 2 * ladder[-1] <= most:
        ladder.append(2 * ladder[-1])
    return ladder


def settle(bench: Bench, results: Results, questions: Sequence[Question], top: int, budget: int) -> None:
    """Plays until all are answered, or `results` holds about `budget` games. No arm gets more than `top`."""
    for number in range(1, ROUNDS + 1):
        left = budget - results.total
        wanted = _next_round(results, questions, top, left // (ROUNDS + 1 - number), left)
        if not wanted:
            return
        results.play(bench, f"Undecided cards, round {number} of at most {ROUNDS}", wanted)


def _next_round(
    results: Results, questions: Sequence[Question], top: int, share: int, left: int
) -> dict[Arm, int]:
    best = [
        max(((_promise(claim, results), claim) for claim in question.claims), key=lambda rated: rated[0])
        for question in questions
        if question.answer(results) == UNDECIDED
    ]
    wanted: dict[Arm, int] = {}
    spent = 0
    for _, claim in sorted(best, key=lambda rated: -rated[0]):
        step = _next_rung(claim, results, top)
        cost = sum(max(0, games - wanted.get(arm, results.games_of(arm))) for arm, games in step.items())
        if spent + cost <= left:
            wanted |= {arm: max(games, wanted.get(arm, 0)) for arm, games in step.items()}
            spent += cost
        if spent > share:
            break
    return wanted


def _next_rung(claim: Claim, results: Results, top: int) -> dict[Arm, int]:
    step: dict[Arm, int] = {}
    for pool in claim.unproven_pools(results):
        games = 2 * results.games(claim.trial, claim.measure, pool)
        arms = (arm for host in pool for arm in claim.trial.hosts[host].pair(claim.measure))
        step |= {arm: games for arm in arms if results.games_of(arm) < games <= top}
    return step


def _promise(claim: Claim, results: Results) -> float:
    """The chance that the claim is true, for each game that it would take to prove it."""
    chance, cost = 1.0, 1.0
    for pool in claim.unproven_pools(results):
        figure = results.figure(claim.trial, claim.measure, pool)
        plain, sure = figure.estimate(), figure.estimate(claim.comparisons)
        error = (plain.high - plain.value) / PLAIN_Z
        lead = (plain.value - claim.limit.value) * (1 if claim.limit.is_upper else -1)
        chance *= NormalDist().cdf(lead / error)
        # If the claim is true, its lead is likelier to be somewhat larger than a small one measured.
        growth = ((sure.high - sure.value) / max(lead, error)) ** 2
        cost += plain.games * max(1.0, growth - 1)
    return chance * (FAULT_WORTH if claim.limit in FAULTS else 1) / cost
