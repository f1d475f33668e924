"""Files to and from the browser."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from typing import IO, Final
from urllib.parse import quote

from fastapi import UploadFile
from starlette.responses import Response, StreamingResponse

from ludoteca.core.errors import BadSetting
from ludoteca.core.files import file_stem
from ludoteca.core.match import Match
from ludoteca.core.spelling import folded
from ludoteca.core.text import Text
from ludoteca.services.finished_games import record_file

MEDIA_TYPES: Final = {
    "csv": "text/csv; charset=utf-8",
    "ludoteca": "application/octet-stream",
    "pdf": "application/pdf",
    "txt": "text/plain; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}
PIECE_BYTES: Final = 262_144


def download(content: bytes, name: str, suffix: str) -> Response:
    file = f"{file_stem(name)}.{suffix}"
    plain = re.sub(r"[^a-z0-9.]+", "-", folded(file))
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(file, safe='')}"
    headers = {"Content-Disposition": disposition, "Content-Length": str(len(content))}
    if len(content) <= PIECE_BYTES:
        return Response(content, headers=headers, media_type=MEDIA_TYPES[suffix])
    # From disk, so that slow downloads hold no memory. The file has no name, and goes when it is closed.
    waiting = tempfile.TemporaryFile()  # noqa: SIM115
    waiting.write(content)
    return StreamingResponse(_pieces(waiting), headers=headers, media_type=MEDIA_TYPES[suffix])


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while piece := file.read(PIECE_BYTES):
            yield piece


def record_download(match: Match) -> Response:
    name, text = record_file(match)
    disposition = f'attachment; filename="{name}"'
    return Response(text, media_type="application/json", headers={"Content-Disposition": disposition})


def uploaded(files: Sequence[UploadFile]) -> dict[str, bytes]:
    """By name. A form with no file chosen sends one without a name."""
    named = {file.filename: file for file in files if file.filename}
    if len(named) < sum(bool(file.filename) for file in files):
        raise BadSetting(Text("Two of the files have the same name. Rename one."))
    return {name: file.file.read() for name, file in named.items()}
