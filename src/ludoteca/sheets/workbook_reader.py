"""An xlsx workbook's tabs as grids. It is streamed, so a cell in a far corner costs no memory."""

import functools
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime, time
from typing import Any, Final

from defusedxml.ElementTree import fromstring
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape

from ludoteca.core.errors import BadCards, LudotecaError
from ludoteca.core.text import Text
from ludoteca.sheets import archives
from ludoteca.sheets.grids import Grid, filled_lines, too_many_rows
from ludoteca.sheets.limits import MAX_WORKBOOK_TEXT_BYTES
from ludoteca.sheets.problems import Place

# Empty cells that are only coloured count too, and so does each empty row.
MOST_CELLS: Final = 3_000_000
EMBED: Final = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}embed"


def read_workbook(raw: bytes, name: str) -> list[Grid]:
    """Its visible tabs."""
    with archives.opened(raw, name) as archive:
        if "[Content_Types].xml" not in archive.namelist():
            raise not_xlsx(name)
        parts = (part for part in archive.infolist() if not part.filename.startswith("xl/media/"))
        if sum(part.file_size for part in parts) > MAX_WORKBOOK_TEXT_BYTES:
            raise BadCards(archives.too_large_unpacked(name, MAX_WORKBOOK_TEXT_BYTES))
        try:
            # It warns of each feature that it would lose in saving, and we save nothing.
            with warnings.catch_warnings(action="ignore"):
                return list(_Workbook(raw, name, archive).grids())
        except LudotecaError:
            raise
        except Exception:  # openpyxl lets through whatever a damaged part causes.
            raise BadCards(archives.damaged(name)) from None


def not_xlsx(name: str) -> BadCards:
    return BadCards(
        Text("{file} is neither CSV nor xlsx. Save it as one of them, with no password.", file=name)
    )


class _Workbook:
    def __init__(self, raw: bytes, name: str, archive: zipfile.ZipFile) -> None:
        self._raw = raw
        self._name = name
        self._archive = archive
        self._read_part: Callable[[str], bytes] = functools.cache(archive.read)
        self._cells_left = MOST_CELLS

    def grids(self) -> Iterator[Grid]:
        results = self._open(data_only=True)
        for sheet, link in results.parser.find_sheets():
            if sheet.state in (None, "visible") and link.Type.endswith("/worksheet"):
                place = Place(self._name, sheet.name)
                rows = self._rows(results, sheet.name)
                if re.search(rb"<(\w+:)?f[ >]", self._read_part(link.target)):
                    rows = map(_or_formulas, rows, self._rows(self._formulas, sheet.name))
                lines = (
                    [_text(value) for value in row] if row.count(None) < len(row) else [] for row in rows
                )
                yield Grid(place, filled_lines(lines, place), self._images(link.target))

    @functools.cached_property
    def _formulas(self) -> Any:
        return self._open(data_only=False)

    def _open(self, data_only: bool) -> Any:
        reader = ExcelReader(io.BytesIO(self._raw), read_only=True, data_only=data_only, keep_links=False)
        reader.read()
        return reader

    def _rows(self, reader: Any, title: str) -> Iterator[tuple[object, ...]]:
        sheet = reader.wb[title]
        sheet.reset_dimensions()  # Some programs state them wrongly.
        for row in sheet.iter_rows():
            self._cells_left -= len(row) or 1
            if self._cells_left < 0:
                raise too_many_rows(self._name)
            # "str" is the type of a formula whose result is text, here empty text.
            yield tuple("" if cell.value is None and cell.data_type == "str" else cell.value for cell in row)

    def _images(self, sheet_path: str) -> dict[int, list[bytes]]:
        """Each picture goes to the row in which its top left corner lies."""
        images: dict[int, list[bytes]] = {}
        for drawing in self._links(sheet_path, "/drawing").values():
            files = self._links(drawing, "/image")
            for anchor in fromstring(self._read_part(drawing)):
                row, blip = anchor.findtext("{*}from/{*}row"), anchor.find(".//{*}blip")
                if row is not None and blip is not None and blip.get(EMBED) in files:
                    images.setdefault(int(row) + 1, []).append(self._read_part(files[blip.attrib[EMBED]]))
        return images

    def _links(self, part: str, kind: str) -> dict[str, str]:
        path = get_rels_path(part)  # type: ignore[no-untyped-call]
        links = get_dependents(self._archive, path) if path in self._archive.namelist() else ()
        return {link.id: link.target for link in links if link.Type.endswith(kind)}


def _or_formulas(results: tuple[object, ...], formulas: tuple[object, ...]) -> tuple[object, ...]:
    """A formula that has no result, or that is not understood, reads as typed: "=Mario" is a name."""
    return tuple(
        formula if isinstance(formula, str) and result in (None, "#NAME?") else result
        for result, formula in zip(results, formulas, strict=True)
    )


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case str():
            return unescape(value)
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return value.date().isoformat()
    return str(value)
