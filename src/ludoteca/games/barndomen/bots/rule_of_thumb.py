"""The `easy` and `normal` bots: the same heuristics with different settings."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.playing import Planner
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.bots.offers import steps_of
from ludoteca.games.barndomen.bots.planning import Style, best_plan
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine.board import PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import FIRST_SHOW, MAX_VALUE, NO_CARD
from ludoteca.games.barndomen.engine.view import BarndomenView

STYLES: Final = {
    # A beginner: shows just any card and hides freely, so its partners must guess.
    "easy": Style(threat=6.0, urgency=1.5, hiding=0.1, tells=False),
    "normal": Style(threat=6.0, urgency=1.5, hiding=0.2, tells=True),
}


@mypyc_attr(serializable=True)
class RuleOfThumb(Planner):
    def __init__(self, style: Style, rng: Rng) -> None:
        self._style = style
        self._rng = rng

    def choose(self, view: BarndomenView) -> int:
        return self.whole_move(view)[0]

    def whole_move(self, view: BarndomenView) -> tuple[int, ...]:
        if not view.moves:
            raise nothing_to_choose()
        if view.board.phase == SHOW:
            if self._style.tells:
                return (FIRST_SHOW + most_telling_card(view),)
            return (self._rng.pick(view.legal_moves()),)
        if view.board.phase == PLAY:
            return steps_of(view, best_plan(view, self._style))
        return (best_vote(view),)

    def agrees_to_end(self, view: BarndomenView) -> bool:
        return view.is_hopeless()


def most_telling_card(view: BarndomenView) -> int:
    """The highest card that the others do not know of yet."""
    known = view.seats[view.board.mover].known
    resources = view.board.cards.resources
    best, best_rank = NO_CARD, 0
    for card in view.hand:
        is_news = card not in known or view.hand.count(card) > known.count(card)
        rank = resources[card].value + (MAX_VALUE + 1 if is_news else 0)
        if rank >= best_rank:
            best, best_rank = card, rank
    return best
