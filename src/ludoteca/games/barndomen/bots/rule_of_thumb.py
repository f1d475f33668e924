"""The `easy` and `normal` bots: the same heuristics with different settings."""

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.playing import Planner
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.bots.conventions import cards_to_show
from ludoteca.games.barndomen.bots.offers import steps_of
from ludoteca.games.barndomen.bots.planning import best_plan
from ludoteca.games.barndomen.bots.styles import Style
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine.board import PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import FIRST_SHOW
from ludoteca.games.barndomen.engine.view import BarndomenView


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
            if self._style.conventional:
                return (FIRST_SHOW + cards_to_show(view)[-1],)
            return (self._rng.pick(view.legal_moves()),)
        if view.board.phase == PLAY:
            return steps_of(view, best_plan(view, self._style))
        return (best_vote(view),)

    def agrees_to_end(self, view: BarndomenView) -> bool:
        return view.is_hopeless()
