"""A run's games as saved games, one file each, for `replay`."""

from collections.abc import Sequence
from pathlib import Path

from ludoteca.core.errors import BadSetting
from ludoteca.core.files import write_whole
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.record import record_text


def record_of(game: Game, seed: int, bots: Sequence[str], moves: Sequence[int], resigned: int | None) -> str:
    match = Match(game, seed)
    match.players = tuple(bots)
    for move in moves:
        assert match.state.to_move is not None
        match.act(match.state.to_move, "move", match.state.notation(move))
    if resigned is not None:
        match.act(resigned, "resign")
    return record_text(match)


class SavedGames:
    """A folder of files such as game-007.json, numbered from 0. It replaces none."""

    def __init__(self, folder: Path, games: int) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as cause:
            raise BadSetting(f"{folder} cannot be made a folder: {cause.strerror}.") from None
        if any(folder.glob("game-*.json")):
            raise BadSetting(f"{folder} holds saved games already. Remove them, or name another folder.")
        self._folder = folder
        self._digits = len(str(games - 1))

    def add(self, number: int, text: str) -> None:
        write_whole(self._folder / f"game-{number:0{self._digits}}.json", text)
