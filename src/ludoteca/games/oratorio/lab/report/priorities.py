"""Which claims get more games first. A bad priority wastes games, but changes no verdict's error rate."""

import math
from statistics import NormalDist
from typing import Final

from ludoteca.games.oratorio.lab.report.trials import ADDS, EDGE, Results
from ludoteca.games.oratorio.lab.report.verdicts import Claim
from ludoteca.lab.rates import games_for_margin

# What is expected of a card before any game, and how its base decks differ, in points a copy.
USUAL: Final = {ADDS: NormalDist(3.5, 4), EDGE: NormalDist(0, 5)}
HOST_SPREAD: Final = 1.5
# For a claim that the games left will probably not prove.
OUT_OF_REACH: Final = 0.02
HOPELESS: Final = 1e-6


def priority_of(claim: Claim, results: Results, games_left: int) -> float:
    """The chance that the claim is true, for each game that it would take to prove it."""
    trial, measure = claim.trial, claim.measure
    pooled = results.figure(trial, measure, trial.bases)
    variance, step = pooled.variance, pooled.unit.scale * pooled.step
    overall = _updated(USUAL[measure], pooled.estimate().value, variance / len(pooled.values))
    chance, cost = 1.0, 1.0
    for pool in claim.unproven_pools(results):
        measured = results.figure(trial, measure, pool).estimate()
        belief = overall
        if len(pool) < len(trial.bases):
            expected = NormalDist(overall.mean, math.hypot(overall.stdev, HOST_SPREAD))
            belief = _updated(expected, measured.value, variance / measured.games)
        lead = (belief.mean - claim.limit.value) * (1 if claim.limit.is_upper else -1)
        holds = NormalDist().cdf(lead / belief.stdev)
        if holds < HOPELESS:
            return 0.0
        chance *= holds
        lead_if_true = lead + belief.stdev * NormalDist().pdf(lead / belief.stdev) / holds
        needed = games_for_margin(lead_if_true, variance, claim.comparisons, step)
        each = max(needed, 1.5 * measured.games) / len(pool)
        arms = (arm for base in pool for arm in trial.bases[base].pair(measure))
        cost += sum(max(0, each - results.games_of(arm)) for arm in arms)
    return chance / cost * (1 if cost <= games_left else OUT_OF_REACH)


def _updated(belief: NormalDist, measured: float, variance: float) -> NormalDist:
    trust = belief.variance / (belief.variance + variance)
    return NormalDist(belief.mean + trust * (measured - belief.mean), math.sqrt(trust * variance))
