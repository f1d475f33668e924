"""A sheet as an xlsx workbook that is pleasant to edit."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

import openpyxl
from openpyxl.cell.cell import Cell
from openpyxl.drawing.image import Image
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from ludoteca.sheets.archives import packed
from ludoteca.sheets.limits import MAX_ROWS
from ludoteca.sheets.workbooks.escapes import spelt_out

DRAWING: Final = "xl/drawings/drawing1.xml"
WIDEST_COLUMN: Final = 45
# A longer one is wrapped.
WIDEST_TITLE: Final = 24
HELP_WIDTHS: Final = (26, 70, 70)
PICTURE_PIXELS: Final = 80
POINTS_A_PIXEL: Final = 0.75


class Workbook:
    """Columns count from 0."""

    def __init__(self, cards_tab: str) -> None:
        self._book = openpyxl.Workbook()
        self._cards = self._book.worksheets[0]
        self._cards.title = cards_tab
        self._laid: list[str] = []

    def write_cards(
        self, lines: Sequence[Sequence[str]], picture_column: int | None, pictures: Mapping[str, bytes]
    ) -> None:
        """The first line is the header. A picture of one's own is laid on the first cell that names it."""
        for cell, text in _write(self._cards, lines):
            if cell.column - 1 == picture_column and text in pictures and text not in self._laid:
                _lay(self._cards, cell, pictures[text])
                self._laid.append(text)
            if cell.row == 1:
                _make_heading(cell)
        for at, (title, *cells) in enumerate(zip(*lines, strict=True), 1):
            longest = max(map(len, [title[:WIDEST_TITLE], *cells]))
            self._cards.column_dimensions[get_column_letter(at)].width = min(WIDEST_COLUMN, longest + 3)
        self._cards.freeze_panes = "B2"

    def add_drop_down(self, column: int, values: Sequence[str]) -> None:
        """Other words may still be typed, as a set can have its own."""
        menu = DataValidation(type="list", formula1=f'"{",".join(values)}"', allow_blank=True)
        letter = get_column_letter(column + 1)
        menu.add(f"{letter}2:{letter}{MAX_ROWS + 1}")
        self._cards.add_data_validation(menu)

    def write_help(self, name: str, lines: Sequence[Sequence[str]]) -> None:
        """The first line, and each that follows an empty one, is a heading."""
        tab = self._book.create_sheet(name)
        for cell, _text in _write(tab, lines):
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            if cell.row == 1 or not lines[cell.row - 2]:
                _make_heading(cell)
        for letter, width in zip("ABC", HELP_WIDTHS, strict=True):
            tab.column_dimensions[letter].width = width

    def saved(self) -> bytes:
        raw = io.BytesIO()
        self._book.save(raw)
        return _with_labels(raw, self._laid) if self._laid else raw.getvalue()


def _write(tab: Worksheet, lines: Sequence[Sequence[str]]) -> Iterator[tuple[Cell, str]]:
    for number, line in enumerate(lines, 1):
        for at, text in enumerate(line, 1):
            if text:
                cell = tab.cell(number, at)
                assert isinstance(cell, Cell)
                _fill(cell, text)
                yield cell, text


def _make_heading(cell: Cell) -> None:
    cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="FFEFB8")
    cell.alignment = Alignment(wrap_text=True, vertical="top")


def _with_labels(saved: io.BytesIO, labels: list[str]) -> bytes:
    """openpyxl calls them "Image 1" and so on. Named as in their cells, they are found wherever they lie."""
    with zipfile.ZipFile(saved) as archive:
        parts = {path: archive.read(path) for path in archive.namelist()}
    drawing = re.sub(
        r'name="Image (\d+)"', lambda found: f'name="{labels[int(found[1]) - 1]}"', parts[DRAWING].decode()
    )
    return packed(parts | {DRAWING: drawing.encode()})


def _fill(cell: Cell, text: str) -> None:
    if re.fullmatch(r"0|[1-9][0-9]{0,8}", text):
        cell.value = int(text)
        return
    cell.value = spelt_out(text)
    if "\n" in text:
        cell.alignment = Alignment(wrap_text=True)
    # Text even if it begins with "=", also after the cell has been edited.
    cell.data_type = "s"
    cell.number_format = "@" if len(text) <= 255 else "General"  # Excel shows longer "@" text as ####.


def _lay(sheet: Worksheet, cell: Cell, picture: bytes) -> None:
    image = Image(io.BytesIO(picture))
    scale = PICTURE_PIXELS / max(image.width, image.height)
    image.width, image.height = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    sheet.add_image(image, cell.coordinate)
    sheet.row_dimensions[cell.row].height = (PICTURE_PIXELS + 4) * POINTS_A_PIXEL
