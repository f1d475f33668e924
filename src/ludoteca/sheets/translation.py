"""A sheet's values in a designer's language. Names, texts and effects stay as they were written."""

import re
from dataclasses import replace
from typing import Final

from ludoteca.sheets.cells import card_id
from ludoteca.sheets.limits import MAX_TEXT_LENGTH
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.vocabulary import Vocabulary

_TIMES: Final = r"[xX](?![^\W\d])"
_WORD: Final = rf"(?!{_TIMES})[^\W\d_]+"
# The words between the numbers and signs of "2 Sports Gear + 1 Any type" or "die x 10".
_PHRASE: Final = re.compile(rf"\b{_WORD}(?:[ -]{_WORD})*(?= ?(?:$|[+;,×*]|{_TIMES}))")


def translated(sheet: Sheet, vocabulary: Vocabulary, language: str) -> Sheet:
    def in_language(row: Row) -> Row:
        cells = {
            column: _translated(cell, column, vocabulary, language) for column, cell in row.cells.items()
        }
        return replace(row, cells=cells)

    return replace(sheet, rows=tuple(map(in_language, sheet.rows)))


def spelt_as_before(new: Sheet, old: Sheet, vocabulary: Vocabulary) -> Sheet:
    """A value that only an export has translated is no change, so it gets its old spelling back."""
    old_rows = {card_id(row, vocabulary): row for row in old.rows}

    def respelt(row: Row) -> Row:
        before = old_rows.get(card_id(row, vocabulary), row).cells
        same = {
            column: before[column]
            for column in row.cells.keys() & before.keys()
            if _translated(before[column], column, vocabulary, "en")
            == _translated(row.cells[column], column, vocabulary, "en")
        }
        return replace(row, cells={**row.cells, **same})

    return replace(new, rows=tuple(map(respelt, new.rows)))


def _translated(cell: str, column: str, vocabulary: Vocabulary, language: str) -> str:
    def label(word: str) -> str:
        term = vocabulary.term(word, vocabulary.choices.get(column) or vocabulary.mentions[column])
        return vocabulary.labels[term].get(language) if term else word

    if column in vocabulary.choices:
        return label(cell)
    if column in vocabulary.mentions and len(cell) <= MAX_TEXT_LENGTH:
        return _PHRASE.sub(lambda found: label(found[0]), cell)
    return cell
