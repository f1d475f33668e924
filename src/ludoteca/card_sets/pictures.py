"""Checking each row's picture, and taking in those of one's own."""

import functools
import re
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.text import Text, did_you_mean, joined, nearest
from ludoteca.faces.pictures import check_picture
from ludoteca.sheets.bundles import Bundle, is_picture_file, paths_meant, picture_name
from ludoteca.sheets.cells import DASHES, quoted
from ludoteca.sheets.emoji_names import from_ascii
from ludoteca.sheets.limits import MAX_SET_PIXELS
from ludoteca.sheets.problems import Findings, Place, Problem
from ludoteca.sheets.rows import Row, Sheet

KEPT_NAME: Final = r"[0-9a-f]{32}\.(png|jpg)"


@dataclass(frozen=True)
class _File:
    content: bytes
    # In a message.
    called: Text | str


def attach_pictures(sheet: Sheet, bundle: Bundle, kept: Container[str]) -> tuple[Sheet, dict[str, bytes]]:
    """The sheet with each file named for its content, and those files. A bad picture's cell is emptied.

    A cell may also name a picture in `kept`, which the caller has from an earlier upload.
    """
    findings = sheet.findings.copy()
    finder = _Finder(sheet, bundle, kept, findings)
    found = [finder.picture_of(row) for row in sheet.rows]
    finder.note_images_of_no_card()
    files = {each.content: each for each in found if isinstance(each, _File)}
    names, pictures = _take_in(list(files.values()), sheet.place.file)
    rows = []
    for row, each in zip(sheet.rows, found, strict=True):
        picture = names[each.content] if isinstance(each, _File) else each
        if isinstance(picture, BadCards):
            findings.problems.append(row.problem("picture", picture.reason))
            picture = ""
        cells = {column: cell for column, cell in {**row.cells, "picture": picture}.items() if cell}
        rows.append(replace(row, cells=cells))
    return Sheet(sheet.name, tuple(rows), findings), pictures


def _take_in(files: list[_File], sheet: str) -> tuple[dict[bytes, str | BadCards], dict[str, bytes]]:
    """By each file's content, its new name or what is wrong with it. By the new names, the new contents."""
    if not files:
        return {}, {}
    # Imported here because it is slow, and most sets have no pictures of their own.
    from ludoteca.sheets.own_pictures import kept_picture, pixels_in

    names: dict[bytes, str | BadCards] = {}
    pictures, pixels = {}, 0
    for file in files:
        try:
            pixels += pixels_in(file.content, file.called)
        except BadCards as error:
            names[file.content] = error
    if pixels > MAX_SET_PIXELS:
        too_many = Text(
            "The pictures of {file} have {n} million pixels in all. The limit is {limit} million.",
            file=sheet,
            n=-(-pixels // 10**6),
            limit=MAX_SET_PIXELS // 10**6,
        )
        raise BadCards(joined(too_many, Text("Use smaller or fewer pictures.")))
    for file in (file for file in files if file.content not in names):
        try:
            name, pictures[name] = kept_picture(file.content, file.called)
            names[file.content] = name
        except BadCards as error:
            names[file.content] = BadCards(error.reason)  # Without the traceback, which holds the pixels.
    return names, pictures


class _Finder:
    """A cell that names a file decides. Any other gives way to a picture that someone put on the row."""

    def __init__(self, sheet: Sheet, bundle: Bundle, kept: Container[str], findings: Findings) -> None:
        self._sheet = sheet
        self._files = functools.cache(bundle.pictures)
        self._read = functools.cache(lambda path: self._files()[path]())
        self._kept = kept
        self._findings = findings
        # An export's pictures only show what the cells name, and stay behind when rows are sorted.
        self._exported: dict[str, bytes] = {}
        self._lying: dict[Place, list[bytes]] = {}
        self._added: dict[Place, list[bytes]] = {}
        named, name_of = (
            {_file_name(row.text("picture")) for row in sheet.rows},
            functools.cache(picture_name),
        )
        for image in sheet.images:
            self._lying.setdefault(image.place, []).append(image.content)
            if re.fullmatch(KEPT_NAME, image.label):
                self._exported[image.label] = image.content
            elif name_of(image.content) in named:
                self._exported[name_of(image.content)] = image.content
            else:
                self._added.setdefault(image.place, []).append(image.content)

    def picture_of(self, row: Row) -> _File | str:
        """A file to take in, or what the cell should hold."""
        try:
            picture = self._choose(row, self._added.get(row.place, []))
        except BadCards as error:
            self._findings.problems.append(row.problem("picture", error.reason))
            return ""
        if set(self._lying.get(row.place, ())) - {picture.content if isinstance(picture, _File) else b""}:
            unused = Text(
                "A picture that lies on this row is not the one in its cell, so the card does not get it."
            )
            self._findings.notes.append(row.problem("picture", unused))
        return picture

    def note_images_of_no_card(self) -> None:
        """One above the header is a logo."""
        cards = {row.place for row in self._sheet.rows}
        headers = {row.place.sheet: row.header.place.row for row in self._sheet.rows if row.header}
        for place in self._lying:
            if not place.row:
                cause = Text("A picture here is tied to no row, so no card gets it.")
                how = Text("Anchor it to a cell in its card's row, and save as xlsx.")
            elif place not in cards and place.row >= headers.get(place.sheet, place.row + 1):
                cause = Text("A picture begins in this row, which is no card's.")
                how = Text("Put its top edge in its card's row.")
            else:
                continue
            self._findings.notes.append(Problem(place, "", cause, how))

    def _choose(self, row: Row, added: list[bytes]) -> _File | str:
        written = "" if row.text("picture") in DASHES else row.text("picture")
        if is_picture_file(written) and (content := self._file(written)) is not None:
            return _File(content, quoted(written))
        if len(set(added)) > 1:
            raise BadCards(
                Text("Several pictures lie on this row. Put each one's top edge in its card's row.")
            )
        if added:
            if written:
                cause = Text(
                    'The card gets the picture that lies on this row, and not "{value}".',
                    value=quoted(written),
                )
                self._findings.notes.append(row.problem("picture", cause))
            return _File(added[0], Text("The picture on this row"))
        if not is_picture_file(written):
            return self._drawing(row, written)
        if _file_name(written) in self._kept:
            return _file_name(written)
        near = nearest(written, self._files())
        how = did_you_mean(near) if near else Text("Put it beside the sheet, or upload the two together.")
        raise BadCards(joined(Text('The file "{name}" is missing.', name=quoted(written)), how))

    def _file(self, written: str) -> bytes | None:
        if _file_name(written) in self._exported:
            return self._exported[_file_name(written)]
        meant = paths_meant(written, list(self._files()))
        if len(meant) > 1:
            raise BadCards(Text("Several files have that name: {files}.", files=", ".join(meant[:5])))
        return self._read(meant[0]) if meant else None

    def _drawing(self, row: Row, written: str) -> str:
        if written in ("#VALUE!", "#UNKNOWN!"):
            raise BadCards(
                Text("The picture in this cell was lost when the file was saved. Save it as xlsx.")
            )
        picture = from_ascii(written)
        if picture and not picture.strip("?_"):
            lost = Text("An emoji was lost here when the file was saved, so the card gets a plain picture.")
            how = Text('Write its name, as in "emoji soccer ball", or save as xlsx or UTF-8.')
            self._findings.notes.append(row.problem("picture", lost, how))
            return ""
        if picture:
            check_picture(picture)
        return picture


def _file_name(written: str) -> str:
    return written.rpartition("/")[2]
