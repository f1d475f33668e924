"""The limits on a set as it is kept. Within them, its exports are within the limits on a file."""

import html
from collections.abc import Mapping
from typing import Final

from ludoteca.core.text import Text
from ludoteca.sheets.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_SET_BYTES, MAX_SET_TEXT_BYTES
from ludoteca.sheets.problems import Problem
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.workbooks.escapes import spelt_out

# The markup around a cell's text in a workbook.
BYTES_A_CELL: Final = 80


def size_problems(sheet: Sheet, picture_sizes: Mapping[str, int]) -> list[Problem]:
    problems = [
        row.problem(
            column, Text("It is {n} characters long. The limit is {limit}.", n=length, limit=MAX_CELL_LENGTH)
        )
        for row in sheet.rows
        for column, cell in row.cells.items()
        if (length := len(spelt_out(cell))) > MAX_CELL_LENGTH
    ]
    columns = {"id", *(column for row in sheet.rows for column in row.cells)}
    if len(columns) > MAX_COLUMNS:
        cause = Text("It has more than {limit} columns, which is the limit.", limit=MAX_COLUMNS)
        problems.append(Problem(sheet.place, "", cause))
    text = text_bytes(sheet)
    pictures = sum(picture_sizes.get(name, 0) for name in {row.text("picture") for row in sheet.rows})
    if text > MAX_SET_TEXT_BYTES:
        cause = Text(
            "Its cells take {n} MB. The limit is {limit} MB.",
            n=_megabytes(text),
            limit=_megabytes(MAX_SET_TEXT_BYTES),
        )
        problems.append(Problem(sheet.place, "", cause, Text("Remove columns of your own.")))
    elif text + pictures > MAX_SET_BYTES:
        cause = Text(
            "With its pictures shrunk, the set takes {n} MB. The limit is {limit} MB.",
            n=_megabytes(text + pictures),
            limit=_megabytes(MAX_SET_BYTES),
        )
        problems.append(Problem(sheet.place, "", cause, Text("Use smaller or fewer pictures.")))
    return problems


def text_bytes(sheet: Sheet) -> int:
    """At least what the cells take in either kind of export."""
    headers = {column for row in sheet.rows for column in row.cells}
    cells = (*headers, *(cell for row in sheet.rows for cell in row.cells.values()))
    return sum(len(html.escape(spelt_out(cell)).encode()) + BYTES_A_CELL for cell in cells)


def _megabytes(size: int) -> int:
    return -(-size // 10**6)
