"""Views and moves as numbers, for programs that learn. The adapters and `simulate --export` share them."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Protocol

from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game, View
from ludoteca.core.registry import spec_of
from ludoteca.encodings.layout import LIMIT, Field, Record

__all__ = ["ACTION_VERSION", "LIMIT", "OBSERVATION_VERSION", "Encoding", "Field"]

# Raise one whenever the same view, or the same move, would give other numbers.
OBSERVATION_VERSION: Final = 1
ACTION_VERSION: Final = 1


class ObservationLayout(Protocol):
    """A game's own part of an encoding."""

    def layout(self, actions: Sequence[str | None], /) -> Record: ...

    def arrange(self, view: Json, /) -> Json:
        """A view's data, in the shape of the layout."""

    def longest_game(self, game: Any, /) -> int:
        """No game has more decisions than this."""


class Encoding:
    """It depends on the card set alone: not on the decks, and not on the house rules.

    `actions` has each move number's notation, or `None` for a number that no card of this set uses.
    """

    observation_version = OBSERVATION_VERSION
    action_version = ACTION_VERSION

    def __init__(self, game: Game) -> None:
        module = spec_of(game.name).encoding
        self._game_name = game.name
        self.actions = _notations(game)
        self._arrange: Callable[[Json], Json] = module.arrange
        self._layout: Record = module.layout(self.actions)
        self.size = self._layout.size
        self.fields = {field.name: field for field in self._layout.fields("", 0)}

    def observe(self, view: View) -> list[int]:
        """`size` whole numbers, each from `-LIMIT` to `LIMIT`."""
        numbers = [0] * self.size
        try:
            self._layout.write(self._arrange(view.to_dict(shared=True)), numbers, 0)
        except KeyError as unknown:
            raise BadSetting(
                f"This view is not of the {self._game_name} card set that the encoding was made for: "
                f"{unknown} does not fit. Make an Encoding from the view's own game."
            ) from None
        return numbers

    def mask(self, view: View) -> list[int]:
        """1 for each legal move of the view's seat, and 0 for every other move number."""
        mask = [0] * len(self.actions)
        for move in view.legal_moves():
            mask[move] = 1
        return mask

    def describe(self) -> Json:
        """As plain data, so that stored numbers can be read without this program."""
        return {
            "observation_version": self.observation_version,
            "action_version": self.action_version,
            "size": self.size,
            "fields": {
                name: {"start": field.start, "stop": field.stop, "labels": list(field.labels)}
                for name, field in self.fields.items()
            },
            "actions": list(self.actions),
        }


def _notations(game: Game) -> tuple[str | None, ...]:
    state = game.new(0)

    def notation(move: int) -> str | None:
        try:
            return state.notation(move)
        except IllegalMove:
            return None

    return tuple(map(notation, range(game.move_count)))
