"""A game in sentences, for the page, the terminal and replays."""

from collections.abc import Sequence
from typing import Any, Protocol

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, View
from ludoteca.core.registry import spec_of
from ludoteca.locale import Translator


class Narrator(Protocol):
    """Speaks of players in the third person, by the names that it was given."""

    def tell(self, event: Json) -> str:
        """An event as one seat saw it, or "" if it deserves no line. `ended` says why the game ended."""

    def question(self, view: Any) -> str:
        """What the seat to move is asked to do."""

    def move_label(self, view: Any, move: int) -> str:
        """One of the view's legal moves, in a few words."""


def actor_name(name: str, by_stand_in: bool, translate: Translator) -> str:
    """So that nobody is said to have done what a bot did for them."""
    _ = translate
    return _("Bot for {name}", name=name) if by_stand_in else name


class Adviser(Protocol):
    """Speaks to the seat that is to move, of one whole move. All that it says follows from the view."""

    def label(self, steps: Sequence[int]) -> str: ...

    def reason(self, steps: Sequence[int]) -> str:
        """What it gains and what it costs, in a few sentences that a child can read."""


def narrator(game: Game, names: Sequence[str], translate: Translator) -> Narrator:
    return spec_of(game.name).narrator(game, names, translate)


def adviser(game: Game, view: View, translate: Translator) -> Adviser:
    return spec_of(game.name).adviser(game, view, translate)
