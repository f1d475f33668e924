"""What the editor needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.text import Text, Words
from ludoteca.editor.fields import Field
from ludoteca.editor.questions import LabQuestions
from ludoteca.locale import Translator
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.rows import Sheet


class CardEditor(ABC):
    """A row is a card's cells by column. The kinds' names and pictures are in the game's gallery.html."""

    # By kind, the cells that with a name make a playable card. A column may have {language} in it.
    new_cards: Mapping[str, Mapping[str, Text | str]]
    questions: LabQuestions

    @abstractmethod
    def fields(self, kind: str, cells: Cells, cards: Any, translate: Translator) -> list[Field]:
        """Those that the game adds to every card's. `cards` is what its `examine` gave."""

    @abstractmethod
    def missing_rows(self, sheet: Sheet) -> list[Json]:
        """The built-in cards that a set needs before one of its own can be tried. Its cards are sound."""

    @abstractmethod
    def try_out(self, sheet: Sheet, card: str) -> Match:
        """A game in which the first seat has that card at once."""

    def first_rows(self) -> list[Json]:
        """What an empty set begins with."""
        return []

    def before_renaming(self, rows: Sequence[Json], card: Json, cards: Any) -> list[Json]:
        """The same cards, written so that none depends on that one's name."""
        return list(rows)

    def cards_naming(self, card: str, cards: Any) -> list[Words]:
        """The names of those that would stop working without it."""
        return []


def not_on_screen() -> BadSetting:
    return BadSetting(Text("This card takes no part in games on screen, so the bots cannot play with it."))
