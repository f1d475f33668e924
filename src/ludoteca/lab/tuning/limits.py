"""Which changes leave a set as sound as it was."""

import functools
from collections.abc import Sequence
from itertools import pairwise

from ludoteca.games import package_of
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import BOSS, MANOVALANZA, RESPONSABILE
from ludoteca.lab.tuning.numbers import Change, Number, changed
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet


class Limits:
    def __init__(self, game: str, sheet: Sheet, most_steps: int) -> None:
        self._game = game
        self._sheet = sheet
        self._most_steps = most_steps
        self._faults = functools.cache(self._faults_with)

    def changes_of(self, number: Number) -> list[Change]:
        """No number goes down to nothing, which would make it another card."""
        sizes = range(-self._most_steps, self._most_steps + 1)
        return [change for steps in sizes if steps and (change := Change(number, steps)).value > 0]

    def allow(self, changes: Sequence[Change]) -> bool:
        return self._faults(tuple(sorted(changes))) <= self._faults(())

    def _faults_with(self, changes: tuple[Change, ...]) -> set[object]:
        findings = Findings()
        cards = package_of(self._game).examine(changed(self._sheet, changes), findings)
        faults: set[object] = {(problem.place, problem.column) for problem in findings.problems}
        return faults | (_ranks_out_of_order(cards) if isinstance(cards, CardSet) else set())


def _ranks_out_of_order(cards: CardSet) -> set[int]:
    """Higher ranks are stronger (O14). Gives those that have no more BS than the rank below."""
    ranks = [
        [card.bs for card in cards.cards if card.carica == rank] for rank in (MANOVALANZA, RESPONSABILE, BOSS)
    ]
    return {
        rank
        for rank, (lower, higher) in enumerate(pairwise(ranks), 1)
        if lower and higher and max(lower) >= min(higher)
    }
