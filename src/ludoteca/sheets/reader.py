"""Finding a card set by name or path, and reading its CSV file."""

import csv
import io
from os import PathLike
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.files import exists, read_text
from ludoteca.core.spelling import tidy
from ludoteca.core.text import suggestion
from ludoteca.sheets.rows import Row, Sheet

MAX_BYTES: Final = 2_000_000
MAX_ROWS: Final = 1_000
KEY_COLUMNS: Final = {"id", "kind"}


def find_sheet(name_or_path: str | PathLike[str], built_in: Path) -> Path:
    """A set in the folder `built_in`, or else a file."""
    names = {path.stem: path for path in sorted(built_in.glob("*.csv"))}
    if name_or_path in names:
        return names[str(name_or_path)]
    path = Path(name_or_path)
    if not exists(path):
        raise BadCards(f'"{path}" is neither a built-in card set nor a file. {suggestion(str(path), names)}')
    return path


def read_sheet(path: Path) -> Sheet:
    text = read_text(path, MAX_BYTES, BadCards)
    for delimiter in ",;\t|":
        lines = _split(text, delimiter, path)
        for at, line in enumerate(lines):
            header = ["_".join(cell.casefold().split()) for cell in line]
            if set(header) >= KEY_COLUMNS:
                return Sheet(path.stem, _rows(path.name, header, lines[at + 1 :], at + 2))
    raise BadCards(
        f'{path.name}: no row names the columns "id" and "kind". Add a header row above the cards.'
    )


def _split(text: str, delimiter: str, path: Path) -> list[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [[tidy(cell) for cell in line] for line in reader]
    except csv.Error as error:
        raise BadCards(f"{path.name}, row {reader.line_num}: {error}. Look for an unclosed quote.") from None


def _rows(source: str, header: list[str], lines: list[list[str]], first_number: int) -> tuple[Row, ...]:
    for column in header:
        if column and header.count(column) > 1:
            raise BadCards(f'{source}, row {first_number - 1}: two columns are named "{column}". Remove one.')
    rows = []
    for number, line in enumerate(lines, first_number):
        if any(line[len(header) :]):
            raise BadCards(
                f"{source}, row {number}: more cells than columns. Put quotes around text with commas."
            )
        cells = {column: cell for column, cell in zip(header, line, strict=False) if column and cell}
        if cells:
            rows.append(Row(source, number, cells))
    if len(rows) > MAX_ROWS:
        raise BadCards(f"{source} has {len(rows):,} rows of cards. The limit is {MAX_ROWS:,}.")
    return tuple(rows)
