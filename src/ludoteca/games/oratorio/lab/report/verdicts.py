"""The questions about a card, and what it takes to prove each answer."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ludoteca.games.oratorio.lab.report.trials import ADDS, EDGE, Results, Trial
from ludoteca.lab.report.findings import Limit

# In points of win rate a copy.
LEAST_EFFECT: Final = 1.0
OVERPOWERING_EDGE: Final = 4.0

DEAD: Final = Limit(
    "dead", False, LEAST_EFFECT, "A dead card surely adds less than {} point a copy in every base deck."
)
USELESS: Final = Limit(
    "useless",
    False,
    LEAST_EFFECT,
    "A card that is not proven alive or dead is useless if it surely adds less than {} point a copy over all "
    "its base decks. That takes fewer games to show.",
)
ALIVE: Final = Limit(
    "alive",
    True,
    LEAST_EFFECT,
    "A living card surely adds more than {} point a copy in some base deck, or over all.",
)
STAPLE: Final = Limit(
    "belongs in every deck",
    True,
    0,
    "A card belongs in every deck if in every base deck its edge is surely above {}, and measures at least "
    f"{LEAST_EFFECT:g} point a copy.",
)
OPTIONAL: Final = Limit(
    "optional",
    False,
    LEAST_EFFECT,
    "A card is optional if some deck cannot use it, or its edge is surely under {} point a copy in some "
    "base deck, or over all.",
)
OVERPOWERED: Final = Limit(
    "overpowered",
    True,
    OVERPOWERING_EDGE,
    "An overpowered card's edge over all its base decks is surely above {} points a copy.",
)
FAIR: Final = Limit("not overpowered", False, OVERPOWERING_EDGE, "")
FAULTS: Final = (OVERPOWERED, STAPLE, DEAD, USELESS)
UNDECIDED: Final = "undecided"


class Claim(NamedTuple):
    """It holds if the measure passes the limit in each of the `pools` of base decks."""

    trial: Trial
    limit: Limit
    measure: str
    pools: Sequence[tuple[str, ...]]
    comparisons: int

    def unproven_pools(self, results: Results) -> list[tuple[str, ...]]:
        return [pool for pool in self.pools if not self._holds_in(pool, results)]

    def _holds_in(self, pool: tuple[str, ...], results: Results) -> bool:
        estimate = results.figure(self.trial, self.measure, pool).estimate(self.comparisons)
        return self.limit.is_passed_by(estimate) and (
            self.limit is not STAPLE or estimate.value >= LEAST_EFFECT
        )


class Question(NamedTuple):
    """Any one of its claims answers it."""

    name: str
    claims: Sequence[Claim]

    def answer(self, results: Results) -> str:
        return next(
            (claim.limit.kind for claim in self.claims if not claim.unproven_pools(results)), UNDECIDED
        )


def questions_about(trial: Trial, comparisons: int) -> list[Question]:
    """`comparisons` is the number of cards, times the looks that each may get.

    A claim about every base deck is wrong only if the test in its worst one is, so it needs no correction
    for their number. A claim about some base deck has a chance in each, and gets one.
    """
    each, everywhere = [(base,) for base in trial.bases], tuple(trial.bases)
    anywhere = list(dict.fromkeys([*each, everywhere]))

    def somewhere(limit: Limit, measure: str) -> list[Claim]:
        return [Claim(trial, limit, measure, [pool], comparisons * len(anywhere)) for pool in anywhere]

    if trial.misfits:
        place = [Claim(trial, OPTIONAL, EDGE, [], comparisons)]
    else:
        place = [Claim(trial, STAPLE, EDGE, each, comparisons), *somewhere(OPTIONAL, EDGE)]
    return [
        Question("life", [*somewhere(ALIVE, ADDS), Claim(trial, DEAD, ADDS, each, comparisons)]),
        Question("use", [*somewhere(ALIVE, ADDS), Claim(trial, USELESS, ADDS, [everywhere], comparisons)]),
        Question("place", place),
        Question(
            "power", [Claim(trial, one, EDGE, [everywhere], comparisons) for one in (OVERPOWERED, FAIR)]
        ),
    ]
