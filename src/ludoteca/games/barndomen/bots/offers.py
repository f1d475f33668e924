"""What the mover could play in each category, and playing it one card at a time."""

from ludoteca.games.barndomen.engine.cards import DONE, NO_CARD, OPEN, without
from ludoteca.games.barndomen.engine.view import View


class Offer:
    """Some of the mover's cards of one category."""

    def __init__(self, value: int, with_open: bool, hidden: tuple[int, ...]) -> None:
        self.value = value
        self.with_open = with_open
        self.hidden = hidden


def offers(view: View, category: int, enough: int) -> list[Offer]:
    """One way to make each sum that is worth making, rising from nothing: the one that hides fewest cards.

    Cards already committed count as still to be chosen, so a plan is the same at each step of a move.
    """
    resources = view.board.box.resources
    me = view.seats[view.board.mover]
    best = {0: Offer(0, False, ())}
    if enough > 0 and me.open != NO_CARD and resources[me.open].category == category:
        best[resources[me.open].value] = Offer(resources[me.open].value, True, ())
    for card in sorted(view.hand + me.hidden_cards):
        if resources[card].category != category:
            continue
        for offer in [offer for offer in best.values() if offer.value < enough]:
            value = offer.value + resources[card].value
            if value not in best or len(offer.hidden) + 1 < len(best[value].hidden):
                best[value] = Offer(value, offer.with_open, (*offer.hidden, card))
    return [best[value] for value in sorted(best)]


def next_step(view: View, plan: list[Offer]) -> int:
    """The first part of the plan that has not been played yet."""
    me = view.seats[view.board.mover]
    committed = me.hidden_cards
    for offer in plan:
        if offer.with_open and not me.open_played:
            return OPEN
        for card in offer.hidden:
            if card not in committed:
                return view.board.box.first_hide + card
            committed = without(committed, card)
    return DONE
