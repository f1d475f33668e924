"""Reading text files as people save them, and writing them without leaving half of one."""

import codecs
import os
from pathlib import Path

from ludoteca.core.errors import BadSetting, LudotecaError


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this takes a name that is too long for no file."""
    return os.path.lexists(path)


def read_text(path: Path, max_bytes: int, error: type[LudotecaError]) -> str:
    """UTF-8, UTF-16 with its byte order mark, or Windows-1252, with any line ends."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as cause:
        raise error(f"{path} cannot be read: {cause.strerror}.") from None
    if len(raw) > max_bytes:
        raise error(f"{path} is too large. The limit is {max_bytes:,} bytes.")
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise error(f"{path} is not a text file. Save it as UTF-8 text.")


def write_whole(path: Path, text: str) -> None:
    """An earlier file of that name stays as it was unless all of the new one is written."""
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        try:
            # A file name in another encoding leaves stray surrogates, which JSON reads back from escapes.
            draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise BadSetting(f"{path} cannot be written: {cause.strerror}.") from None
