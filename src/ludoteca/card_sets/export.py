"""A set as the files that a designer edits."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ludoteca.card_sets.check import CheckedSet, check_sheet
from ludoteca.card_sets.help_tab import help_lines
from ludoteca.card_sets.sizes import text_bytes
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import set_aside, write_whole
from ludoteca.core.registry import spec_of
from ludoteca.sheets.archives import packed
from ludoteca.sheets.bundles import PICTURE_FOLDER
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.limits import MAX_SET_BYTES
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Row, Sheet
from ludoteca.sheets.writer import as_csv, as_xlsx


def workbook_of(cards: CheckedSet, language: str | None = None) -> bytes:
    vocabulary = spec_of(cards.game).card_sheet.VOCABULARY
    return as_xlsx(_with_ids(cards), vocabulary, cards.pictures, language, help_lines(cards.game, language))


def csv_files_of(
    cards: CheckedSet, name: str, delimiter: str = ",", language: str | None = None
) -> dict[str, bytes]:
    """By path: the sheet, and then any pictures, which a CSV file cannot hold."""
    paths = {file: f"{PICTURE_FOLDER}/{file}" for file in cards.pictures}
    sheet = as_csv(
        _with_pictures(_with_ids(cards), paths),
        spec_of(cards.game).card_sheet.VOCABULARY,
        delimiter,
        language,
    )
    return {name: sheet, **{paths[file]: content for file, content in cards.pictures.items()}}


def one_file_of(
    game: str,
    sheet: Sheet,
    pictures: Mapping[str, bytes],
    name: str,
    delimiter: str,
    language: str | None = None,
) -> tuple[bytes, str]:
    """To download, with its suffix. `name` ends in .xlsx or .csv, and CSV is zipped with any pictures."""
    if text_bytes(sheet) + sum(map(len, pictures.values())) > MAX_SET_BYTES:
        sheet, pictures = _with_pictures_redrawn(sheet, pictures)
    cards = check_sheet(game, sheet, pictures)
    if name.endswith(".xlsx"):
        return workbook_of(cards, language), "xlsx"
    files = csv_files_of(cards, name, delimiter, language)
    return (packed(files), "zip") if pictures else (files[name], "csv")


def _with_ids(cards: CheckedSet) -> Sheet:
    """An id that was made from a name is written out, so that a renamed card stays in its decks."""

    def with_id(row: Row) -> Row:
        cells = Cells(row, spec_of(cards.game).card_sheet.VOCABULARY, Findings())
        made = cells.identifier(cells.name())
        return row if cells.text("id") else replace(row, cells={**row.cells, "id": made})

    return replace(cards.sheet, rows=tuple(map(with_id, cards.sheet.rows)))


def _with_pictures(sheet: Sheet, new_names: Mapping[str, str]) -> Sheet:
    def renamed(row: Row) -> Row:
        name = new_names.get(row.text("picture"))
        return row if name is None else replace(row, cells={**row.cells, "picture": name})

    return replace(sheet, rows=tuple(map(renamed, sheet.rows)))


def _with_pictures_redrawn(sheet: Sheet, pictures: Mapping[str, bytes]) -> tuple[Sheet, dict[str, bytes]]:
    """A stored set may hold its photos as PNG, and so be too large to upload again."""
    from ludoteca.sheets.own_pictures import kept_picture

    redrawn = {name: kept_picture(content, name) for name, content in pictures.items()}
    return _with_pictures(sheet, {name: new for name, (new, _) in redrawn.items()}), dict(redrawn.values())


def require_sheet_name(path: Path) -> None:
    if path.suffix.casefold() not in (".csv", ".xlsx"):
        raise BadSetting(f'"{path}" does not say which format you want. End the name in .csv or .xlsx.')


def export(
    cards: CheckedSet, path: Path, delimiter: str = ",", language: str | None = None
) -> tuple[list[Path], Path | None]:
    """Gives the files that it wrote, and the copy of any that was there.

    A picture is named for its content, so it overwrites no other.
    """
    require_sheet_name(path)
    if path.suffix.casefold() == ".csv":
        files = csv_files_of(cards, path.name, delimiter, language)
    else:
        files = {path.name: workbook_of(cards, language)}
    if len(files) > 1:
        try:
            (path.parent / PICTURE_FOLDER).mkdir(exist_ok=True)
        except OSError as cause:
            raise BadSetting(f"{path.parent / PICTURE_FOLDER} cannot be made: {cause.strerror}.") from None
    earlier = set_aside(path)
    for name, content in reversed(files.items()):
        write_whole(path.parent / name, content)
    return [path.parent / name for name in files], earlier
