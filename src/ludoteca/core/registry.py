"""The list of games, and loading one by its name."""

import functools
import pkgutil
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadRecord, BadSetting
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.record import Record, read_record
from ludoteca.core.spec import GameSpec
from ludoteca.core.text import Text, joined, suggestion

# Where each game's `GameSpec` is found. Pages list the games in this order.
GAMES: Final = {
    "barndomen": "ludoteca.games.barndomen.spec:SPEC",
    "oratorio": "ludoteca.games.oratorio.spec:SPEC",
}


@functools.cache
def spec_of(name: str) -> GameSpec:
    if name not in GAMES:
        raise BadSetting(joined(Text('"{name}" is not a game.', name=name), suggestion(name, GAMES)))
    spec: GameSpec = pkgutil.resolve_name(GAMES[name])
    return spec


def all_specs() -> list[GameSpec]:
    return [spec_of(name) for name in GAMES]


def load(
    name: str,
    *,
    cards: str | PathLike[str] | None = None,
    decks: Sequence[str | PathLike[str] | Mapping[str, int]] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Game:
    """`cards` is a built-in set or a file. A deck is a ready deck, a file, or counts by card."""
    return spec_of(name).rules.load(cards=cards, decks=decks, rules=rules)


def restore(name: str, setup: Json, rules_version: int = 0) -> Game:
    """The game that gave this `setup()`, whatever has happened to its card files since."""
    if rules_version > spec_of(name).rules.RULES_VERSION:
        raise BadRecord(Text("This game was played under newer rules. Update Ludoteca to open it."))
    return spec_of(name).rules.restore(setup)


def open_record(path: str | PathLike[str]) -> Record:
    """Read a saved game and check every move of it."""
    return read_record(Path(path), restore)
