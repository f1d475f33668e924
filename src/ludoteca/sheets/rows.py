"""A card sheet as rows, whose getters complain with the file, the row and the column."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from ludoteca.core.errors import BadCards
from ludoteca.core.events import Json
from ludoteca.core.text import LANGUAGES, Words, suggestion


@dataclass(frozen=True)
class Row:
    source: str
    number: int
    cells: Mapping[str, str]

    def problem(self, column: str, cause: str) -> BadCards:
        return BadCards(f"{self.source}, row {self.number}, {column}: {cause}".rstrip())

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def identifier(self, column: str = "id") -> str:
        value = self.text(column).casefold()
        if not re.fullmatch(r"\w[\w-]{0,59}", value) or value.isdecimal():
            cause = (
                f'"{value}" is not an id. Use up to 60 letters, digits and hyphens, with a letter among them.'
            )
            raise self.problem(column, cause)
        return value

    def whole_number(self, column: str, least: int, most: int, default: int | None = None) -> int:
        value = self.text(column)
        if not value and default is not None:
            return default
        # Three decimals are refused: "2,000" may well mean two thousand.
        if re.fullmatch(r"\d{1,9}([.,]\d\d?)?([eE]\+?\d\d?)?", value):
            number = Decimal(value.replace(",", "."))
            if least <= number <= most and number == int(number):
                return int(number)
        raise self.problem(column, f'"{value}" is not a whole number from {least} to {most}.')

    def choice(self, column: str, options: Sequence[str]) -> int:
        """The cell's place among `options`, which are in lower case."""
        value = self.text(column)
        if value.casefold() not in options:
            raise self.problem(column, f'"{value}" is not a known {column}. {suggestion(value, options)}')
        return options.index(value.casefold())

    def words(self, column: str, required: bool = False) -> Words:
        """The columns `<column>_en`, `<column>_sv` and `<column>_it`."""
        words = Words({language: self.text(f"{column}_{language}") for language in LANGUAGES})
        if required and not str(words):
            raise self.problem(f"{column}_en", f"Give the {column} in at least one language.")
        return words


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: tuple[Row, ...]

    def to_dict(self) -> Json:
        return {"name": self.name, "rows": [dict(row.cells) for row in self.rows]}

    @classmethod
    def from_dict(cls, data: Json) -> "Sheet":
        name = str(data["name"])
        rows = ({str(column): str(cell) for column, cell in cells.items()} for cells in data["rows"])
        return cls(name, tuple(Row(name, number, cells) for number, cells in enumerate(rows, 2)))
