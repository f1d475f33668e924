"""What the other two players have hidden, or can still give, judged from the cards not yet seen."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.games.barndomen.bots.conventions import Gap, gives_freely
from ludoteca.games.barndomen.bots.styles import ROUNDS_OFF, TRUSTS, Style
from ludoteca.games.barndomen.engine.board import SEATS
from ludoteca.games.barndomen.engine.cards import CATEGORIES, MAX_VALUE, NO_CARD
from ludoteca.games.barndomen.engine.view import BarndomenView

# How much less likely hidden cards are if they break their promise. People may not know of it.
BROKEN_PROMISE: Final = 0.01


@mypyc_attr(acyclic=True)
class Odds:
    """One category of the threat. `odds[n]` is the chance that the others bring n; the last, n or more."""

    def __init__(self, short: int) -> None:
        self.short = max(0, short)
        self.odds = [0.0] * (self.short + 1)
        self.odds[0] = 1.0
        self.likely_hidden = 0.0

    def add_sure_card(self, value: int) -> None:
        odds = [0.0] * len(self.odds)
        for before, chance in enumerate(self.odds):
            after = min(self.short, before + value)
            odds[after] = odds[after] + chance
        self.odds = odds

    def add_card(self, chance_of_value: list[float]) -> None:
        odds = [0.0] * len(self.odds)
        for before, chance in enumerate(self.odds):
            if chance > 0.0:
                for value, chance_of_card in enumerate(chance_of_value):
                    after = min(self.short, before + value)
                    odds[after] = odds[after] + chance * chance_of_card
        self.odds = odds

    def trust(self, promised: int) -> None:
        odds = [chance * (BROKEN_PROMISE if at < promised else 1.0) for at, chance in enumerate(self.odds)]
        total = sum(odds)
        self.odds = [chance / total for chance in odds]

    def chance_with(self, own_value: int) -> float:
        chance = 0.0
        for amount in range(max(0, self.short - own_value), self.short + 1):
            chance += self.odds[amount]
        return chance

    def left_after(self, own_value: int) -> float:
        return max(0.0, self.short - own_value - self.likely_hidden)


def odds_by_category(view: BarndomenView, gaps: list[Gap], style: Style) -> list[Odds]:
    resources = view.board.cards.resources
    unseen = [[0] * (MAX_VALUE + 1) for _ in range(CATEGORIES)]
    unseen_in_all = 0
    for card, copies in enumerate(view.unseen_resources()):
        if copies > 0:
            by_value, value = unseen[resources[card].category], resources[card].value
            by_value[value] = by_value[value] + copies
            unseen_in_all += copies
    result = [Odds(gap.short) for gap in gaps]
    for category, odds in enumerate(result):
        if odds.short > 0:
            gap = gaps[category]
            if gap.hidden > 0 and style.reading == ROUNDS_OFF:
                odds.add_sure_card(2 * gap.hidden)
                odds.likely_hidden = 2.0 * gap.hidden
            elif gap.hidden > 0:
                _add_hidden_cards(view, category, gap.hidden, odds, unseen[category])
                if style.reading == TRUSTS:
                    odds.trust(gap.promised)
            _add_shown_cards(view, category, odds)
            if style.hopeful or gives_freely(view):
                _add_unseen_cards(view, odds, unseen[category], unseen_in_all)
    return result


def _add_hidden_cards(view: BarndomenView, category: int, count: int, odds: Odds, unseen: list[int]) -> None:
    """A hidden card is one not yet seen, or one that its player once showed."""
    candidates = unseen.copy()
    for seat, player in enumerate(view.seats):
        if seat != view.board.mover and category in player.hidden_categories:
            for card in player.known:
                resource = view.board.cards.resources[card]
                if resource.category == category:
                    # Surely in that hand, where an unseen card only may be.
                    candidates[resource.value] += 1 + sum(unseen)
    total = sum(candidates)
    chances = [copies / total for copies in candidates]
    for _ in range(count):
        odds.add_card(chances)
        for value, chance in enumerate(chances):
            odds.likely_hidden += value * chance


def _add_shown_cards(view: BarndomenView, category: int, odds: Odds) -> None:
    """Of the later players."""
    board = view.board
    for place in range(board.place_of(board.mover) + 1, SEATS):
        player = view.seats[board.seat_at(place)]
        for card in (player.open, *player.known):
            if card != NO_CARD and board.cards.resources[card].category == category:
                odds.add_sure_card(board.cards.resources[card].value)


def _add_unseen_cards(view: BarndomenView, odds: Odds, unseen: list[int], in_all: int) -> None:
    """Of the later players."""
    board = view.board
    next_place = board.place_of(board.mover) + 1
    if next_place == SEATS:
        return
    chances = [copies / max(1, in_all) for copies in unseen]
    chances[0] = 1.0 - sum(unseen) / max(1, in_all)
    for place in range(next_place, SEATS):
        player = view.seats[board.seat_at(place)]
        for _ in range(player.hand_size - len(player.known)):
            odds.add_card(chances)
