"""Reading files as people save them, and writing them without leaving half of one."""

import codecs
import os
from pathlib import Path

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.text import Text


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this takes a name that is too long for no file."""
    return os.path.lexists(path)


def too_large(name: object, max_bytes: int) -> Text:
    return Text("{file} is too large. The limit is {limit} bytes.", file=name, limit=f"{max_bytes:,}")


def read_bytes(path: Path, max_bytes: int, error: type[LudotecaError]) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as cause:
        raise error(f"{path} cannot be read: {cause.strerror}.") from None
    if len(raw) > max_bytes:
        raise error(too_large(path, max_bytes))
    return raw


def read_text(path: Path, max_bytes: int, error: type[LudotecaError]) -> str:
    return decode_text(read_bytes(path, max_bytes, error), path, error)


def decode_text(raw: bytes, name: object, error: type[LudotecaError]) -> str:
    """UTF-8, UTF-16 or Windows-1252, with any line ends."""
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise error(Text("{file} is not a text file. Save it as UTF-8 text.", file=name))


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # UTF-16 without its mark: in Latin letters, every other byte is zero.
    for encoding, high_bytes in (("utf-16-le", raw[1:200:2]), ("utf-16-be", raw[0:200:2])):
        if high_bytes.count(0) > 0.8 * len(high_bytes):
            return (encoding,)
    return ("utf-8-sig", "cp1252")


def write_whole(path: Path, content: str | bytes) -> None:
    """An earlier file of that name stays as it was unless all of the new one is written."""
    if isinstance(content, str):
        # A file name in another encoding leaves stray surrogates, which JSON reads back from escapes.
        content = content.encode(errors="backslashreplace")
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        try:
            draft.write_bytes(content)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as cause:
        raise BadSetting(f"{path} cannot be written: {cause.strerror}.") from None
