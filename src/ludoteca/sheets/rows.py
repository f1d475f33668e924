"""A card sheet as rows of text, under our names for the columns."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.sheets.deck_columns import DeckColumn, is_deck_column
from ludoteca.sheets.problems import Findings, Place, Problem


@dataclass(frozen=True)
class Header:
    place: Place
    # From our name for each column to the file's.
    spellings: Mapping[str, str]
    # The one that most of its titles are in. `None` if they are our own names.
    language: str | None = None


@dataclass(frozen=True)
class Image:
    """A picture file inside a workbook."""

    # The row of its top edge, or 0 if the workbook does not say.
    place: Place
    content: bytes
    # What the workbook calls it. An export names each picture as its cell does.
    label: str = ""


@dataclass(frozen=True)
class Row:
    place: Place
    # Empty cells are left out. A column that is not ours goes by the file's name for it.
    cells: Mapping[str, str]
    header: Header | None = None

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def problem(self, column: str, cause: Text | str, suggestion: Text | str = "") -> Problem:
        spelt = self.header.spellings.get(column, column) if self.header else column
        return Problem(self.place, spelt, cause, suggestion)


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: tuple[Row, ...]
    # What was found while the file was made into rows.
    findings: Findings = field(default_factory=Findings)
    images: tuple[Image, ...] = ()

    @property
    def place(self) -> Place:
        return Place(self.rows[0].place.file if self.rows else self.name)

    @property
    def decks(self) -> list[DeckColumn]:
        """Its ready decks, by name."""
        columns = dict.fromkeys(column for row in self.rows for column in row.cells if is_deck_column(column))
        return sorted(filter(None, map(DeckColumn.headed, columns)), key=lambda deck: deck.key)

    def with_only(self, columns: Container[str]) -> "Sheet":
        """Columns of one's own may hold megabytes, which only an export needs."""
        rows = (
            replace(row, cells={column: cell for column, cell in row.cells.items() if column in columns})
            for row in self.rows
        )
        return replace(self, rows=tuple(rows))

    def to_dict(self) -> Json:
        return {"name": self.name, "rows": [dict(row.cells) for row in self.rows]}

    @classmethod
    def from_dict(cls, data: Json) -> "Sheet":
        name = str(data["name"])
        rows = ({str(column): str(cell) for column, cell in cells.items()} for cells in data["rows"])
        return cls(name, tuple(Row(Place(name, row=number), cells) for number, cells in enumerate(rows, 2)))
