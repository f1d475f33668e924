"""Finding a card set by name or path, and reading its file, whatever kind it is."""

from os import PathLike
from pathlib import Path, PurePath
from typing import Any, Protocol

from ludoteca.core.errors import BadCards
from ludoteca.core.files import exists
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text, suggestion
from ludoteca.sheets.archives import may_be_workbook
from ludoteca.sheets.bundles import bundle_at
from ludoteca.sheets.csv_files import read_csv
from ludoteca.sheets.grids import Grid, too_many_rows
from ludoteca.sheets.header import rows_of
from ludoteca.sheets.limits import MAX_ROWS
from ludoteca.sheets.problems import Findings, Problem
from ludoteca.sheets.rows import Image, Row, Sheet
from ludoteca.sheets.vocabulary import HELP_TAB, Vocabulary


class CardSheet(Protocol):
    """How a game reads its cards from a sheet."""

    @property
    def DATA(self) -> Path:
        """The folder with its built-in sets."""

    @property
    def VOCABULARY(self) -> Vocabulary: ...

    def examine(self, sheet: Sheet, findings: Findings, /) -> Any:
        """The cards that could be read. Every problem is noted in `findings`."""


def find_sheet(name_or_path: str | PathLike[str], built_in: Path) -> Path:
    """A set in the folder `built_in`, or else a file."""
    names = {path.stem: path for path in sorted(built_in.glob("*.csv"))}
    if name_or_path in names:
        return names[str(name_or_path)]
    path = Path(name_or_path)
    if not exists(path):
        raise BadCards(f'"{path}" is neither a built-in card set nor a file. {suggestion(str(path), names)}')
    return path


def read_sheet(path: Path, vocabulary: Vocabulary) -> Sheet:
    bundle = bundle_at(path)
    return parse_sheet(bundle.raw, bundle.file_name, vocabulary, bundle.encoding)


def parse_sheet(raw: bytes, file_name: str, vocabulary: Vocabulary, encoding: str | None = None) -> Sheet:
    """Raises `BadCards` only where there are no rows to be had. Other trouble is in the sheet's findings."""
    findings = Findings()
    rows: list[Row] = []
    images: list[Image] = []
    has_header = False
    for grid in _grids(raw, file_name, vocabulary, encoding):
        found = rows_of(grid, vocabulary, findings)
        has_header |= found is not None
        rows += found or ()
        images += grid.images
        if found is None and grid.lines:
            findings.notes.append(Problem(grid.place, "", Text("It has no header row, so it is skipped.")))
        if len(rows) > MAX_ROWS:
            raise too_many_rows(file_name)
    if not has_header:
        raise BadCards(
            Text(
                '{file}: no row names the columns, such as "kind" and "name_en". Start from an exported set.',
                file=file_name,
            )
        )
    return Sheet(tidy(PurePath(file_name).stem), tuple(rows), findings, tuple(images))


def _grids(raw: bytes, file_name: str, vocabulary: Vocabulary, encoding: str | None) -> list[Grid]:
    if not may_be_workbook(raw):
        return [read_csv(raw, file_name, vocabulary, encoding)]
    # Imported here because most games never open a workbook.
    from ludoteca.sheets.workbooks.reader import read_workbook

    return [grid for grid in read_workbook(raw, file_name) if not _is_help_tab(grid)]


def _is_help_tab(grid: Grid) -> bool:
    titles = {f"Ludoteca: {name}" for name in HELP_TAB.by_language.values()}
    return not titles.isdisjoint(next(iter(grid.lines.values()), ()))
