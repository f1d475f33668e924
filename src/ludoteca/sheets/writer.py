"""A sheet as a file to edit: every column that the game knows, its ready decks, and then the owner's own.

With no language, the columns have our names for them and the cells stay as they were written.
"""

from collections.abc import Mapping, Sequence
from typing import Final

from ludoteca.core.text import Words
from ludoteca.sheets.csv_files import write_csv
from ludoteca.sheets.emoji_names import to_ascii
from ludoteca.sheets.limits import MAX_COLUMNS
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.translation import translated
from ludoteca.sheets.vocabulary import HELP_TAB, Vocabulary

CARDS_TAB: Final = Words({"en": "Cards", "sv": "Kort", "it": "Carte"})


def as_csv(sheet: Sheet, vocabulary: Vocabulary, delimiter: str = ",", language: str | None = None) -> bytes:
    return write_csv(_lines(sheet, vocabulary, language), delimiter)


def as_xlsx(
    sheet: Sheet,
    vocabulary: Vocabulary,
    pictures: Mapping[str, bytes],
    language: str | None = None,
    help_lines: Sequence[Sequence[str]] = (),
) -> bytes:
    from ludoteca.sheets.workbooks.writer import Workbook

    columns, book = _columns(sheet, vocabulary), Workbook(CARDS_TAB.get(language or "en"))
    picture_column = columns.index("picture") if "picture" in columns else None
    book.write_cards(_lines(sheet, vocabulary, language), picture_column, pictures)
    for at, column in enumerate(columns):
        if column in vocabulary.choices:
            book.add_drop_down(at, [vocabulary.label(term, language) for term in vocabulary.choices[column]])
    if help_lines:
        name = HELP_TAB.get(language or "en")
        book.write_help(name, [[f"Ludoteca: {name}"], *help_lines])
    return book.saved()


def _columns(sheet: Sheet, vocabulary: Vocabulary) -> list[str]:
    filled = dict.fromkeys(column for row in sheet.rows for column in row.cells)
    columns = list(dict.fromkeys([*vocabulary.order, *(deck.column for deck in sheet.decks), *filled]))
    return columns if len(columns) <= MAX_COLUMNS else [column for column in columns if column in filled]


def _lines(sheet: Sheet, vocabulary: Vocabulary, language: str | None) -> list[list[str]]:
    header = columns = _columns(sheet, vocabulary)
    if language:
        sheet = translated(sheet, vocabulary, language)
        # A column of one's own called "Nome" is told from `name_it` only while that has our name.
        contested = {vocabulary.column(column) for column in columns if column not in vocabulary}
        header = [each if each in contested else vocabulary.title(each).get(language) for each in columns]
    filled = ({**row.cells, "picture": to_ascii(row.text("picture"))} for row in sheet.rows)
    return [header, *([cells.get(column, "") for column in columns] for cells in filled)]
