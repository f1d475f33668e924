"""The ready decks that a set carries in its sheet: reading them, and adding or removing one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.text import Text
from ludoteca.sheets.cells import Cells, card_id
from ludoteca.sheets.deck_columns import MOST_READY_DECKS, DeckColumn
from ludoteca.sheets.limits import MAX_COLUMNS
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.vocabulary import Vocabulary

MOST_COPIES: Final = 99
TOO_MANY: Final = Text("A set can have {n} ready decks.", n=MOST_READY_DECKS)


def counts_of(deck: DeckColumn, sheet: Sheet, vocabulary: Vocabulary, findings: Findings) -> dict[str, int]:
    """By card id."""
    counts = {
        card_id(row, vocabulary): Cells(row, vocabulary, findings).whole_number(
            deck.column, 0, MOST_COPIES, 0
        )
        for row in sheet.rows
        if deck.column in row.cells
    }
    return {card: count for card, count in counts.items() if count}


def with_deck(sheet: Sheet, deck: DeckColumn, counts: Mapping[str, int], vocabulary: Vocabulary) -> Sheet:
    """In place of one with the same name."""

    def counted(row: Row) -> Row:
        count = counts.get(card_id(row, vocabulary))
        return replace(row, cells={**row.cells, deck.column: str(count)}) if count else row

    sheet = without_deck(sheet, deck.key)
    if len(sheet.decks) >= MOST_READY_DECKS:
        raise BadSetting(TOO_MANY)
    if len({"id", *(column for row in sheet.rows for column in row.cells)}) >= MAX_COLUMNS:
        raise BadSetting(Text("A set can have {n} columns, and a ready deck takes one.", n=MAX_COLUMNS))
    return replace(sheet, rows=tuple(map(counted, sheet.rows)))


def without_deck(sheet: Sheet, key: str) -> Sheet:
    columns = {column for row in sheet.rows for column in row.cells}
    return sheet.with_only(columns - {deck.column for deck in sheet.decks if deck.key == key})
