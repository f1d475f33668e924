"""All that shared code may know of a game. Each game has one `GameSpec`, in its folder's `spec.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from ludoteca.core.events import Json
from ludoteca.core.house_rules import HouseRule
from ludoteca.core.protocols import Game

if TYPE_CHECKING:
    from fastapi import APIRouter

    from ludoteca.cli.terminal_view import Board as TerminalView
    from ludoteca.encodings import ObservationLayout
    from ludoteca.faces import CardText
    from ludoteca.lab.report.brief import Brief
    from ludoteca.lab.report.report import ReportBuilder
    from ludoteca.learning.exercise import Exercise
    from ludoteca.locale import Translator
    from ludoteca.narration import Adviser, Narrator
    from ludoteca.pages.game_page import Board
    from ludoteca.printing.print_data import PrintLayout
    from ludoteca.printing.rulebook import Rulebook
    from ludoteca.sheets.reader import CardSheet


class Rules(Protocol):
    """Makes the game with a card set, decks and house rules chosen."""

    @property
    def RULES_VERSION(self) -> int:
        """Goes up whenever the same seed and moves would give another game."""

    @property
    def HOUSE_RULES(self) -> Sequence[HouseRule]: ...

    def load(
        self,
        cards: str | PathLike[str] | None = None,
        decks: Sequence[str | PathLike[str] | Mapping[str, int]] | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> Game: ...

    def restore(self, setup: Json) -> Game:
        """The game that gave this `setup()`. It never reads a file that the setup names."""


class GameSpec(ABC):
    """Each part imports its module when it is first used, so that no command loads more than it needs."""

    # In addresses, commands and saved games.
    name: str
    title: str
    folder: Path

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def card_sheet(self) -> "CardSheet": ...

    @property
    @abstractmethod
    def card_text(self) -> "CardText": ...

    @property
    @abstractmethod
    def narrator(self) -> "Callable[[Any, Sequence[str], Translator], Narrator]":
        """From the game, and the name of each seat."""

    @property
    @abstractmethod
    def adviser(self) -> "Callable[[Any, Any, Translator], Adviser]":
        """From the game, and the view of the seat to move."""

    @property
    @abstractmethod
    def rulebook(self) -> "Rulebook": ...

    @property
    @abstractmethod
    def page(self) -> "Board": ...

    @property
    @abstractmethod
    def terminal(self) -> "Callable[[Any, Sequence[str], Translator, bool], TerminalView]":
        """From the game, the name of each seat, and whether to leave out the cards' sentences."""

    @property
    @abstractmethod
    def print_layout(self) -> "PrintLayout": ...

    @property
    @abstractmethod
    def first_game(self) -> "Exercise": ...

    @property
    @abstractmethod
    def encoding(self) -> "ObservationLayout": ...

    @property
    @abstractmethod
    def report_builder(self) -> "Callable[[Brief], ReportBuilder]": ...

    @property
    def routers(self) -> "Sequence[APIRouter]":
        """Pages that only this game has."""
        return ()
