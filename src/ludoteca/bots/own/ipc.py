"""Requests to a bot's process, as pickles that leave out the card set, which both ends already have."""

import io
import pickle
from typing import IO, Any

from ludoteca.core.protocols import Game


def packed(request: object, game: Game | None = None) -> bytes:
    parts = {id(part): name for name, part in vars(game).items()} if game else {}
    buffer = io.BytesIO()
    _Packer(buffer, parts).dump(request)
    return buffer.getvalue()


def unpacked(stream: IO[bytes], game: Game | None = None) -> Any:
    return _Unpacker(stream, game).load()


class _Packer(pickle.Pickler):
    def __init__(self, stream: IO[bytes], parts: dict[int, str]) -> None:
        super().__init__(stream)
        self._parts = parts

    def persistent_id(self, obj: object) -> str | None:
        return self._parts.get(id(obj))


class _Unpacker(pickle.Unpickler):
    def __init__(self, stream: IO[bytes], game: Game | None) -> None:
        super().__init__(stream)
        self._game = game

    def persistent_load(self, pid: str) -> Any:
        return getattr(self._game, pid)
