"""The `easy` and `normal` bots: one way of thinking, in two tempers."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.bots.offers import steps_of
from ludoteca.games.barndomen.bots.planning import Temper, best_plan
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine.board import PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import FIRST_SHOW
from ludoteca.games.barndomen.engine.view import View

TEMPERS: Final = {
    # A beginner: shows just any card and hides freely, so its partners must guess.
    "easy": Temper(threat=6.0, urgency=1.5, hiding=0.1, tells=False),
    "normal": Temper(threat=6.0, urgency=1.5, hiding=0.2, tells=True),
}


@mypyc_attr(serializable=True)
class RuleOfThumb:
    def __init__(self, temper: Temper, luck: Rng) -> None:
        self._temper = temper
        self._luck = luck

    def choose(self, view: View) -> int:
        if not view.moves:
            raise nothing_to_choose()
        if view.board.phase == SHOW:
            if self._temper.tells:
                return FIRST_SHOW + most_telling_card(view)
            return self._luck.pick(view.legal_moves())
        if view.board.phase == PLAY:
            return steps_of(view, best_plan(view, self._temper))[0]
        return best_vote(view)

    def agrees_to_end(self, view: View) -> bool:
        return view.is_hopeless()


def most_telling_card(view: View) -> int:
    """The highest card that the others do not know of yet."""
    known = view.seats[view.board.mover].known
    resources = view.board.box.resources
    ranked = [(view.hand.count(card) > known.count(card), resources[card].value, card) for card in view.hand]
    return max(ranked)[2]
