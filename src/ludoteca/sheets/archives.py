"""Zip files, which workbooks are too."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Final

from ludoteca.core.errors import BadCards, LudotecaError
from ludoteca.core.files import too_large
from ludoteca.core.text import Text
from ludoteca.sheets.limits import MAX_FILES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES

ZIP_SIGNATURE: Final = b"PK\x03\x04"
# With these two, Python never unpacks more than the size that the file declares.
METHODS: Final = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
HIDDEN_FILE: Final = r"(?i)\..*|~\$.*|desktop\.ini|thumbs\.db"
DAMAGE: Final = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError, KeyError)


@contextmanager
def opened(raw: bytes, name: str, error: type[LudotecaError] = BadCards) -> Iterator[zipfile.ZipFile]:
    """Refuses by the declared sizes, before anything is unpacked."""
    if len(raw) > MAX_PACKED_BYTES:
        raise error(too_large(name, MAX_PACKED_BYTES))
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = archive.infolist()
            if len(members) > MAX_FILES:
                raise error(Text("{file} holds more than {limit} files.", file=name, limit=MAX_FILES))
            if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
                raise error(too_large_unpacked(name, MAX_UNPACKED_BYTES))
            if any(member.compress_type not in METHODS for member in members):
                raise error(damaged(name))
            yield archive
    except LudotecaError:
        raise
    except DAMAGE:
        raise error(damaged(name)) from None


def unpacked(raw: bytes, name: str, error: type[LudotecaError] = BadCards) -> dict[str, bytes]:
    """Each file by its path, but not the hidden ones that macOS, Windows and Excel leave in a folder."""
    with opened(raw, name, error) as archive:
        return {
            member.filename: archive.read(member)
            for member in archive.infolist()
            if not member.is_dir() and not re.fullmatch(HIDDEN_FILE, PurePosixPath(member.filename).name)
        }


def is_document(paths: Iterable[str]) -> bool:
    """Workbooks are zip files too: xlsx has the first of these parts, and OpenDocument the second."""
    return not {"[Content_Types].xml", "mimetype"}.isdisjoint(paths)


def packed(files: Mapping[str, bytes]) -> bytes:
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return raw.getvalue()


def too_large_unpacked(name: str, limit: int) -> Text:
    return Text(
        "{file} is too large once unpacked. The limit is {limit} bytes.", file=name, limit=f"{limit:,}"
    )


def damaged(name: str) -> Text:
    return Text("{file} is damaged or locked. Open it, and save it again without a password.", file=name)
