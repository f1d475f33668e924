"""A game's table as the terminal draws it, from `view.to_dict()` alone."""

from collections.abc import Sequence
from typing import Protocol

from rich.console import RenderableType

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.registry import spec_of
from ludoteca.locale import Translator


class TerminalView(Protocol):
    def draw(self, view: Json) -> RenderableType:
        """Every zone."""

    def move_so_far(self, view: Json) -> RenderableType:
        """What to show between the steps of one move."""

    def cards(self, view: Json) -> RenderableType:
        """The cards that the seat may read, with all their text."""


def terminal_view(
    game: Game, names: Sequence[str], translate: Translator, brief: bool = False
) -> TerminalView:
    """A `brief` board leaves out the cards' sentences, to fit a small terminal."""
    return spec_of(game.name).terminal(game, names, translate, brief)
