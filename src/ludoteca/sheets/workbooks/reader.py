"""A workbook's visible tabs as grids."""

import io
import zipfile
from datetime import datetime, time

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ludoteca.core.errors import BadCards, LudotecaError
from ludoteca.core.text import Text, joined
from ludoteca.sheets import archives
from ludoteca.sheets.grids import Grid, filled_lines, too_many_columns
from ludoteca.sheets.limits import MAX_COLUMNS, MAX_WORKBOOK_CELLS, MAX_WORKBOOK_TEXT_BYTES
from ludoteca.sheets.problems import Place, Problem
from ludoteca.sheets.workbooks import ods, xls, xlsx
from ludoteca.sheets.workbooks.tabs import Tab


def read_workbook(raw: bytes, name: str) -> list[Grid]:
    try:
        tabs = _tabs(raw, name)
        _refuse_far_cells(list(tabs.values()))
        with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as book:
            return [
                _grid(book.get_sheet_by_name(sheet.name), tabs[sheet.name])
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
            ]
    except (LudotecaError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A damaged part can cause anything, and a panic in calamine is no `Exception`.
        raise BadCards(archives.damaged(name)) from None


def _tabs(raw: bytes, name: str) -> dict[str, Tab]:
    """By name, all that calamine will load."""
    if raw.startswith(archives.OLD_EXCEL_SIGNATURE):
        return xls.tabs(raw, name)
    with archives.opened(raw, name) as archive:
        parts = archive.namelist()
        if "xl/workbook.xml" in parts:
            _refuse_too_much_text(archive, name)
            return xlsx.tabs(archive, name)
        if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
            _refuse_too_much_text(archive, name)
            return ods.tabs(archive, name)
    if name.casefold().endswith(".numbers") or "Index/Document.iwa" in parts:
        raise BadCards(
            Text(
                "{file} is in Apple's own format. Export it from Numbers as Excel, and use that file.",
                file=name,
            )
        )
    raise BadCards(Text("{file} is not a CSV, xlsx, xls or ods file. Save it as one of them.", file=name))


def _refuse_too_much_text(archive: zipfile.ZipFile, name: str) -> None:
    parts = (part for part in archive.infolist() if not part.filename.startswith(("xl/media/", "Pictures/")))
    if sum(part.file_size for part in parts) > MAX_WORKBOOK_TEXT_BYTES:
        raise BadCards(archives.too_large_unpacked(name, MAX_WORKBOOK_TEXT_BYTES))


def _refuse_far_cells(tabs: list[Tab]) -> None:
    if sum(tab.height * tab.width for tab in tabs) <= MAX_WORKBOOK_CELLS:
        return
    largest = max(tabs, key=lambda tab: tab.height * tab.width)
    place = Place(largest.place.file, largest.place.sheet, largest.height)
    if largest.width > MAX_COLUMNS:
        raise too_many_columns(place)
    cause = Text(
        "This row is so far down that the workbook spans over {limit} million cells.",
        limit=MAX_WORKBOOK_CELLS // 10**6,
    )
    raise BadCards(Problem(place, "", joined(cause, Text("Delete it, or move it up."))).text())


def _grid(sheet: CalamineSheet, tab: Tab) -> Grid:
    cells: list[list[object]] = list(map(list, sheet.to_python(skip_empty_area=False)))
    # To calamine, a last row or column with nothing but errors is not there.
    width = max(tab.width, len(cells[0]) if cells else 0)
    cells += [[] for _ in range(len(cells), tab.height)]
    for line in cells:
        line += [""] * (width - len(line))
    for (row, column), text in tab.texts.items():
        cells[row][column] = text
    lines = filled_lines((list(map(_text, line)) for line in cells), tab.place)
    spans: dict[int, list[range]] = {}
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or tab.merged:
        if top + 1 not in lines or not (span := range(left, min(right + 1, width, MAX_COLUMNS))):
            continue
        text = lines[top + 1][left]
        # Only lines with something of their own, so that a card that is two rows high stays one card.
        for number in (number for number in lines if top < number <= bottom + 1):
            lines[number][span.start : span.stop] = [text, *[""] * (len(span) - 1)]
            if len(span) > 1:
                spans.setdefault(number, []).append(span)
    return Grid(tab.place, lines, spans, tab.images)


def _text(value: object) -> str:
    match value:
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)
