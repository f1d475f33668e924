"""A set as the files that a designer edits."""

from dataclasses import replace
from pathlib import Path

from ludoteca.core.errors import BadSetting
from ludoteca.core.files import set_aside, write_whole
from ludoteca.games import package_of
from ludoteca.sheets.bundles import PICTURE_FOLDER
from ludoteca.sheets.rows import Row
from ludoteca.sheets.writer import as_csv, as_xlsx
from ludoteca.workshop.check import CheckedSet


def workbook_of(cards: CheckedSet) -> bytes:
    return as_xlsx(cards.sheet, package_of(cards.game).VOCABULARY, cards.pictures)


def csv_files_of(cards: CheckedSet, name: str, delimiter: str = ",") -> dict[str, bytes]:
    """By path: the sheet, and then any pictures, which a CSV file cannot hold."""

    def pointing_to_folder(row: Row) -> Row:
        picture = row.text("picture")
        if picture not in cards.pictures:
            return row
        return replace(row, cells={**row.cells, "picture": f"{PICTURE_FOLDER}/{picture}"})

    sheet = replace(cards.sheet, rows=tuple(map(pointing_to_folder, cards.sheet.rows)))
    pictures = {f"{PICTURE_FOLDER}/{file}": content for file, content in cards.pictures.items()}
    return {name: as_csv(sheet, package_of(cards.game).VOCABULARY, delimiter), **pictures}


def require_sheet_name(path: Path) -> None:
    if path.suffix.casefold() not in (".csv", ".xlsx"):
        raise BadSetting(f'"{path}" does not say which format you want. End the name in .csv or .xlsx.')


def export(cards: CheckedSet, path: Path, delimiter: str = ",") -> tuple[list[Path], Path | None]:
    """Gives the files that it wrote, and the copy of any that was there.

    A picture is named for its content, so it overwrites no other.
    """
    require_sheet_name(path)
    is_csv = path.suffix.casefold() == ".csv"
    files = csv_files_of(cards, path.name, delimiter) if is_csv else {path.name: workbook_of(cards)}
    if len(files) > 1:
        try:
            (path.parent / PICTURE_FOLDER).mkdir(exist_ok=True)
        except OSError as cause:
            raise BadSetting(f"{path.parent / PICTURE_FOLDER} cannot be made: {cause.strerror}.") from None
    earlier = set_aside(path)
    for name, content in reversed(files.items()):
        write_whole(path.parent / name, content)
    return [path.parent / name for name in files], earlier
