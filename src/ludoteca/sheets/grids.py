"""A CSV file or a workbook's tab as lines of text, before anything is known of its columns."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text
from ludoteca.sheets.limits import MAX_COLUMNS, MAX_ROWS
from ludoteca.sheets.problems import Place, Problem
from ludoteca.sheets.rows import Image

# The header is looked for among so many lines that hold anything.
TITLE_LINES: Final = 50


@dataclass(frozen=True)
class Grid:
    place: Place
    # Only the lines that hold anything, by their number from 1.
    lines: Mapping[int, list[str]]
    # By line, the columns from 0 of each cell that is merged sideways. Only the first holds its text.
    spans: Mapping[int, list[range]] = field(default_factory=dict)
    images: Sequence[Image] = ()

    def spread(self, number: int) -> list[str]:
        """A line with the text of each merged cell in all of its columns."""
        line = list(self.lines.get(number, ()))
        for span in self.spans.get(number, ()):
            line[span.start : span.stop] = [line[span.start]] * len(span)
        return line


def filled_lines(lines: Iterable[Sequence[str]], place: Place) -> dict[int, list[str]]:
    filled = {}
    for number, line in enumerate(lines, 1):
        if not "".join(line).strip():
            continue
        if "".join(line[MAX_COLUMNS:]).strip():
            raise too_many_columns(Place(place.file, place.sheet, number))
        filled[number] = [_tidy_lines(cell) for cell in line[:MAX_COLUMNS]]
        if len(filled) > MAX_ROWS + TITLE_LINES:
            raise too_many_rows(place.file)
    return filled


def _tidy_lines(cell: str) -> str:
    return "\n".join(filter(None, map(tidy, cell.splitlines())))


def too_many_columns(place: Place) -> BadCards:
    cause = Text("It has more than {limit} columns, which is the limit.", limit=MAX_COLUMNS)
    return BadCards(Problem(place, "", cause).text())


def too_many_rows(file: str) -> BadCards:
    return BadCards(Text("{file} has too many rows. The limit is {limit}.", file=file, limit=f"{MAX_ROWS:,}"))
