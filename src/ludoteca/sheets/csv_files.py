"""CSV as spreadsheets save it, and as they open it safely."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.files import too_large
from ludoteca.core.text import Text
from ludoteca.core.text_files import decode_text
from ludoteca.sheets.grids import TITLE_LINES, Grid, filled_lines
from ludoteca.sheets.header import known_columns
from ludoteca.sheets.limits import MAX_COLUMNS, MAX_CSV_BYTES
from ludoteca.sheets.problems import Place, Problem
from ludoteca.sheets.vocabulary import Vocabulary

DELIMITERS: Final = ",;\t|"
# What a spreadsheet takes for a formula, after any apostrophes that already guard it.
FORMULA: Final = r"'*[=+\-@]"


def read_csv(raw: bytes, name: str, vocabulary: Vocabulary, encoding: str | None) -> Grid:
    if len(raw) > MAX_CSV_BYTES:
        raise BadCards(too_large(name, MAX_CSV_BYTES))
    text, place = raw.decode(encoding) if encoding else decode_text(raw, name, BadCards), Place(name)
    top = list(islice(filter(str.strip, text.split("\n")), TITLE_LINES))
    delimiter = max(DELIMITERS, key=lambda each: _most_columns(top, each, vocabulary))
    lines = filled_lines(_records(text, delimiter, place), place)
    return Grid(place, {number: [_unguarded(cell) for cell in line] for number, line in lines.items()})


def write_csv(lines: Iterable[Sequence[str | float]], delimiter: str) -> bytes:
    """With a byte order mark, without which Excel misreads å and è."""
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([_guarded(cell) for cell in line] for line in lines)
    return text.getvalue().encode("utf-8-sig")


def _most_columns(lines: list[str], delimiter: str, vocabulary: Vocabulary) -> int:
    split = (line.split(delimiter, MAX_COLUMNS)[:MAX_COLUMNS] for line in lines)
    return max((known_columns(cells, vocabulary) for cells in split), default=0)


def _records(text: str, delimiter: str, place: Place) -> Iterator[list[str]]:
    # The reader takes an unclosed quote to run to the end. This line then fails to come out by itself.
    last = "\uffff"
    ended = text.replace(last, "") + f"\n{last}"
    reader = csv.reader(io.StringIO(ended), delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for record in reader:
            if record == [last]:
                return
            if record and record[-1].endswith(f"\n{last}"):
                break
            yield record
            number += 1
    except csv.Error:
        pass
    cause = Text("A quotation mark opens here and never closes, or the cell is far too long.")
    raise BadCards(Problem(Place(place.file, row=number), "", cause).text())


def _guarded(cell: str | float) -> str | float:
    """A negative number stays a number."""
    return f"'{cell}" if isinstance(cell, str) and re.match(FORMULA, cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if re.match(f"'{FORMULA}", cell) else cell
