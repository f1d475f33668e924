"""The `hard` bot's search, put together from the compiled parts in `bots/`."""

import time
from pathlib import Path
from typing import Final

from ludoteca.core.network import Network
from ludoteca.core.options import Option
from ludoteca.core.rng import Rng, seeded
from ludoteca.core.search import Budget, Caution, compare
from ludoteca.core.set_caches import set_cache
from ludoteca.games.oratorio.bots.damage_bound import DamageBound
from ludoteca.games.oratorio.bots.judge import Judge
from ludoteca.games.oratorio.bots.search import Playouts, play_until
from ludoteca.games.oratorio.bots.sure_win import sure_win
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.sampling import with_new_rng
from ludoteca.games.oratorio.engine.state import OratorioState
from ludoteca.games.oratorio.engine.view import OratorioView

WEIGHTS: Final = Path(__file__).parent / "data" / "judge.json"
CAUTION: Final = Caution(margin=0.0, standard_errors=0.5)
# Near the end a decision may take this many times the budget's seconds, and a third more for the playouts.
SURE_WIN_TIME: Final = 2
DEALS_FOR_CHANCES: Final = 24


def weigh(view: OratorioView, budget: Budget, rng: Rng, also: tuple[int, ...]) -> list[Option]:
    began = time.monotonic()
    judge, bound = _knowledge_of(view.board.cards)
    winner = sure_win(view, bound, rng, SURE_WIN_TIME * budget.seconds)
    if winner != EMPTY and also in ((), (winner,)):
        return [Option((winner,), 1.0, certain=True)]
    playouts = Playouts(view, judge, rng)
    left = Budget(budget.playouts, max(budget.seconds / 3, budget.seconds - (time.monotonic() - began)))
    options = compare(playouts.options(), playouts.deal, playouts.play_out, left, CAUTION, also)
    if winner == EMPTY:
        return options
    return [Option((winner,), 1.0, certain=True), *(one for one in options if one.steps != (winner,))]


def chances(state: OratorioState) -> list[float]:
    if state.to_move is None:
        return state.scores()
    judge = _knowledge_of(state.position.board.cards)[0]
    rng, total = seeded(0, "chances"), 0.0
    for _ in range(DEALS_FOR_CHANCES):
        position = with_new_rng(state.position, rng.fork())
        play_until(position, position.board.turn + 2)
        total += judge.chance(position, 0)
    return [total / DEALS_FOR_CHANCES, 1 - total / DEALS_FOR_CHANCES]


@set_cache(8)
def _knowledge_of(cards: CardSet) -> tuple[Judge, DamageBound]:
    return Judge(cards, Network(WEIGHTS)), DamageBound(cards)
