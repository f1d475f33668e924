"""Spending the games that are left where they are likeliest to settle a question.

An arm only ever stops on a rung of one ladder, and the verdicts are corrected for every rung. So the choice
of who climbs, made here from the results so far, cannot raise the risk of a wrong verdict.
"""

from collections.abc import Sequence
from typing import Final

from ludoteca.lab.bench import Bench
from ludoteca.lab.report.oratorio.duels import Arm
from ludoteca.lab.report.oratorio.promise import promise_of
from ludoteca.lab.report.oratorio.trials import Results
from ludoteca.lab.report.oratorio.verdicts import UNDECIDED, Claim, Question

ROUNDS: Final = 24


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
        max(
            ((promise_of(claim, results, left), claim) for claim in question.claims),
            key=lambda rated: rated[0],
        )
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
