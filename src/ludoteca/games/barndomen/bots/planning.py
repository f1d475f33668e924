"""Weighs the chance that the team beats the threat against the cards that it costs."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.games.barndomen.bots.odds import Odds, odds_by_category
from ludoteca.games.barndomen.bots.offers import Offer, further_offers, offers, with_small_cards
from ludoteca.games.barndomen.engine.view import BarndomenView

LAST_CHANCE_WORTH: Final = 100.0
DEAR_THREAT_WORTH: Final = 20.0
MOST_OFFERS: Final = 10


@mypyc_attr(serializable=True)
class Style:
    """What things are worth to a bot, in points of resource value."""

    def __init__(self, threat: float, urgency: float, hiding: float, tells: bool) -> None:
        self.threat = threat
        self.urgency = urgency
        # A hidden card leaves the partners guessing, so they may pay too much or too little.
        self.hiding = hiding
        # Whether it shows the card that tells its partners most, or just any.
        self.tells = tells


class Plan:
    """An offer in each category so far, and what they come to."""

    def __init__(self, parts: list[Offer], chance: float, own_cost: float, left_to_others: float) -> None:
        self.parts = parts
        self.chance = chance
        self.own_cost = own_cost
        self.left_to_others = left_to_others

    def extended(self, offer: Offer, odds: Odds, style: Style) -> "Plan":
        return Plan(
            [*self.parts, offer],
            self.chance * odds.chance_with(offer.value),
            self.own_cost + offer.value + style.hiding * len(offer.hidden),
            self.left_to_others + odds.left_after(offer.value),
        )

    def gain(self, threat_worth: float) -> float:
        """Later players pay only if they can finish the job; own cards are spent either way."""
        return self.chance * max(0.0, threat_worth - self.left_to_others) - self.own_cost


def best_plan(view: BarndomenView, style: Style) -> list[Offer]:
    plans = [Plan([], 1.0, 0.0, 0.0)]
    for category, odds in enumerate(odds_by_category(view)):
        choices = _worth_weighing(offers(view, category, odds.short), odds)
        plans = [plan.extended(offer, odds, style) for plan in plans for offer in choices]
    worth = _threat_worth(view, style)
    best = plans[0]
    for plan in plans:
        if plan.gain(worth) > best.gain(worth):
            best = plan
    if view.board.refill:
        # Only what is played is replaced, so a hand that keeps its small cards never gets better.
        return [with_small_cards(view, category, offer) for category, offer in enumerate(best.parts)]
    return best.parts


def hopeful_plans(view: BarndomenView, style: Style, most: int) -> list[list[Offer]]:
    """The plans that can beat the threat, for a search to try. They are ranked as if it must be beaten."""
    plans = [Plan([], 1.0, 0.0, 0.0)]
    for category, odds in enumerate(odds_by_category(view)):
        choices = _worth_weighing(further_offers(view, category, odds.short), odds)
        plans = [plan.extended(offer, odds, style) for plan in plans for offer in choices]
    hopeful = [plan for plan in plans if plan.chance > 0.0]
    hopeful.sort(key=lambda plan: -plan.gain(DEAR_THREAT_WORTH))
    return [plan.parts for plan in hopeful[:most]]


def _worth_weighing(choices: list[Offer], odds: Odds) -> list[Offer]:
    """Nothing, and the offers that can succeed. Plans multiply, so a huge threat gets a spread of them."""
    hopeful = [offer for offer in choices[1:] if odds.chance_with(offer.value) > 0.0]
    stride = 1 + max(0, len(hopeful) - 1) // MOST_OFFERS
    return choices[:1] + hopeful[::-stride][::-1]


def _threat_worth(view: BarndomenView, style: Style) -> float:
    """The fewer threats the team can afford to lose, the more this one may cost."""
    board = view.board
    if not board.threat_discard and not board.children_who_need(board.threat):
        # A threat that no child needs is only good for bringing another back.
        return 0.0
    spare = view.threats_to_spare()
    if spare <= 0 or board.refill:
        return LAST_CHANCE_WORTH
    return style.threat + style.urgency * board.missing_in_all() / (spare + 1)
