"""A deck list's file as text, be it a text file or a workbook."""

import csv
import io
from collections.abc import Mapping
from typing import Final

from ludoteca.core.errors import BadCards, BadDeck
from ludoteca.core.files import too_large
from ludoteca.core.text import Text
from ludoteca.core.text_files import possible_texts
from ludoteca.games.oratorio.decks.lists import MAX_BYTES
from ludoteca.sheets.archives import is_plain_zip, may_be_workbook, unpacked

MAX_FILE_BYTES: Final = 1_000_000


def read_deck_files(files: Mapping[str, bytes], most: int) -> dict[str, list[str] | BadDeck]:
    """By name, what each deck's file may say, or what is wrong with it."""
    loose: dict[str, bytes] = {}
    for name, raw in files.items():
        inside = unpacked(raw, name, BadDeck) if is_plain_zip(raw, name, BadDeck) else {name: raw}
        loose |= {f"{name}/{path}" if path in loose else path: content for path, content in inside.items()}
        if len(loose) > most:
            raise BadDeck(Text("You can keep {n} decks. Delete one first.", n=most))
    read: dict[str, list[str] | BadDeck] = {}
    for name, raw in loose.items():
        try:
            read[name] = texts_in(raw, name)
        except BadDeck as error:
            read[name] = error
    return read


def texts_in(raw: bytes, name: str) -> list[str]:
    """What the file may say, the likeliest first."""
    if may_be_workbook(raw):
        return [_cells_as_lines(raw, name)]
    if len(raw) > MAX_BYTES:
        raise BadDeck(too_large(name, MAX_BYTES))
    return possible_texts(raw, name, BadDeck)


def _cells_as_lines(raw: bytes, name: str) -> str:
    # Imported here because most games never open a workbook.
    from ludoteca.sheets.workbooks.reader import read_workbook

    try:
        tabs = [grid.lines for grid in read_workbook(raw, name) if grid.lines]
    except BadCards as error:
        raise BadDeck(error.reason) from None
    if len(tabs) > 1:
        raise BadDeck(
            Text("{file} has several filled sheets. Save each deck as a file of its own.", file=name)
        )
    lines, text = tabs[0] if tabs else {}, io.StringIO()
    # With the empty rows, so that a message names the row as the spreadsheet does.
    for number in range(1, max(lines, default=0) + 1):
        cells = [cell.replace("\n", " ") for cell in lines.get(number, ())]
        csv.writer(text, delimiter="\t", lineterminator="\n").writerow(cells)
        if text.tell() > MAX_BYTES:
            raise BadDeck(too_large(name, MAX_BYTES))
    return text.getvalue()
