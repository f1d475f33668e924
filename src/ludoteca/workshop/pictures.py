"""Checking each row's picture, and taking in those of one's own."""

import functools
from collections.abc import Callable
from dataclasses import replace

from ludoteca.core.errors import BadCards
from ludoteca.core.text import Text, did_you_mean, joined, nearest
from ludoteca.faces.pictures import check_picture
from ludoteca.sheets.bundles import Bundle, is_picture_file, paths_meant
from ludoteca.sheets.cells import DASHES, quoted
from ludoteca.sheets.emoji_names import from_ascii
from ludoteca.sheets.rows import Row, Sheet


def attach_pictures(
    sheet: Sheet, bundle: Bundle, kept: Callable[[str], bytes | None]
) -> tuple[Sheet, dict[str, bytes]]:
    """The sheet with each file named for its content, and those files. A bad picture's cell is emptied."""
    gallery, findings, rows = _Gallery(bundle, kept), sheet.findings.copy(), []
    for row in sheet.rows:
        try:
            picture = gallery.take_in(row)
        except BadCards as error:
            findings.problems.append(row.problem("picture", error.reason))
            picture = ""
        if picture and not picture.strip("?"):
            lost = Text("An emoji was lost here when the file was saved, so the card gets a plain picture.")
            how = Text('Write its name, as in "emoji soccer ball", or save as xlsx or UTF-8.')
            findings.notes.append(row.problem("picture", lost, how))
            picture = ""
        cells = {column: cell for column, cell in {**row.cells, "picture": picture}.items() if cell}
        rows.append(replace(row, cells=cells, images=()))
    return Sheet(sheet.name, tuple(rows), findings), gallery.pictures


class _Gallery:
    def __init__(self, bundle: Bundle, kept: Callable[[str], bytes | None]) -> None:
        self.pictures: dict[str, bytes] = {}
        self._files = functools.cache(bundle.pictures)
        self._kept = kept
        self._names: dict[bytes, str] = {}

    def take_in(self, row: Row) -> str:
        """What the row's picture cell should hold. A picture that lies on the row goes before the cell."""
        written = row.text("picture")
        if len(set(row.images)) > 1:
            raise BadCards(
                Text("Several pictures lie on this row. Put each one's top edge in its card's row.")
            )
        if row.images:
            return self._keep(row.images[0], Text("The picture on this row"))
        if is_picture_file(written):
            return self._keep(self._read(written), quoted(written))
        if written == "#VALUE!":
            raise BadCards(Text("A picture inside a cell cannot be read. Place it over the cells instead."))
        picture = "" if written in DASHES else from_ascii(written)
        if picture.strip("?"):
            check_picture(picture)
        return picture

    def _read(self, written: str) -> bytes:
        files = self._files()
        meant = paths_meant(written, list(files))
        if len(meant) == 1:
            return files[meant[0]]()
        if meant:
            raise BadCards(Text("Several files have that name: {files}.", files=", ".join(meant[:5])))
        if (earlier := self._kept(written.rpartition("/")[2])) is not None:
            return earlier
        near = nearest(written, files)
        how = did_you_mean(near) if near else Text("Put it beside the sheet, or upload the two together.")
        raise BadCards(joined(Text('The file "{name}" is missing.', name=quoted(written)), how))

    def _keep(self, raw: bytes, called: Text | str) -> str:
        # Imported here because it is slow, and most sets have no pictures of their own.
        from ludoteca.sheets.own_pictures import kept_picture

        if raw not in self._names:
            name, self.pictures[name] = kept_picture(raw, called)
            self._names[raw] = name
        return self._names[raw]
