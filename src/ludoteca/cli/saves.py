"""Where terminal games are saved, and finding one again."""

import time
from itertools import count
from pathlib import Path

from ludoteca.core.data_folder import data_folder
from ludoteca.core.errors import BadRecord, BadSetting
from ludoteca.core.files import exists
from ludoteca.core.match import Match
from ludoteca.core.registry import load, open_record


def new_path(game: str, chosen: Path | None) -> Path:
    """Never the path of a file that exists."""
    if chosen is not None:
        if exists(chosen):
            raise BadSetting(f"{chosen} exists already. Add --resume to go on with it, or name another file.")
        return chosen
    try:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as cause:
        raise BadSetting(
            f"{_folder()} cannot be made: {cause.strerror}. Save elsewhere with --file."
        ) from None
    paths = (_folder() / f"{game}-{time.strftime('%Y-%m-%d')}-{number}.json" for number in count(1))
    return next(path for path in paths if not path.exists())


def to_resume(game: str, chosen: Path | None) -> tuple[Path, Match]:
    load(game)  # An unknown game is told as such, and not as one without a saved file.
    if chosen is None:
        return _latest_unfinished(game)
    record = open_record(chosen)
    if record.game.name != game:
        raise BadSetting(f"{chosen} holds a game of {record.game.name}. Name that game instead.")
    if record.match is None:
        raise BadRecord(
            f'{chosen} was played under older rules. It can only be read, with "ludoteca replay".'
        )
    return chosen, record.match


def _latest_unfinished(game: str) -> tuple[Path, Match]:
    for path in sorted(_folder().glob(f"{game}-*.json"), key=lambda path: path.stat().st_mtime, reverse=True):
        match = open_record(path).match
        if match is not None and match.state.to_move is not None:
            return path, match
    raise BadSetting(
        f"There is no unfinished game of {game} in {_folder()}. Leave out --resume to start one."
    )


def _folder() -> Path:
    return data_folder() / "terminal"
