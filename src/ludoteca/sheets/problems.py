"""What is wrong with a sheet, gathered so that it can all be said at once."""

from dataclasses import dataclass, field
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.text import Text, joined

MOST_IN_AN_ERROR: Final = 30


@dataclass(frozen=True)
class Place:
    """`sheet` is a workbook's tab, and `row` counts as a spreadsheet does. 0 and "" mean all of them."""

    file: str
    sheet: str = ""
    row: int = 0

    def within_file(self) -> Text | str:
        sheet = self.sheet and Text('sheet "{name}"', name=self.sheet)
        return joined(sheet, self.row and Text("row {n}", n=self.row), between=", ")


@dataclass(frozen=True)
class Problem:
    """`column` is spelt as in the file."""

    place: Place
    column: str
    cause: Text | str
    suggestion: Text | str = ""
    # For a stored set, which has no file: the card, and the column in the reader's language.
    where: Text | str = ""

    def text(self) -> Text | str:
        where = self.where or joined(self.place.file, self.place.within_file(), self.column, between=", ")
        return joined(where, joined(self.cause, self.suggestion), between=": ")

    def __str__(self) -> str:
        return str(self.text())


@dataclass
class Findings:
    """A problem must be mended. A note is worth knowing, and the set can be used as it is."""

    problems: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    # The columns, by our names, in which some cell could not be read.
    unreadable: set[str] = field(default_factory=set)

    def trusts(self, *columns: str) -> bool:
        """Whether a judgement of the whole set can rest on these columns."""
        return self.unreadable.isdisjoint(columns)

    def copy(self) -> "Findings":
        return Findings(list(self.problems), list(self.notes), set(self.unreadable))

    def refuse_any_problem(self) -> None:
        if self.problems:
            found = in_order(self.problems)
            more = len(found) - MOST_IN_AN_ERROR
            rest = Text('There are {n} more. "ludoteca cards check" lists them.', n=more) if more > 0 else ""
            raise BadCards(joined(*(each.text() for each in found[:MOST_IN_AN_ERROR]), rest, between="\n"))


def in_order(problems: list[Problem]) -> list[Problem]:
    """Row by row, and those of the whole set last."""
    return sorted(problems, key=lambda each: (not each.place.row, each.place.sheet, each.place.row))
