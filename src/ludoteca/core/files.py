"""Reading files as people save them, and writing them without leaving half of one."""

import contextlib
import itertools
import os
import re
import shutil
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.core.text import Text

ENCODINGS: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")
# On cards in our languages, with names from others.
UNUSUAL_SIGN: Final = re.compile("[^\\x00-\\x7f\xa0åäöÅÄÖàèéìòùÀÈÉÌÒÙíñôëüšÑÓËŠ€™‘’“”–—…•×]")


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
    return possible_texts(raw, name, error)[0]


def possible_texts(raw: bytes, name: object, error: type[LudotecaError]) -> list[str]:
    """The likeliest first, with plain line ends. Only Windows-1252 and Mac Roman leave room for doubt."""
    # Imported here because it is slow, and the built-in sets do without it.
    import chardet

    guesses = chardet.detect_all(
        raw, ignore_threshold=True, include_encodings=ENCODINGS, max_bytes=len(raw) or 1
    )
    texts = []
    for encoding in filter(None, (guess["encoding"] for guess in guesses)):
        # chardet lets a file end in the middle of a character.
        with contextlib.suppress(UnicodeDecodeError):
            texts.append(raw.decode(encoding))
    if not texts or "\0" in texts[0]:
        raise error(Text("{file} is not a text file. Save it as UTF-8 text.", file=name))
    # chardet knows no words in capitals, and would read the "CAFFÈ" of Windows as "CAFF»".
    texts.sort(key=lambda text: len(UNUSUAL_SIGN.findall(text)))
    return [text.replace("\r\n", "\n").replace("\r", "\n") for text in texts]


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


def set_aside(path: Path) -> Path | None:
    """The rule for every `-o`: a file that is already there is first copied to NAME.old-1, -2 and so on.

    Gives the copy, or `None` if there was nothing to lose.
    """
    names = (path.with_name(f"{path.stem}.old-{number}{path.suffix}") for number in itertools.count(1))
    try:
        if not path.is_file() or not path.stat().st_size:
            return None
        return Path(shutil.copy2(path, next(name for name in names if not exists(name))))
    except OSError as cause:
        raise BadSetting(f"{path} cannot be set aside: {cause.strerror}. Choose another name.") from None


def write_output(path: Path, content: str | bytes) -> Path | None:
    """Writes a file that a person has named. Gives the copy of any that was there."""
    earlier = set_aside(path)
    write_whole(path, content)
    return earlier
