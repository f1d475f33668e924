"""What calamine leaves out of a tab. Each format's module finds it before calamine reads the cells."""

from dataclasses import dataclass, field, replace

from ludoteca.sheets.problems import Place
from ludoteca.sheets.rows import Image

# A row and a column, from 0.
Address = tuple[int, int]


@dataclass
class Tab:
    place: Place
    # From A1 to the last filled row and column.
    height: int = 0
    width: int = 0
    # Errors, and formulas without a result. calamine reads both as empty.
    texts: dict[Address, str] = field(default_factory=dict)
    # The first and last cell of each merged range, where calamine gives none.
    merged: list[tuple[Address, Address]] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)

    def add_image(self, row: int | None, content: bytes, label: str = "") -> None:
        self.images.append(Image(replace(self.place, row=0 if row is None else row + 1), content, label))
