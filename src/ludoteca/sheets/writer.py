"""A sheet as a file to edit: every column that the game knows, and then the owner's own."""

from collections.abc import Mapping

from ludoteca.sheets.csv_files import write_csv
from ludoteca.sheets.emoji_names import to_ascii
from ludoteca.sheets.limits import MAX_COLUMNS
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import Vocabulary


def as_csv(sheet: Sheet, vocabulary: Vocabulary, delimiter: str = ",") -> bytes:
    return write_csv(_lines(sheet, vocabulary), delimiter)


def as_xlsx(sheet: Sheet, vocabulary: Vocabulary, pictures: Mapping[str, bytes]) -> bytes:
    from ludoteca.sheets.workbooks.writer import write_workbook

    return write_workbook(_lines(sheet, vocabulary), pictures)


def _lines(sheet: Sheet, vocabulary: Vocabulary) -> list[list[str]]:
    header = list(dict.fromkeys([*vocabulary.order, *(column for row in sheet.rows for column in row.cells)]))
    if len(header) > MAX_COLUMNS:
        header = [column for column in header if any(column in row.cells for row in sheet.rows)]
    filled = ({**row.cells, "picture": to_ascii(row.text("picture"))} for row in sheet.rows)
    return [header, *([cells.get(column, "") for column in header] for cells in filled)]
