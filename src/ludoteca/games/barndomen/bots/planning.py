"""Weighs the chance that the team beats the threat against the cards that it costs."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.games.barndomen.bots.conventions import (
    Gap,
    gaps_of,
    gives_freely,
    is_worth_beating,
    must_finish,
)
from ludoteca.games.barndomen.bots.odds import Odds, odds_by_category
from ludoteca.games.barndomen.bots.offers import Offer, further_offers, offers, with_trades
from ludoteca.games.barndomen.bots.styles import Style
from ludoteca.games.barndomen.engine.board import SEATS
from ludoteca.games.barndomen.engine.view import BarndomenView

LAST_CHANCE_WORTH: Final = 100.0
DEAR_THREAT_WORTH: Final = 20.0
MOST_OFFERS: Final = 10


@mypyc_attr(acyclic=True)
class Choice:
    """An offer: its cost, the chance that its category is then reached, and what it leaves to others."""

    def __init__(self, offer: Offer, gap: Gap, odds: Odds, style: Style) -> None:
        self.offer = offer
        self.value = float(offer.value)
        self.hiding = style.hiding * float(len(offer.hidden))
        self.chance = odds.chance_with(offer.value)
        left = odds.left_after(offer.value)
        opened = min(left, float(gap.open_later))
        self.left_to_others = style.others_open * opened + style.others_held * (left - opened)
        self.may_fill = gap.may_fill_with(offer.value)
        self.fills_on_trust = gap.is_full_on_trust(offer.value)
        self.lacks_open_card = gap.lacks_open_card(offer)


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
    return list(best.offers)


def hopeful_plans(view: BarndomenView, style: Style, most: int) -> list[list[Offer]]:
    """For a search to try: the least plan, and those that can beat the threat, ranked as if it must be."""
    plans = _plans(view, style, keep_committed=True)
    hopeful = [plan for plan in plans if plan.chance > 0.0]
    hopeful.sort(key=lambda plan: -plan.gain(DEAR_THREAT_WORTH))
    return [list(plan.offers) for plan in plans[:1] + hopeful[:most]]


def _plans(view: BarndomenView, style: Style, keep_committed: bool) -> list[Plan]:
    """Those that keep to the conventions."""
    gaps = gaps_of(view)
    is_last = view.board.place_of(view.board.mover) == SEATS - 1
    promises = style.conventional and not is_last and not gives_freely(view)
    choices = []
    for category, odds in enumerate(odds_by_category(view, gaps, style)):
        gap = gaps[category]
        if keep_committed:
            possible = further_offers(view, category, odds.short)
        else:
            possible = offers(view, category, odds.short)
        if view.board.refill:
            possible = [with_trades(view, category, offer) for offer in possible]
        elif promises:
            possible = [offer for offer in possible if gap.keeps_promise(offer)]
        choices.append(_worth_weighing(possible, gap, odds, style))
    if style.conventional and must_finish(view, gaps):
        choices = [[choice for choice in each if choice.fills_on_trust] for each in choices]
    firsts, seconds, thirds = choices
    is_wanted = style.finishes and is_worth_beating(view)
    return [
        Plan(first, second, third)
        for first in firsts
        for second in seconds
        for third in thirds
        if not (is_wanted and _keeps_the_finishing_card(first, second, third))
    ]


def _keeps_the_finishing_card(first: Choice, second: Choice, third: Choice) -> bool:
    """Line 3, whatever the hidden cards turn out to be."""
    return (
        (first.lacks_open_card and second.may_fill and third.may_fill)
        or (first.may_fill and second.lacks_open_card and third.may_fill)
        or (first.may_fill and second.may_fill and third.lacks_open_card)
    )


def _worth_weighing(possible: list[Offer], gap: Gap, odds: Odds, style: Style) -> list[Choice]:
    """The least, what hides nothing, and what can succeed. Plans multiply, so a huge threat gets a spread."""
    choices: list[Choice] = []
    hiding: list[Choice] = []
    for offer in possible:
        choice = Choice(offer, gap, odds, style)
        if not offer.hidden or not choices:
            choices.append(choice)
        elif choice.chance > 0.0 or choice.may_fill:
            hiding.append(choice)
    stride = 1 + (len(hiding) - 1) // MOST_OFFERS
    return choices + (hiding if stride <= 1 else hiding[::-stride][::-1])


def _threat_worth(view: BarndomenView, style: Style) -> float:
    """The fewer threats the team can afford to lose, the more this one may cost."""
    if not is_worth_beating(view):
        return 0.0
    if gives_freely(view):
        return LAST_CHANCE_WORTH
    return style.threat + style.urgency * view.board.missing_in_all() / (view.threats_to_spare() + 1)
