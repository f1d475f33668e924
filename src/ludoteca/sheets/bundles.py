"""A sheet's file and the pictures that came with it: in its folder, in a zip file or in an upload."""

import hashlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Final

from ludoteca.core.errors import BadCards
from ludoteca.core.files import read_bytes
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.sheets import archives
from ludoteca.sheets.limits import MAX_PACKED_BYTES, MAX_PICTURE_BYTES

PICTURE_SUFFIXES: Final = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".gif",
    ".heic",
    ".svg",
    ".bmp",
    ".tif",
    ".tiff",
    ".heif",
    ".avif",
    ".jfif",
)
SHEET_SUFFIXES: Final = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
PICTURE_FOLDER: Final = "pictures"
BUILT_IN_FOLDER: Final = Path(__file__).parents[1] / "games"


@dataclass(frozen=True)
class Bundle:
    file_name: str
    raw: bytes
    # By its path, a way to read each picture file.
    pictures: Callable[[], Mapping[str, Callable[[], bytes]]]
    # Known only of our own files.
    encoding: str | None = None


def is_picture_file(name: str) -> bool:
    return name.casefold().endswith(PICTURE_SUFFIXES)


def picture_name(content: bytes) -> str:
    """What a kept picture is called."""
    suffix = "png" if content.startswith(b"\x89PNG") else "jpg"
    return f"{hashlib.sha256(content).hexdigest()[:32]}.{suffix}"


def bundle_at(path: Path) -> Bundle:
    raw = read_bytes(path, MAX_PACKED_BYTES, BadCards)
    if archives.is_plain_zip(raw, path.name):
        return bundle_of({path.name: raw})
    encoding = "utf-8" if path.is_relative_to(BUILT_IN_FOLDER) else None
    return Bundle(path.name, raw, lambda: _pictures_near(path), encoding)


def bundle_of(files: Mapping[str, bytes]) -> Bundle:
    zipped = [name for name, raw in files.items() if archives.is_plain_zip(raw, name)]
    loose = {name: raw for name, raw in files.items() if name not in zipped}
    if len(zipped) > 1:
        raise BadCards(Text("Give one zip file at a time."))
    for name in zipped:
        loose |= archives.unpacked(files[name], name)
    others = [name for name in loose if not is_picture_file(name)]
    sheets = [name for name in others if name.casefold().endswith(SHEET_SUFFIXES)] or others
    if not sheets:
        raise BadCards(
            Text("No sheet is among the files. Give a CSV or xlsx file, with its pictures if any.")
        )
    if len(sheets) > 1:
        raise BadCards(Text("There are several sheets: {files}. Give one.", files=", ".join(sheets[:5])))
    pictures = {name: _giving(raw) for name, raw in loose.items() if is_picture_file(name)}
    return Bundle(PurePosixPath(sheets[0]).name, loose[sheets[0]], lambda: pictures)


def paths_meant(written: str, paths: list[str]) -> list[str]:
    """The file at the written path, or else those of that name in any folder, whatever the case."""
    wanted = PurePosixPath(folded(written.replace("\\", "/")))
    named = [path for path in paths if folded(path.rpartition("/")[2]) == wanted.name]
    return [path for path in named if PurePosixPath(folded(path)) == wanted] or named


def _giving(raw: bytes) -> Callable[[], bytes]:
    return lambda: raw


def _pictures_near(sheet: Path) -> dict[str, Callable[[], bytes]]:
    """In its folder and the folders in that, so that a stranger's sheet reaches no other file."""

    def reading(path: Path) -> Callable[[], bytes]:
        return lambda: read_bytes(path, MAX_PICTURE_BYTES, BadCards)

    found = {}
    for folder, inner, names in os.walk(sheet.parent):
        if Path(folder) != sheet.parent:
            inner.clear()
        for path in (Path(folder) / name for name in names if is_picture_file(name)):
            found[path.relative_to(sheet.parent).as_posix()] = reading(path)
    return found
