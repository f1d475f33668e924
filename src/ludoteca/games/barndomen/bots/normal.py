"""A careful player: weighs the chance that the team beats the threat against the cards that it costs."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import nothing_to_choose
from ludoteca.games.barndomen.bots.odds import Outlook, outlooks
from ludoteca.games.barndomen.bots.reckoning import Offer, is_worth_facing, next_step, offers
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine.board import PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import DONE, FIRST_SHOW
from ludoteca.games.barndomen.engine.view import View

# All in points of resource value.
THREAT_WORTH: Final = 8.0
URGENCY: Final = 4.0
LAST_CHANCE_WORTH: Final = 100.0
OWN_POINT: Final = 0.8
HIDING_A_CARD: Final = 0.2


@mypyc_attr(serializable=True)
class NormalBot:
    def choose(self, view: View) -> int:
        if not view.moves:
            raise nothing_to_choose()
        if view.board.phase == SHOW:
            return FIRST_SHOW + _card_to_show(view)
        if view.board.phase == PLAY:
            return next_step(view, _plan(view)) if is_worth_facing(view) else DONE
        return best_vote(view)

    def agrees_to_end(self, view: View) -> bool:
        return view.is_hopeless()


def _card_to_show(view: View) -> int:
    """The highest card that the others do not know of yet."""
    known = view.seats[view.board.mover].known
    resources = view.board.box.resources
    return max(
        [(view.hand.count(card) > known.count(card), resources[card].value, card) for card in view.hand]
    )[2]


def _threat_worth(view: View) -> float:
    """The fewer threats the team can afford to lose, the more this one may cost."""
    spare = view.threats_to_spare()
    if spare <= 0:
        return LAST_CHANCE_WORTH
    return THREAT_WORTH + URGENCY * view.board.missing_in_all() / (spare + 1)


class Plan:
    """An offer in each category so far, and what they come to."""

    def __init__(self, parts: list[Offer], chance: float, own_cost: float, left_to_others: float) -> None:
        self.parts = parts
        self.chance = chance
        self.own_cost = own_cost
        self.left_to_others = left_to_others

    def extended(self, offer: Offer, outlook: Outlook) -> "Plan":
        return Plan(
            [*self.parts, offer],
            self.chance * outlook.chance_with(offer.value),
            self.own_cost + OWN_POINT * offer.value + HIDING_A_CARD * len(offer.hidden),
            self.left_to_others + outlook.left_after(offer.value),
        )

    def gain(self, threat_worth: float) -> float:
        """Later players pay only if they can finish the job; own cards are spent either way."""
        return self.chance * max(0.0, threat_worth - self.left_to_others) - self.own_cost


def _plan(view: View) -> list[Offer]:
    plans = [Plan([], 1.0, 0.0, 0.0)]
    for category, outlook in enumerate(outlooks(view)):
        choices = offers(view, category, outlook.short)
        plans = [plan.extended(offer, outlook) for plan in plans for offer in choices]
    worth = _threat_worth(view)
    best = plans[0]
    for plan in plans:
        if plan.gain(worth) > best.gain(worth):
            best = plan
    return best.parts
