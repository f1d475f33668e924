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


@mypyc_attr(acyclic=True)
class Choice:
    """An offer: its cost, the chance that its category is then reached, and what it leaves to others."""

    def __init__(self, offer: Offer, odds: Odds, style: Style) -> None:
        self.offer = offer
        self.value = float(offer.value)
        self.hiding = style.hiding * float(len(offer.hidden))
        self.chance = odds.chance_with(offer.value)
        self.left_to_others = odds.left_after(offer.value)


@mypyc_attr(acyclic=True)
class Plan:
    """A choice in each category, and what they come to."""

    def __init__(self, first: Choice, second: Choice, third: Choice) -> None:
        self.offers = (first.offer, second.offer, third.offer)
        self.chance = first.chance * second.chance * third.chance
        self.own_cost = first.value + first.hiding + second.value + second.hiding + third.value + third.hiding
        self.left_to_others = first.left_to_others + second.left_to_others + third.left_to_others

    def gain(self, threat_worth: float) -> float:
        """Later players pay only if they can finish the job; own cards are spent either way."""
        return self.chance * max(0.0, threat_worth - self.left_to_others) - self.own_cost


def best_plan(view: BarndomenView, style: Style) -> list[Offer]:
    plans, worth = _plans(view, style, keep_committed=False), _threat_worth(view, style)
    best = plans[0]
    for plan in plans:
        if plan.gain(worth) > best.gain(worth):
            best = plan
    if view.board.refill:
        # Only what is played is replaced, so a hand that keeps its small cards never gets better.
        return [with_small_cards(view, category, offer) for category, offer in enumerate(best.offers)]
    return list(best.offers)


def hopeful_plans(view: BarndomenView, style: Style, most: int) -> list[list[Offer]]:
    """The plans that can beat the threat, for a search to try. They are ranked as if it must be beaten."""
    hopeful = [plan for plan in _plans(view, style, keep_committed=True) if plan.chance > 0.0]
    hopeful.sort(key=lambda plan: -plan.gain(DEAR_THREAT_WORTH))
    return [list(plan.offers) for plan in hopeful[:most]]


def _plans(view: BarndomenView, style: Style, keep_committed: bool) -> list[Plan]:
    choices = []
    for category, odds in enumerate(odds_by_category(view)):
        if keep_committed:
            choices.append(_worth_weighing(further_offers(view, category, odds.short), odds, style))
        else:
            choices.append(_worth_weighing(offers(view, category, odds.short), odds, style))
    firsts, seconds, thirds = choices
    return [Plan(first, second, third) for first in firsts for second in seconds for third in thirds]


def _worth_weighing(possible: list[Offer], odds: Odds, style: Style) -> list[Choice]:
    """Nothing, and the offers that can succeed. Plans multiply, so a huge threat gets a spread of them."""
    choices: list[Choice] = []
    for offer in possible:
        choice = Choice(offer, odds, style)
        if not choices or choice.chance > 0.0:
            choices.append(choice)
    stride = 1 + max(0, len(choices) - 2) // MOST_OFFERS
    return choices if stride == 1 else choices[:1] + choices[:0:-stride][::-1]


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
