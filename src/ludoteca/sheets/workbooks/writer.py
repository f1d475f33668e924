"""A sheet as an xlsx workbook that is pleasant to edit."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from typing import Final

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.drawing.image import Image
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

from ludoteca.sheets.archives import packed
from ludoteca.sheets.workbooks.escapes import spelt_out

DRAWING: Final = "xl/drawings/drawing1.xml"
WIDEST_COLUMN: Final = 45
PICTURE_PIXELS: Final = 80
POINTS_A_PIXEL: Final = 0.75


def write_workbook(lines: Sequence[Sequence[str]], pictures: Mapping[str, bytes]) -> bytes:
    """The first line is the header. A picture of one's own is laid on the first cell that names it."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Cards"
    laid: list[str] = []
    for number, line in enumerate(lines, 1):
        for at, text in enumerate(line, 1):
            if text:
                cell = sheet.cell(number, at)
                assert isinstance(cell, Cell)
                _fill(cell, text)
                if lines[0][at - 1] == "picture" and text in pictures and text not in laid:
                    _lay(sheet, cell, pictures[text])
                    laid.append(text)
    for at, column in enumerate(zip(*lines, strict=True), 1):
        sheet.column_dimensions[get_column_letter(at)].width = min(WIDEST_COLUMN, max(map(len, column)) + 3)
        sheet.cell(1, at).font = Font(bold=True)
        sheet.cell(1, at).fill = PatternFill("solid", fgColor="FFEFB8")
    sheet.freeze_panes = "B2"
    raw = io.BytesIO()
    book.save(raw)
    return _with_labels(raw, laid) if laid else raw.getvalue()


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
