"""Which changes leave a set as sound as it was."""

import functools
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise

from ludoteca.core.registry import spec_of
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.engine.cards import BOSS, MANOVALANZA, RESPONSABILE, Card
from ludoteca.games.oratorio.sheet_words import VOCABULARY
from ludoteca.lab.tuning.numbers import Change, Number, changed
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet


class Limits:
    def __init__(self, game: str, sheet: Sheet, most_steps: int) -> None:
        self._examine = spec_of(game).card_sheet.examine
        self._cards = self._examine(sheet, Findings())
        self._sheet = sheet
        self._most_steps = most_steps
        self._faults = functools.cache(self._faults_with)

    def changes_of(self, number: Number) -> list[Change]:
        """No number goes down to nothing, which would make it another card."""
        sizes = range(-self._most_steps, self._most_steps + 1)
        changes = (Change(number, steps) for steps in sizes if steps)
        return [change for change in changes if change.value > 0 and self.allow([change])]

    def allow(self, changes: Sequence[Change]) -> bool:
        return self._faults(tuple(sorted(changes))) <= self._faults(())

    def _faults_with(self, changes: tuple[Change, ...]) -> set[object]:
        sheet, findings = changed(self._sheet, changes), Findings()
        if not isinstance(self._cards, CardSet):
            self._examine(sheet, findings)
            return {(problem.place, problem.column) for problem in findings.problems}
        # An Oratorio card is sound or not by itself, and a whole set is slow to read.
        rows = sorted({change.number.row for change in changes} | self._materiali_rows)
        cards = self._examine(replace(sheet, rows=tuple(sheet.rows[row] for row in rows)), findings)
        bad_rows: set[object] = {problem.place for problem in findings.problems if problem.place.row}
        return bad_rows | _ranks_out_of_order((self._cards.by_id | cards.by_id).values())

    @functools.cached_property
    def _materiali_rows(self) -> set[int]:
        """They give the names that costs and effects may use."""
        kinds = (VOCABULARY.term(row.text("kind"), ["materiale"]) for row in self._sheet.rows)
        return {row for row, kind in enumerate(kinds) if kind}


def _ranks_out_of_order(cards: Collection[Card]) -> set[int]:
    """Higher ranks are stronger (O14). Gives those that have no more BS than the rank below."""
    ranks = [[card.bs for card in cards if card.carica == rank] for rank in (MANOVALANZA, RESPONSABILE, BOSS)]
    return {
        rank
        for rank, (lower, higher) in enumerate(pairwise(ranks), 1)
        if lower and higher and max(lower) >= min(higher)
    }
