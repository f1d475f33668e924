"""The five conventions that `normal` and `hard` keep to. text/conventions.py has them in words."""

from mypy_extensions import mypyc_attr

from ludoteca.games.barndomen.bots.offers import Offer
from ludoteca.games.barndomen.engine.board import SEATS
from ludoteca.games.barndomen.engine.cards import CATEGORIES, MAX_VALUE, NO_CARD
from ludoteca.games.barndomen.engine.view import BarndomenView


def cards_to_show(view: BarndomenView) -> list[int]:
    """Line 1: the strongest cards that the others have not seen, or else the strongest of all."""
    known, resources = view.seats[view.board.mover].known, view.board.cards.resources
    cards = [card for card in view.hand if card not in known or view.hand.count(card) > known.count(card)]
    cards = cards or list(view.hand)
    strongest = max([resources[card].value for card in cards])
    return [card for card in cards if resources[card].value == strongest]


def is_worth_beating(view: BarndomenView) -> bool:
    """A threat that no child needs is only good for bringing another back."""
    board = view.board
    return bool(board.threat_discard) or bool(board.children_who_need(board.threat))


def gives_freely(view: BarndomenView) -> bool:
    """Line 5: there is nothing to save for, so a hidden card promises nothing."""
    return view.board.refill or view.threats_to_spare() <= 0


@mypyc_attr(acyclic=True)
class Gap:
    """One category of the threat, as the mover finds it."""

    def __init__(self, short: int) -> None:
        # What it takes beyond the bonuses and the open cards that others have played.
        self.short = short
        # How many cards the others have hidden, and the least that line 2 says they are worth together.
        self.hidden = 0
        self.promised = 0
        self.own_open = 0
        self.open_later = 0

    def is_sure_with(self, value: int) -> bool:
        return value + self.hidden >= self.short

    def may_fill_with(self, value: int) -> bool:
        return value + self.hidden * MAX_VALUE >= self.short

    def is_full_on_trust(self, value: int) -> bool:
        return value + max(self.hidden, self.promised) >= self.short

    def keeps_promise(self, offer: Offer) -> bool:
        """Line 2: a hidden card fills its category, with the open cards that are still to come."""
        return not offer.hidden or self.is_sure_with(offer.value + self.open_later)

    def lacks_open_card(self, offer: Offer) -> bool:
        """Line 3: whether the open card that the offer keeps back could be what fills the category."""
        if offer.with_open or self.own_open == 0:
            return False
        return not self.is_sure_with(offer.value) and self.may_fill_with(offer.value + self.own_open)


def gaps_of(view: BarndomenView) -> list[Gap]:
    board = view.board
    needs, own_place = board.cards.threats[board.threat].needs, board.place_of(board.mover)
    gaps = [Gap(needs[category] - board.bonus[category]) for category in range(CATEGORIES)]
    # The open cards that the latest player to hide a card counted on, and that are not played yet.
    counted_on = [0] * CATEGORIES
    for place in range(SEATS):
        player = view.seats[board.seat_at(place)]
        if player.open != NO_CARD:
            card = board.cards.resources[player.open]
            gap = gaps[card.category]
            if place == own_place:
                gap.own_open = card.value
            elif place > own_place:
                gap.open_later += card.value
            if place < own_place and player.open_played:
                gap.short -= card.value
            else:
                card.add_to(counted_on)
        if place < own_place:
            for category in player.hidden_categories:
                gaps[category].hidden += 1
                counted_on[category] = 0
    if not gives_freely(view):
        for category, gap in enumerate(gaps):
            # People slip, and a promise that no cards could keep says nothing.
            if gap.hidden > 0 and gap.may_fill_with(counted_on[category]):
                gap.promised = gap.short - counted_on[category]
    return gaps


def must_finish(view: BarndomenView, gaps: list[Gap]) -> bool:
    """Line 4: the mover is last, someone has played a card, and the mover holds all that is missing."""
    board = view.board
    if board.place_of(board.mover) < SEATS - 1 or not is_worth_beating(view):
        return False
    others = [player for seat, player in enumerate(view.seats) if seat != board.mover]
    if not any(player.open_played or player.hidden_categories for player in others):
        return False
    held = [gap.own_open for gap in gaps]
    for card in view.hand + view.seats[board.mover].hidden_cards:
        board.cards.resources[card].add_to(held)
    return all(gap.is_full_on_trust(held[category]) for category, gap in enumerate(gaps))
