"""What calamine leaves out of an OpenDocument workbook."""

import functools
import zipfile
from collections.abc import Callable
from typing import Final
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from ludoteca.sheets.limits import MAX_COLUMNS, MAX_ROWS
from ludoteca.sheets.problems import Place
from ludoteca.sheets.workbooks.tabs import Tab

TABLE: Final = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
DRAWING: Final = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
VALUE_TYPE: Final = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
LIBREOFFICES_TYPE: Final = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
LINK: Final = "{http://www.w3.org/1999/xlink}href"


def tabs(archive: zipfile.ZipFile, file: str) -> dict[str, Tab]:
    """By name. Hidden ones too, since calamine loads them all."""
    paths = set(archive.namelist())
    read = functools.cache(lambda path: archive.read(path) if path in paths else b"")
    found = {}
    for table in fromstring(archive.read("content.xml")).iter(f"{TABLE}table"):
        name = table.attrib[f"{TABLE}name"]
        tab = found[name] = Tab(Place(file, name))
        for shapes in table.iterfind(f"{TABLE}shapes"):
            _add_images(shapes, None, tab, read)
        row = 0
        for line in table.iter(f"{TABLE}table-row"):
            rows, column = range(row, row + _count(line, "rows-repeated")), 0
            for cell in line:
                columns = range(column, column + _count(cell, "columns-repeated"))
                _read_cell(cell, rows, columns, tab)
                _add_images(cell, row, tab, read)
                column = columns.stop
            row = rows.stop
    return found


def _read_cell(cell: Element, rows: range, columns: range, tab: Tab) -> None:
    """It stands for all the cells in these rows and columns."""
    formula = cell.get(f"{TABLE}formula")
    if formula is None and VALUE_TYPE not in cell.attrib:
        return
    tab.reach(rows[-1], columns[-1])
    height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
    if height * width > 1:
        tab.merged.append(((rows[0], columns[0]), (rows[0] + height - 1, columns[0] + width - 1)))
    is_error = "error" in (cell.get(LIBREOFFICES_TYPE), cell.get(VALUE_TYPE))
    # calamine would add the description of a picture, or the words in a shape, to the cell's own text.
    holds_more = cell.get(VALUE_TYPE) == "string" and len(cell.findall("{*}p")) < len(cell)
    if is_error or holds_more:
        shown = "\n".join(map(_words_in, cell.iterfind("{*}p")))
        shown = formula.removeprefix("of:") if formula is not None and shown == "#NAME?" else shown
        tab.texts |= {(row, column): shown for row in rows[:MAX_ROWS] for column in columns[:MAX_COLUMNS]}


def _words_in(text: Element) -> str:
    """An empty element stands for white space."""
    return (text.text or "") + "".join((_words_in(part) or " ") + (part.tail or "") for part in text)


def _add_images(holder: Element, row: int | None, tab: Tab, read: Callable[[str], bytes]) -> None:
    for frame in holder.iter(f"{DRAWING}frame"):
        # A chart has a picture of itself.
        if len(frame) and frame[0].tag == f"{DRAWING}image":
            tab.add_image(row, read(frame[0].get(LINK, "")), frame.get(f"{DRAWING}name", ""))


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{TABLE}number-{what}", 1)))
