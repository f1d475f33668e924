"""The `hard` bot's search, put together from the compiled parts in `bots/`."""

import functools
from typing import Final

from ludoteca.core.network import Network
from ludoteca.core.options import Option
from ludoteca.core.rng import Rng, seeded
from ludoteca.core.search import Budget, Caution, compare
from ludoteca.games.barndomen.bots.judge import Judge
from ludoteca.games.barndomen.bots.search import Playouts, finish_round, in_order
from ludoteca.games.barndomen.card_sheet import DATA
from ludoteca.games.barndomen.engine.board import SEATS, SHOW
from ludoteca.games.barndomen.engine.sampling import with_new_rng
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.engine.view import BarndomenView

WEIGHTS: Final = DATA / "judge.json"
CAUTION: Final = Caution(margin=0.01, standard_errors=1.0)
DEALS_FOR_CHANCES: Final = 24


def weigh(view: BarndomenView, budget: Budget, rng: Rng, also: tuple[int, ...]) -> list[Option]:
    playouts = Playouts(view, judge(), rng)
    options, also = playouts.options(), in_order(also)
    if also and view.board.phase == SHOW:
        # A review judges a person, who may show any card.
        options += [(move,) for move in view.moves]
    if len({*options, also} - {()}) == 1:
        # The conventions leave no choice, so only its chance is wanted.
        budget = Budget(min(budget.playouts, DEALS_FOR_CHANCES), budget.seconds)
    return compare(options, playouts.deal, playouts.play_out, budget, CAUTION, also)


def chances(state: BarndomenState) -> list[float]:
    rng, total = seeded(0, "chances"), 0.0
    for _ in range(DEALS_FOR_CHANCES):
        dealt = with_new_rng(state, rng.fork())
        finish_round(dealt, state.turn)
        total += judge().chance(dealt)
    return [total / DEALS_FOR_CHANCES] * SEATS


@functools.cache
def judge() -> Judge:
    return Judge(Network(WEIGHTS))
