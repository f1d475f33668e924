"""Zip files, which workbooks are too."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import PurePosixPath
from typing import Final

from ludoteca.core.errors import BadCards, LudotecaError
from ludoteca.core.files import too_large
from ludoteca.core.text import Text
from ludoteca.sheets.limits import MAX_FILES, MAX_PACKED_BYTES, MAX_UNPACKED_BYTES

ZIP_SIGNATURE: Final = b"PK\x03\x04"
# The old .xls, and any xlsx with a password.
OLD_EXCEL_SIGNATURE: Final = b"\xd0\xcf\x11\xe0"
# With these two, Python never unpacks more than the size that the file declares.
METHODS: Final = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
UTF8_FLAG: Final = 0x800
# A part that only documents have: Microsoft's, OpenDocument's, and Apple's new and old.
DOCUMENT_PARTS: Final = frozenset({"[Content_Types].xml", "mimetype", "Index/Document.iwa", "Index.zip"})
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
            path: archive.read(member)
            for member in archive.infolist()
            if not (path := _path_of(member)).endswith("/")
            and not re.fullmatch(HIDDEN_FILE, PurePosixPath(path).name)
        }


def _path_of(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 names without the flag that says so, and PowerShell writes backslashes."""
    path = member.filename
    if not member.flag_bits & UTF8_FLAG:
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/")


def is_plain_zip(raw: bytes, name: str, error: type[LudotecaError] = BadCards) -> bool:
    """Workbooks and other documents are zip files too, but not plain ones."""
    if not raw.startswith(ZIP_SIGNATURE):
        return False
    with opened(raw, name, error) as archive:
        return DOCUMENT_PARTS.isdisjoint(archive.namelist())


def may_be_workbook(raw: bytes) -> bool:
    """By what the file holds, as its name may lie."""
    return raw.startswith((ZIP_SIGNATURE, OLD_EXCEL_SIGNATURE))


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
