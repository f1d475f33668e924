"""The `hard` bot's thinking, put together from the compiled parts in `bots/`."""

import time
from pathlib import Path
from typing import Final

from ludoteca.core.network import Network
from ludoteca.core.options import Option
from ludoteca.core.rng import Rng, seeded
from ludoteca.core.search import Budget, Caution, compare
from ludoteca.core.set_caches import set_cache
from ludoteca.games.oratorio.bots.judge import Judge
from ludoteca.games.oratorio.bots.damage_bound import Reach
from ludoteca.games.oratorio.bots.search import Trials, play_until
from ludoteca.games.oratorio.bots.sure_win import sure_win
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.sampling import with_new_luck
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.engine.view import OratorioView

WEIGHTS: Final = Path(__file__).parent / "data" / "judge.json"
CAUTION: Final = Caution(margin=0.0, standard_errors=0.5)
# Near the end a decision may take this many times the budget's seconds, and a third more for the playouts.
SURE_WIN_TIME: Final = 2
DEALS_FOR_CHANCES: Final = 24


def weigh(view: OratorioView, budget: Budget, luck: Rng, also: tuple[int, ...]) -> list[Option]:
    began = time.monotonic()
    judge, reach = _knowledge_of(view.board.cards)
    winner = sure_win(view, reach, luck, SURE_WIN_TIME * budget.seconds)
    if winner != EMPTY and also in ((), (winner,)):
        return [Option((winner,), 1.0, certain=True)]
    trials = Trials(view, judge, luck)
    left = Budget(budget.playouts, max(budget.seconds / 3, budget.seconds - (time.monotonic() - began)))
    options = compare(trials.options(), trials.deal, trials.play_out, left, CAUTION, also)
    if winner == EMPTY:
        return options
    return [Option((winner,), 1.0, certain=True), *(one for one in options if one.steps != (winner,))]


def chances(state: OratorioState) -> list[float]:
    if state.to_move is None:
        return state.scores()
    judge = _knowledge_of(state.duel.board.cards)[0]
    luck, total = seeded(0, "chances"), 0.0
    for _ in range(DEALS_FOR_CHANCES):
        duel = with_new_luck(state.duel, luck.fork())
        play_until(duel, duel.board.turn + 2)
        total += judge.chance(duel, 0)
    return [total / DEALS_FOR_CHANCES, 1 - total / DEALS_FOR_CHANCES]


@set_cache(8)
def _knowledge_of(cards: CardSet) -> tuple[Judge, Reach]:
    return Judge(cards, Network(WEIGHTS)), Reach(cards)
