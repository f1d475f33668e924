"""What each game's templates need besides the view. Each game has a module here."""

from collections.abc import Mapping
from types import ModuleType
from typing import Protocol

from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.core.registry import spec_of
from ludoteca.pages.choices import Choices
from ludoteca.pages.table.sight import Sight
from ludoteca.server.user_cards import UserCards


class Board(Protocol):
    @property
    def NAMES(self) -> ModuleType:
        """The module that names the game's terms. Templates find it in `names`."""

    @property
    def SETS(self) -> tuple[str, ...]:
        """The built-in card sets."""

    def options(self, user_cards: UserCards, cards: str | None = None) -> Json:
        """What a form offers for a new game: with the set `cards`, or on the home page with any."""

    def load(self, form: Mapping[str, str], user_cards: UserCards) -> Game:
        """The game that such a form asks for. A browser may name no file."""

    def rules_of(self, game: Game) -> Json:
        """The house rules that differ from the printed ones."""

    def guest_decks(self, game: Game, user_cards: UserCards) -> Json:
        """What someone who joins can bring: each deck's name by what a form calls it."""

    def with_deck(self, game: Game, seat: int, deck: str, user_cards: UserCards) -> Game: ...

    def choices(self, sight: Sight) -> Choices:
        """For the seat that is to move."""

    def extras(self, sight: Sight) -> Json: ...

    def laid_open(self, views: list[Json], seat: int) -> Json:
        """That seat's view, with the cards that the others have laid face down turned up."""


def board_of(game: str) -> Board:
    return spec_of(game).page
