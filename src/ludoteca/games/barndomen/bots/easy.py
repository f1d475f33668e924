"""A willing beginner: gives what it can against every threat, without asking whether that is wise."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.luck import Luck
from ludoteca.games.barndomen.bots.reckoning import (
    Offer,
    hidden_by_others,
    is_worth_facing,
    next_step,
    offers,
    shortfall,
)
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine.board import PLAY, SEATS, SHOW
from ludoteca.games.barndomen.engine.cards import DONE
from ludoteca.games.barndomen.engine.view import View

HIDDEN_CARD_GUESS: Final = 2


@mypyc_attr(serializable=True)
class EasyBot:
    def __init__(self, luck: Luck) -> None:
        self._luck = luck

    def choose(self, view: View) -> int:
        if not view.moves:
            raise nothing_to_choose()
        if view.board.phase == SHOW:
            return self._luck.pick(view.legal_moves())
        if view.board.phase == PLAY:
            return next_step(view, _plan(view)) if is_worth_facing(view) else DONE
        return best_vote(view)

    def agrees_to_end(self, view: View) -> bool:
        return view.is_hopeless()


def _plan(view: View) -> list[Offer]:
    """As much of the shortfall as it has. The last player gives nothing unless that is all of it."""
    is_last = view.board.place_of(view.board.mover) == SEATS - 1
    plan = []
    for category, short in enumerate(shortfall(view)):
        wanted = short - HIDDEN_CARD_GUESS * hidden_by_others(view, category)
        choices = offers(view, category, wanted)
        enough = [offer for offer in choices if offer.value >= wanted]
        if is_last and not enough:
            return []
        plan.append(enough[0] if enough else choices[-1])
    return plan
