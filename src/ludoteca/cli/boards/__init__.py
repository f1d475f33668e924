"""Each game's table as the terminal draws it, from `view.to_dict()` alone. A game has a module here."""

import importlib
from collections.abc import Sequence
from typing import Protocol

from rich.console import RenderableType

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.locale import Translator


class Board(Protocol):
    def draw(self, view: Json) -> RenderableType:
        """Every zone."""

    def move_so_far(self, view: Json) -> RenderableType:
        """What to show between the steps of one move."""

    def cards(self, view: Json) -> RenderableType:
        """The cards that the seat may read, with all their text."""


def board_for(game: Game, names: Sequence[str], translate: Translator, brief: bool = False) -> Board:
    """A `brief` board leaves out the cards' sentences, to fit a small terminal."""
    made: Board = importlib.import_module(f"{__name__}.{game.name}").Board(game, names, translate, brief)
    return made
