"""What the mover could play in each category, and the steps that play it."""

from mypy_extensions import mypyc_attr

from ludoteca.games.barndomen.engine.cards import CATEGORIES, DONE, MAX_VALUE, NO_CARD, OPEN, without
from ludoteca.games.barndomen.engine.view import BarndomenView


@mypyc_attr(acyclic=True)
class Offer:
    """Some of the mover's cards of one category."""

    def __init__(self, value: int, with_open: bool, hidden: tuple[int, ...]) -> None:
        self.value = value
        self.with_open = with_open
        self.hidden = hidden


def offers(view: BarndomenView, category: int, enough: int) -> list[Offer]:
    """Cards already committed count as still to be chosen, so a plan is the same at each step of a move."""
    me = view.seats[view.board.mover]
    cards = tuple(sorted(view.hand + me.hidden_cards)) if me.hidden_cards else view.hand
    return _sums(view, category, enough, me.open, cards)


def further_offers(view: BarndomenView, category: int, enough: int) -> list[Offer]:
    """The offers that hold all that the mover has committed."""
    resources, me = view.board.cards.resources, view.seats[view.board.mover]
    hidden = tuple([card for card in me.hidden_cards if resources[card].category == category])
    with_open = me.open_played and resources[me.open].category == category
    given = sum([resources[card].value for card in hidden]) + (resources[me.open].value if with_open else 0)
    return [
        Offer(given + more.value, with_open or more.with_open, hidden + more.hidden)
        for more in _sums(view, category, enough - given, NO_CARD if me.open_played else me.open, view.hand)
    ]


def with_trades(view: BarndomenView, category: int, offer: Offer) -> Offer:
    """Under `refill` only what is played is replaced. So of a category one good card is kept, and no more."""
    resources, me = view.board.cards.resources, view.seats[view.board.mover]
    spare = view.hand + me.hidden_cards
    for card in offer.hidden:
        spare = without(spare, card)
    traded = sorted([card for card in spare if resources[card].category == category])
    opens = not offer.with_open and me.open != NO_CARD and resources[me.open].category == category
    best = resources[traded[-1]].value if traded else 0
    good = MAX_VALUE if _shown_by_others(view, category) >= MAX_VALUE else MAX_VALUE - 1
    if opens and resources[me.open].value >= max(best, good):
        opens = False
    elif best >= good:
        traded.pop()
    more = sum([resources[card].value for card in traded]) + (resources[me.open].value if opens else 0)
    return Offer(offer.value + more, offer.with_open or opens, offer.hidden + tuple(traded))


def _shown_by_others(view: BarndomenView, category: int) -> int:
    """The value of the cards that they are known to hold."""
    totals = [0] * CATEGORIES
    for seat, player in enumerate(view.seats):
        if seat != view.board.mover:
            for card in player.known if player.open_played else (player.open, *player.known):
                if card != NO_CARD:
                    view.board.cards.resources[card].add_to(totals)
    return totals[category]


def _sums(
    view: BarndomenView, category: int, enough: int, open_card: int, cards: tuple[int, ...]
) -> list[Offer]:
    """One way to make each sum that is worth making, rising from nothing: the one that hides fewest cards."""
    resources = view.board.cards.resources
    found = [Offer(0, False, ())]
    if enough <= 0:
        return found
    if open_card != NO_CARD and resources[open_card].category == category:
        found.append(Offer(resources[open_card].value, True, ()))
    for card in cards:
        if resources[card].category == category:
            # From the top down, so that no offer takes the card twice.
            for offer in found[::-1]:
                if offer.value < enough:
                    _keep_if_new(found, offer, card, offer.value + resources[card].value)
    return found


def _keep_if_new(found: list[Offer], base: Offer, card: int, value: int) -> None:
    at = len(found)
    while found[at - 1].value > value:
        at -= 1
    if found[at - 1].value < value:
        found.insert(at, Offer(value, base.with_open, (*base.hidden, card)))
    elif len(base.hidden) + 1 < len(found[at - 1].hidden):
        found[at - 1] = Offer(value, base.with_open, (*base.hidden, card))


def steps_of(view: BarndomenView, plan: list[Offer]) -> tuple[int, ...]:
    """The parts of the plan that have not been played yet, and `done`."""
    me = view.seats[view.board.mover]
    committed = me.hidden_cards
    steps: list[int] = []
    for offer in plan:
        if offer.with_open and not me.open_played:
            steps.append(OPEN)
        for card in offer.hidden:
            if committed and card in committed:
                committed = without(committed, card)
            else:
                steps.append(view.board.cards.first_hide + card)
    steps.append(DONE)
    return tuple(steps)
