"""All that shared code may know of a game. Each game has one `GameSpec`, in its folder's `spec.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Protocol

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.house_rules import HouseRule
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text

if TYPE_CHECKING:
    from fastapi import APIRouter
    from typer import Typer

    from ludoteca.campaigns.campaign import CampaignRules
    from ludoteca.cli.terminal_view import TerminalView
    from ludoteca.editor.card_editor import CardEditor
    from ludoteca.encodings import ObservationLayout
    from ludoteca.faces import CardText
    from ludoteca.lab.puzzle_mining import PuzzleMiner
    from ludoteca.lab.report.brief import Brief
    from ludoteca.lab.report.report import ReportBuilder
    from ludoteca.lab.tuning.tuning_rules import TuningRules
    from ludoteca.learning.exercise import Exercise
    from ludoteca.learning.mined_puzzles import PuzzleRules
    from ludoteca.locale import Translator
    from ludoteca.narration import Adviser, Narrator
    from ludoteca.pages.game_page import GamePage
    from ludoteca.play.turn_policy import TurnPolicy
    from ludoteca.printing.leader_guide import LeaderGuide
    from ludoteca.printing.print_layout import PrintLayout
    from ludoteca.printing.rulebook import Rulebook
    from ludoteca.progress.badges import RecordRules
    from ludoteca.rooms.room_rules import RoomRules
    from ludoteca.sheets.reader import CardSheet
    from ludoteca.site.routing import Routes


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
    """Each part imports its module when it is first used, so that no command loads more than it needs.

    A game must have the abstract parts. It may leave out the others.
    """

    # In addresses, commands and saved games.
    name: str
    title: str
    # It holds ui/templates, ui/static, ui/print.typ and text/LANGUAGE.po.
    folder: Path
    seats: int
    # Whether all seats win or lose together.
    is_cooperative = False
    # Whether each seat brings a deck.
    has_decks = False
    # The kinds of card that are played without their free text. With it, any other is only for paper.
    played_without_free_text: Sequence[str] = ()
    # Why a game can end by its own rules. `simulate` lists them all, so that scripts find every key.
    endings: Sequence[str] = ()
    # The colour of the headings in a lab report.
    accent = "#33273b"
    # By option, what `lab report --only` and `lab tune --target` take for this game.
    option_help: Mapping[str, str] = MappingProxyType({})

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
    def page(self) -> "GamePage": ...

    @property
    @abstractmethod
    def terminal(self) -> "Callable[[Any, Sequence[str], Translator, bool], TerminalView]":
        """From the game, the name of each seat, and whether to leave out the cards' sentences."""

    @property
    @abstractmethod
    def turn_policy(self) -> "TurnPolicy": ...

    @property
    def encoding(self) -> "ObservationLayout":
        raise self._lacks_it()

    @property
    def print_layout(self) -> "PrintLayout":
        raise self._lacks_it()

    @property
    def report_builder(self) -> "Callable[[Brief], ReportBuilder]":
        raise self._lacks_it()

    @property
    def tuning_rules(self) -> "TuningRules":
        raise self._lacks_it()

    @property
    def card_editor(self) -> "CardEditor | None":
        return None

    @property
    def room_rules(self) -> "RoomRules | None":
        return None

    @property
    def record_rules(self) -> "RecordRules | None":
        return None

    @property
    def campaign_rules(self) -> "CampaignRules | None":
        return None

    @property
    def leader_guide(self) -> "LeaderGuide | None":
        """A plan to print, for a teacher or a youth leader."""
        return None

    @property
    def first_game(self) -> "Exercise | None":
        return None

    @property
    def puzzles(self) -> "Sequence[Exercise]":
        return ()

    @property
    def puzzle_rules(self) -> "PuzzleRules | None":
        """For the mined puzzles in data/puzzles.json."""
        return None

    def puzzle_miner(self, sheet: Json) -> "PuzzleMiner":
        raise self._lacks_it()

    @property
    def routers(self) -> "Sequence[APIRouter]":
        """Pages that only this game has."""
        return ()

    @property
    def app_routes(self) -> "Sequence[Routes]":
        """The same for the browser-only app."""
        return ()

    @property
    def commands(self) -> "Sequence[Typer]":
        """Commands that only this game has."""
        return ()

    def shortened(self, game: Any) -> Game:
        """Cut down for a ten-minute break, with the same cards and decks. A chosen house rule stays."""
        short: Game = game
        return short

    def decks_named(self, game: Any, names: Sequence[str] | None) -> Mapping[str, Mapping[str, int]]:
        """Each as its cards and their counts. With no names, the ready decks of the game's card set."""
        return {}

    def daily_game(self, seed: int) -> Game:
        """What everyone plays on the day that has this seed."""
        return self.rules.load()

    def _lacks_it(self) -> BadSetting:
        return BadSetting(Text("That cannot be done with {game}.", game=self.title))
