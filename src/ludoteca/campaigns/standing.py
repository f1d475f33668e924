"""Where one player stands in a campaign: what the results say, and the choices that are stored."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from typing import Any

from ludoteca.campaigns.campaign import Campaign, Counts, Day, added
from ludoteca.core.errors import BadDeck, BadSetting, IllegalMove
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text, joined
from ludoteca.progress.results import Result


class Standing:
    """`stored` has `since`, `prizes`, `deck`, `swap` and `tables`. The methods that change it give a new one.

    It may come from a file or from an earlier version of the campaign, so what does not fit is passed over.
    """

    def __init__(self, campaign: Campaign, results: Sequence[Result], stored: Json) -> None:
        self.campaign = campaign
        self._stored = stored
        since = since if isinstance(since := stored.get("since"), int | float) else -1
        self._results = {
            day: [
                each for each in results if each.ended_at > since and each.started_from.endswith(f"/{day.id}")
            ]
            for day in campaign.days
        }
        self.won = [day for day in campaign.days if self._wins(day)]
        self.next = next((day for day in campaign.days if day not in self.won), None)

    def is_open(self, day: Day) -> bool:
        """Only won cards set an order. Without them, a class may pick the mission that suits its lesson."""
        return not spec_of(self.campaign.game).has_decks or day in self.won or day is self.next

    def last_result(self, day: Day) -> Result | None:
        return next(reversed(self._results[day]), None)

    def table_of(self, day: Day) -> object:
        return self._part("tables").get(day.id)

    def prizes_left(self, day: Day) -> dict[int, Counts]:
        return {number: prize for number, prize in enumerate(day.prizes) if number not in self._taken(day)}

    def may_choose(self, day: Day) -> bool:
        """Each win gives one prize, until the day has none left."""
        return len(self._taken(day)) < min(self._wins(day), len(day.prizes))

    @property
    def collection(self) -> Counts:
        campaign = self.campaign
        return added([campaign.deck, *self._prizes_won()]) | dict(campaign.rules.free_cards(campaign.cards))

    @property
    def deck(self) -> Counts:
        """If the stored one no longer fits the campaign, the prizes are put into the first deck again."""
        deck = self._counts(self._part("deck"))
        if self._problems(deck):
            return reduce(self.campaign.with_prize, self._prizes_won(), self.campaign.deck)
        return deck

    def swap_after(self, day: Day) -> tuple[Counts, Counts] | None:
        """If this day's prize was the deck's last change: the cards that came, and those that went."""
        swap = self._part("swap")
        if swap.get("day") != day.id:
            return None
        return self._counts(swap.get("in")), self._counts(swap.get("out"))

    def with_prize(self, day: Day, number: int) -> Json:
        if number in self._taken(day):
            return self._stored
        if not self.may_choose(day) or number not in self.prizes_left(day):
            raise IllegalMove(Text("There is no such prize to choose now."))
        old = self.deck
        new = self.campaign.with_prize(old, day.prizes[number])
        came, went = Counter(day.prizes[number]) | (Counter(new) - Counter(old)), Counter(old) - Counter(new)
        return self._stored | {
            "prizes": self._part("prizes") | {day.id: [*self._taken(day), number]},
            "deck": dict(new),
            "swap": {"day": day.id, "in": came, "out": went},
        }

    def with_deck(self, deck: Counts) -> Json:
        if found := self._problems(deck):
            raise BadDeck(joined(*found))
        return self._stored | {"deck": dict(deck), "swap": {}}

    def with_table(self, day: Day, table_id: str) -> Json:
        return self._stored | {"tables": self._part("tables") | {day.id: table_id}, "swap": {}}

    def require_open(self, day: Day) -> None:
        if not self.is_open(day):
            raise BadSetting(Text("Win the days before this one first."))

    def _wins(self, day: Day) -> int:
        return sum(result.score == 1 for result in self._results[day])

    def _prizes_won(self) -> list[Counts]:
        return [day.prizes[number] for day in self.campaign.days for number in self._taken(day)]

    def _taken(self, day: Day) -> list[int]:
        taken = self._part("prizes").get(day.id)
        return [number for number in range(len(day.prizes)) if isinstance(taken, list) and number in taken]

    def _problems(self, deck: Counts) -> Sequence[Text | str]:
        owned = self.collection
        if any(count > owned.get(card, 0) for card, count in deck.items()):
            return [Text("The deck has cards that you have not won yet.")]
        return self.campaign.rules.deck_problems(self.campaign.cards, deck)

    def _part(self, name: str) -> Json:
        return part if isinstance(part := self._stored.get(name), dict) else {}

    def _counts(self, stored: Any) -> Counts:
        owned, listed = self.collection, stored.items() if isinstance(stored, dict) else ()
        return {card: count for card, count in listed if card in owned and type(count) is int and count > 0}
