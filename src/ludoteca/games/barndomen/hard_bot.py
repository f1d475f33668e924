"""The `hard` bot's thinking, put together from the compiled parts in `bots/`."""

import functools
from typing import Final

from ludoteca.core.network import Network
from ludoteca.core.options import Option
from ludoteca.core.rng import Rng, seeded
from ludoteca.core.search import Budget, Caution, compare
from ludoteca.games.barndomen.bots.judge import Judge
from ludoteca.games.barndomen.bots.search import Trials, finish_round, in_order
from ludoteca.games.barndomen.card_sheet import DATA
from ludoteca.games.barndomen.engine.board import SEATS
from ludoteca.games.barndomen.engine.sampling import with_new_luck
from ludoteca.games.barndomen.engine.state import State
from ludoteca.games.barndomen.engine.view import View

WEIGHTS: Final = DATA / "judge.json"
CAUTION: Final = Caution(margin=0.01, standard_errors=1.0)
DEALS_FOR_CHANCES: Final = 24


def weigh(view: View, budget: Budget, luck: Rng, also: tuple[int, ...]) -> list[Option]:
    trials = Trials(view, judge(), luck)
    return compare(trials.options(), trials.deal, trials.play_out, budget, CAUTION, in_order(also))


def chances(state: State) -> list[float]:
    luck, total = seeded(0, "chances"), 0.0
    for _ in range(DEALS_FOR_CHANCES):
        dealt = with_new_luck(state, luck.fork())
        finish_round(dealt, state.turn)
        total += judge().chance(dealt)
    return [total / DEALS_FOR_CHANCES] * SEATS


@functools.cache
def judge() -> Judge:
    return Judge(Network(WEIGHTS))
