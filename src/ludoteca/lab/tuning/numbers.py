"""The numbers on a sheet's cards, and the sheet with some of them changed."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.registry import spec_of
from ludoteca.core.text import suggestion
from ludoteca.lab.report.edits import is_paper_only
from ludoteca.sheets.cells import Cells, as_number
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.vocabulary import key

NOT_PINNED: Final = ("", "0", "no", "nej", "false", "falskt", "falso")
# A spreadsheet may have saved 30 as "30,0". What is in quotation marks is a card's name, and no number.
NAME_OR_NUMBER: Final = re.compile(r'["“”«»„][^"“”«»„]+["“”«»„]|(?P<number>[0-9]+(?:[.,]00?(?![0-9]))?)')


@dataclass(frozen=True, order=True)
class Number:
    """The `place`th number in a cell, which moves by `step` at a time."""

    row: int
    column: str
    place: int
    card: str
    value: int
    step: int


@dataclass(frozen=True, order=True)
class Change:
    number: Number
    steps: int

    @property
    def value(self) -> int:
        return self.number.value + self.steps * self.number.step


def free_numbers(game: str, sheet: Sheet, pins: Collection[str]) -> list[Number]:
    """Those of the cards that are pinned neither by `pins`, as ids or names, nor in the column `pinned`."""
    cards = [Cells(row, spec_of(game).card_sheet.VOCABULARY, Findings()) for row in sheet.rows]
    rules = spec_of(game).tuning_rules
    pinned = {row for pin in pins for row in _rows_named(pin, cards)}
    return [
        Number(row, column, place, cells.identifier(cells.name()), value, rules.increment(value))
        for row, cells in enumerate(cards)
        if row not in pinned and key(cells.text("pinned")) in NOT_PINNED and not is_paper_only(cells, game)
        for column in rules.columns
        for place, value in enumerate(_numbers_in(cells.text(column)))
        if value > 0
    ]


def changed(sheet: Sheet, changes: Iterable[Change]) -> Sheet:
    rows = list(sheet.rows)
    for change in changes:
        rows[change.number.row] = _changed_row(rows[change.number.row], change)
    return replace(sheet, rows=tuple(rows))


def _changed_row(row: Row, change: Change) -> Row:
    text = row.text(change.number.column)
    if as_number(text) is None:
        found = _written_numbers(text)[change.number.place]
        text = f"{text[: found.start()]}{change.value}{text[found.end() :]}"
    else:
        text = str(change.value)
    return replace(row, cells={**row.cells, change.number.column: text})


def _numbers_in(text: str) -> Iterator[int]:
    for written in [text] if as_number(text) is not None else [found[0] for found in _written_numbers(text)]:
        yield as_number(written) or 0


def _written_numbers(text: str) -> list[re.Match[str]]:
    return [found for found in NAME_OR_NUMBER.finditer(text) if found["number"]]


def _rows_named(pin: str, cards: list[Cells]) -> list[int]:
    names = [[cells.identifier(cells.name()), *cells.name().by_language.values()] for cells in cards]
    rows = [row for row, words in enumerate(names) if key(pin) and key(pin) in map(key, words)]
    if not rows:
        known = [word for words in names for word in words if word]
        raise BadSetting(f'--pin: the set has no card "{pin[:100]}". {suggestion(pin, known)}')
    return rows
