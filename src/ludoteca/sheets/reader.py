"""Finding a card set by name or path, and reading its file, whatever kind it is."""

from os import PathLike
from pathlib import Path, PurePath
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.files import exists
from ludoteca.core.spelling import tidy
from ludoteca.core.text import Text, suggestion
from ludoteca.sheets.archives import ZIP_SIGNATURE
from ludoteca.sheets.bundles import bundle_at
from ludoteca.sheets.csv_files import read_csv
from ludoteca.sheets.grids import Grid, too_many_rows
from ludoteca.sheets.header import rows_of
from ludoteca.sheets.limits import MAX_ROWS
from ludoteca.sheets.problems import Findings, Problem
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.vocabulary import Vocabulary

# The old .xls, and any workbook with a password.
OLD_EXCEL_SIGNATURE: Final = b"\xd0\xcf\x11\xe0"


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
    return parse_sheet(bundle.raw, bundle.file_name, vocabulary)


def parse_sheet(raw: bytes, file_name: str, vocabulary: Vocabulary) -> Sheet:
    """Raises `BadCards` only where there are no rows to be had. Other trouble is in the sheet's findings."""
    findings = Findings()
    rows: list[Row] = []
    has_header = False
    for grid in _grids(raw, file_name, vocabulary):
        found = rows_of(grid, vocabulary, findings)
        has_header |= found is not None
        rows += found or ()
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
    return Sheet(tidy(PurePath(file_name).stem), tuple(rows), findings)


def _grids(raw: bytes, file_name: str, vocabulary: Vocabulary) -> list[Grid]:
    """By what the file holds, as its name may lie."""
    if not raw.startswith((ZIP_SIGNATURE, OLD_EXCEL_SIGNATURE)):
        return [read_csv(raw, file_name, vocabulary)]
    # Imported here because it is slow, and most games never open a workbook.
    from ludoteca.sheets.workbook_reader import not_xlsx, read_workbook

    if raw.startswith(OLD_EXCEL_SIGNATURE):
        raise not_xlsx(file_name)
    return read_workbook(raw, file_name)
