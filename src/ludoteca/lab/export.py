"""A run's games as a file to train on: JSON lines, a header and then one for each game."""

import contextlib
import gzip
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Final

import orjson

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.files import exists
from ludoteca.core.protocols import Game, View
from ludoteca.encodings import Encoding

FORMAT: Final = "ludoteca-training"
VERSION: Final = 1
# Higher levels take several times as long as the games do.
GZIP_LEVEL: Final = 3


class Lines:
    """Makes the file's lines. Each is compressed by itself, so that the workers can share that work."""

    def __init__(self, game: Game, path: Path) -> None:
        self._game = game
        self._encoding = Encoding(game)
        self._compressed = path.suffix.casefold() == ".gz"

    def header(self, bots: Sequence[str], seed: int, games: int) -> bytes:
        game = self._game
        return self._line(
            {
                "format": FORMAT,
                "version": VERSION,
                "game": game.name,
                "rules_version": game.rules_version,
                "games": games,
                "bots": list(bots),
                "seed": str(seed),
                "encoding": self._encoding.describe(),
                "setup": game.setup(),
            }
        )

    def game(
        self, number: int, seed: int, decisions: Sequence[tuple[View, int]], scores: list[float], ending: str
    ) -> bytes:
        views = [view for view, _ in decisions]
        return self._line(
            {
                "number": number,
                "seed": str(seed),
                "scores": scores,
                "ending": ending,
                "seats": [view.seat for view in views],
                "actions": [move for _, move in decisions],
                "masks": [_as_json(self._encoding.mask(view)) for view in views],
                "observations": [_as_json(self._encoding.observe(view)) for view in views],
            }
        )

    def _line(self, data: Json) -> bytes:
        line = orjson.dumps(data, option=orjson.OPT_APPEND_NEWLINE)
        return gzip.compress(line, GZIP_LEVEL, mtime=0) if self._compressed else line


def _as_json(numbers: list[int]) -> orjson.Fragment:
    """At once, since the text takes a quarter of the list's memory."""
    return orjson.Fragment(orjson.dumps(numbers).decode())


@contextlib.contextmanager
def new_file(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Gives a function that appends. The file gets its name only once it is whole, and replaces none."""
    if exists(path):
        raise BadSetting(f"{path} exists already. Remove it, or name another file.")
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    with _writing(path):
        file = draft.open("xb")

    def append(content: bytes) -> None:
        with _writing(path):
            file.write(content)

    try:
        yield append
        with _writing(path):
            file.flush()
            os.fsync(file.fileno())
            file.close()
    except BaseException:
        with contextlib.suppress(OSError):
            file.close()
        draft.unlink(missing_ok=True)
        raise
    if exists(path):
        raise BadSetting(f"{path} appeared during the run, and is left as it is. The games are in {draft}.")
    with _writing(path):
        draft.rename(path)


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as cause:
        raise BadSetting(f"{path} cannot be written: {cause.strerror}.") from None
