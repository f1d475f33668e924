"""The registry of games.

Each is a package here that offers `load`, `restore` and `RULES_VERSION`, and for its card sheets `examine`,
`VOCABULARY` and the folder `DATA`.
"""

import importlib
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Final

from ludoteca.core.errors import BadRecord, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.record import Record, read_record
from ludoteca.core.text import Text, joined, suggestion

GAMES: Final = ("barndomen", "oratorio")


def load(
    name: str,
    *,
    cards: str | PathLike[str] | None = None,
    decks: Sequence[str | PathLike[str] | Mapping[str, int]] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Game:
    """`cards` is a built-in set or a file. A deck is a ready deck, a file, or counts by card."""
    game: Game = package_of(name).load(cards=cards, decks=decks, rules=rules)
    return game


def restore(name: str, setup: Json, rules_version: int = 0) -> Game:
    """The game that gave this `setup()`, whatever has happened to its card files since."""
    if rules_version > package_of(name).RULES_VERSION:
        raise BadRecord(Text("This game was played under newer rules. Update Ludoteca to open it."))
    game: Game = package_of(name).restore(setup)
    return game


def open_record(path: str | PathLike[str]) -> Record:
    """Read a saved game and check every move of it."""
    return read_record(Path(path), restore)


def package_of(name: str) -> ModuleType:
    if name not in GAMES:
        raise BadSetting(joined(Text('"{name}" is not a game.', name=name), suggestion(name, GAMES)))
    return importlib.import_module(f"{__name__}.{name}")
