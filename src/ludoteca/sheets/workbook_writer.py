"""A sheet as an xlsx workbook that is pleasant to edit."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Final

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.drawing.image import Image
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

WIDEST_COLUMN: Final = 45
PICTURE_PIXELS: Final = 80
POINTS_A_PIXEL: Final = 0.75


def write_workbook(lines: Sequence[Sequence[str]], pictures: Mapping[str, bytes]) -> bytes:
    """The first line is the header. A picture of one's own is laid on its cell."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Cards"
    for number, line in enumerate(lines, 1):
        for at, text in enumerate(line, 1):
            if text:
                cell = sheet.cell(number, at)
                assert isinstance(cell, Cell)
                _fill(cell, text)
                if lines[0][at - 1] == "picture" and text in pictures:
                    _lay(sheet, cell, pictures[text])
    for at, column in enumerate(zip(*lines, strict=True), 1):
        sheet.column_dimensions[get_column_letter(at)].width = min(WIDEST_COLUMN, max(map(len, column)) + 3)
        sheet.cell(1, at).font = Font(bold=True)
        sheet.cell(1, at).fill = PatternFill("solid", fgColor="FFEFB8")
    sheet.freeze_panes = "B2"
    raw = io.BytesIO()
    book.save(raw)
    return raw.getvalue()


def _fill(cell: Cell, text: str) -> None:
    if re.fullmatch(r"0|[1-9][0-9]{0,8}", text):
        cell.value = int(text)
        return
    # XML has no control characters, so the format spells them out, and with them what looks spelt out.
    cell.value = re.sub(r"[\x00-\x1f]|_(?=x[0-9A-Fa-f]{4}_)", lambda sign: f"_x{ord(sign[0]):04x}_", text)
    # Text even if it begins with "=", also after the cell has been edited.
    cell.data_type = "s"
    cell.number_format = "@" if len(text) <= 255 else "General"  # Excel shows longer "@" text as ####.


def _lay(sheet: Worksheet, cell: Cell, picture: bytes) -> None:
    image = Image(io.BytesIO(picture))
    scale = PICTURE_PIXELS / max(image.width, image.height)
    image.width, image.height = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    sheet.add_image(image, cell.coordinate)
    sheet.row_dimensions[cell.row].height = (PICTURE_PIXELS + 4) * POINTS_A_PIXEL
