"""Which changes leave a set as sound as it was."""

import functools
from collections.abc import Sequence

from ludoteca.core.registry import spec_of
from ludoteca.lab.tuning.numbers import Change, Number, changed
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet


class Limits:
    def __init__(self, game: str, sheet: Sheet, most_steps: int) -> None:
        self._rules = spec_of(game).tuning_rules
        self._cards = spec_of(game).card_sheet.examine(sheet, Findings())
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
        rows = {change.number.row for change in changes}
        return self._rules.faults(changed(self._sheet, changes), rows, self._cards)
