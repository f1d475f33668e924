"""What a room needs to know of a game, besides its `room.html`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.protocols import Game
from ludoteca.core.registry import spec_of
from ludoteca.core.text import Text
from ludoteca.rooms.room import Deck, Format, Outcome, Round

if TYPE_CHECKING:
    from ludoteca.card_sets.user_cards import UserCards


class RoomRules(ABC):
    """Every view here is a spectator's."""

    # The first is the default.
    formats: Sequence[Format]
    # The game's own columns of the results sheet: a team's, or a duellist's two tie-break counts.
    columns: Sequence[Text]

    @abstractmethod
    def progress(self, view: Json, sealed: bool) -> Json:
        """How a running game stands. If it is `sealed`, other tables have the same deal."""

    def tie_breaks(self, view: Json) -> list[int]:
        """In a duel, a count for each seat. The higher one takes a drawn game."""
        return []

    def facts(self, match: Match) -> Json:
        """What else the room keeps of a finished game."""
        return {}

    def cards(self, game: Any, language: str) -> Json:
        """The cards that teams' results may show, by id."""
        return {}

    def comparison(self, round: Round) -> Json:
        """The teams' games side by side."""
        return {}

    def cells(self, outcome: Outcome, cards: Json) -> list[str | float]:
        """A team's, under `columns`."""
        return []

    def to_numbers(self, outcome: Outcome, dealt: Match) -> list[tuple[int, int]]:
        """With `same_deal`, for a lesson's result code: values, and how many each could have been."""
        raise NotImplementedError

    def from_numbers(self, take: Callable[[int], int], dealt: Match) -> Outcome:
        """`take` gives the next of those values, from how many it could have been."""
        raise NotImplementedError

    def with_decks(
        self, game: Game, form: Mapping[str, str], user_cards: "UserCards", players_choose: bool
    ) -> tuple[Game, dict[str, Deck]]:
        """The game of a tournament or a ladder, and the decks of bots and of players who choose none."""
        return game, {}


def room_rules_of(game: str) -> RoomRules:
    rules = spec_of(game).room_rules
    assert rules is not None
    return rules
