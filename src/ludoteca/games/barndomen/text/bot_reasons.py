"""A bot's move in its own words, for the review. They are worked out afterwards, from what the bot saw."""

from collections.abc import Callable, Sequence

from ludoteca.core.text import Text, joined
from ludoteca.games.barndomen.bots.conventions import (
    Gap,
    cards_to_show,
    gaps_of,
    gives_freely,
    is_worth_beating,
    must_finish,
)
from ludoteca.games.barndomen.engine.board import PLAY, SEATS, SHOW
from ludoteca.games.barndomen.engine.cards import CATEGORIES, DONE, FIRST_SHOW, OPEN
from ludoteca.games.barndomen.engine.view import BarndomenView
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.terms import CATEGORY_IDS, by_category
from ludoteca.games.barndomen.text.adviser import Adviser
from ludoteca.games.barndomen.text.card_text import CATEGORY_NAMES, amounts_text
from ludoteca.locale import Translator


def bot_reason(game: Barndomen, view: BarndomenView, steps: Sequence[int], level: str, _: Translator) -> str:
    """Empty for a user's own bot, whose reasons we do not know."""
    kind = level.partition(":")[0]
    if kind == "random":
        return _("I play at random.")
    if kind not in ("easy", "normal", "hard"):
        return ""
    if view.board.phase == PLAY:
        return _Payment(view, steps, kind != "easy", _).reason()
    if view.board.phase != SHOW:
        return Adviser(game, view, _).gain(steps)
    if kind != "easy" and steps[0] - FIRST_SHOW in cards_to_show(view):
        return _.say(_by_line(1, Text("It was my strongest card that you had not seen.")))
    return _("I picked this card freely, so it says nothing about my others.")


def _by_line(number: int, reason: Text) -> Text | str:
    return joined(reason, Text("(Line {number})", number=number))


class _Payment:
    """A bot's answer to a threat. A line is cited only where the move keeps to it."""

    def __init__(self, view: BarndomenView, steps: Sequence[int], knows_lines: bool, _: Translator) -> None:
        board, me = view.board, view.seats[view.board.mover]
        self._, self._view, self._knows_lines = _, view, knows_lines
        self._gaps = gaps_of(view)
        self._is_last = board.place_of(board.mover) == SEATS - 1
        self._hidden = self._worth([step - board.cards.first_hide for step in steps if step > OPEN])
        opened = self._worth([me.open] if OPEN in steps else [])
        self._given = [one + other for one, other in zip(self._hidden, opened, strict=True)]
        self._held = [
            gap.own_open + held for gap, held in zip(self._gaps, self._worth(view.hand), strict=True)
        ]
        self._passes = steps[0] == DONE

    def reason(self) -> str:
        helps = [given > 0 and not gap.is_sure_with(0) for gap, given in self._by_gap(self._given)]
        trades = any(given and not helped for given, helped in zip(self._given, helps, strict=True))
        could_help = self._holds(Gap.may_fill_with, self._given) or not self._is_last
        playing = any(helps) and could_help and is_worth_beating(self._view)
        parts = [self._for_playing() if playing else self._for_passing()]
        if self._view.board.refill and not self._passes and (trades or not playing):
            parts.append(self._cite(5, Text("I played cards that did not help, to draw new ones.")))
        return self._.say(joined(*parts))

    def _for_playing(self) -> Text | str:
        if self._holds(Gap.is_sure_with, self._given):
            return self._for_finishing()
        if not self._is_last:
            return joined(self._for_hiding(), self._for_the_rest())
        if self._holds(Gap.is_full_on_trust, self._given):
            return self._cite(
                4, Text("I was last, and added what the hidden cards needed to finish the threat.")
            )
        return Text("It would be enough if the hidden cards were strong, so I took the chance.")

    def _for_finishing(self) -> Text | str:
        if not any(self._hidden):
            return _by_line(3, Text("My open card finished the threat."))
        finished: Text | str = Text("My cards were enough to finish the threat.")
        if must_finish(self._view, self._gaps):
            finished = self._cite(4, Text("I was last, and could finish the threat."))
        if any(gap.hidden and hidden for gap, hidden in self._by_gap(self._hidden)):
            return joined(finished, Text("The hidden cards might have been too small, so I made sure."))
        return finished

    def _for_hiding(self) -> Text | str:
        hidden_in = [category for category in range(CATEGORIES) if self._hidden[category]]
        if not hidden_in:
            return Text("My open card gave a part of what was missing.")
        if self._view.board.refill:
            return Text("I would draw new cards anyway, so I gave what I could.")
        if gives_freely(self._view):
            return self._cite(5, Text("We could miss no more threats, so I gave what I could."))
        if all(self._gaps[at].is_sure_with(self._given[at] + self._gaps[at].open_later) for at in hidden_in):
            names = ", ".join(self._.say(CATEGORY_NAMES[CATEGORY_IDS[at]]) for at in hidden_in)
            return self._cite(
                2, Text("My hidden cards and the open cards made this full: {names}.", names=names)
            )
        return Text("I gave a part, though it did not fill its colour.")

    def _for_the_rest(self) -> Text:
        rest = self._missing(self._given)
        if self._holds(Gap.is_sure_with, self._with_open_cards(self._given)):
            return Text("The open cards after me could give the rest: {rest}.", rest=rest)
        return Text("I counted on the others for the rest: {rest}.", rest=rest)

    def _for_passing(self) -> Text | str:
        nothing = [0] * CATEGORIES
        missing, to_come = self._missing(nothing), self._with_open_cards(nothing)
        if not is_worth_beating(self._view):
            return Text("No child needed this threat, and there was none to bring back.")
        if self._holds(Gap.is_sure_with, nothing):
            return Text("We already had enough.")
        if not any(held and not gap.is_sure_with(0) for gap, held in self._by_gap(self._held)):
            return Text("None of my cards gave what was missing: {missing}.", missing=missing)
        if self._is_last and not self._holds(Gap.may_fill_with, self._held):
            return Text("Even with all my cards it could not have been enough.")
        if self._holds(Gap.is_sure_with, to_come):
            return Text("The open cards after me could give what was missing: {missing}.", missing=missing)
        if self._holds(Gap.may_fill_with, to_come):
            return Text("I counted on the hidden cards to be strong enough, and saved mine.")
        if lacking := self._missing(self._with_open_cards(self._held)):
            return Text(
                "My cards and the open ones would still have left {lacking}, so I saved mine.",
                lacking=lacking,
            )
        return Text(
            "It still took {missing}. I thought that my cards would do more good later.", missing=missing
        )

    def _cite(self, line: int, reason: Text) -> Text | str:
        return _by_line(line, reason) if self._knows_lines else reason

    def _holds(self, test: Callable[[Gap, int], bool], values: list[int]) -> bool:
        return all(test(gap, value) for gap, value in self._by_gap(values))

    def _by_gap(self, values: list[int]) -> list[tuple[Gap, int]]:
        return list(zip(self._gaps, values, strict=True))

    def _with_open_cards(self, values: list[int]) -> list[int]:
        return [value + gap.open_later for gap, value in self._by_gap(values)]

    def _missing(self, values: list[int]) -> str:
        """With each hidden card as 1."""
        left = [max(0, gap.short - gap.hidden - value) for gap, value in self._by_gap(values)]
        return amounts_text(by_category(left), self._)

    def _worth(self, cards: Sequence[int]) -> list[int]:
        totals = [0] * CATEGORIES
        for card in cards:
            self._view.board.cards.resources[card].add_to(totals)
        return totals
