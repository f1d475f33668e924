"""What a game, its states, its views and its bots offer. Every game passes one suite written against this."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, Self, SupportsIndex

from ludoteca.core.events import Event, Json
from ludoteca.core.options import Option


class View(Protocol):
    """All that one seat knows, and nothing more. Equal knowledge gives equal views."""

    @property
    def seat(self) -> int | None:
        """`None` is a spectator."""

    @property
    def to_move(self) -> int | None: ...

    def legal_moves(self) -> list[int]:
        """This seat's moves; empty unless it is to move."""

    def notation(self, move: int) -> str: ...

    def to_dict(self, language: str = ..., *, shared: bool = False) -> Json:
        """Plain JSON data. Card names are in `language`, by default the game's own.

        `shared` is quicker: the same card objects come back in every call, and must not be changed.
        """


class State(Protocol):
    """A game in progress, secrets included."""

    @property
    def to_move(self) -> int | None:
        """The seat that decides next, or `None` once the game is over."""

    @property
    def turn(self) -> int:
        """The number of the turn, or of the round where a game counts rounds."""

    @property
    def first_player(self) -> int: ...

    @property
    def ending(self) -> str | None:
        """Why the game ended: a reason of its own, `resigned`, `agreed` or `time`."""

    def legal_moves(self) -> list[int]: ...

    def play(self, move: SupportsIndex) -> None:
        """Raises `IllegalMove` with the reason, and changes nothing, if the move is not legal."""

    def copy(self) -> Self: ...

    def resign(self, seat: int) -> None: ...

    def may_agree_to_end(self) -> bool:
        """Whether the players may now end the game by common consent: a draw, or giving up a lost cause."""

    def agree_to_end(self) -> None: ...

    def call_time(self) -> None:
        """End the game as it stands, because the time for it is up."""

    def scores(self) -> list[float]:
        """For each seat 1 (won), 0.5 (drew) or 0 (lost). All 0 while the game runs."""

    def notation(self, move: int) -> str: ...

    def parse(self, text: str) -> int:
        """Raises `IllegalMove` if the text names no move of this game."""

    def view(self, seat: int | None) -> View: ...

    def glance(self) -> View:
        """The view of the seat to move, in a game that is running, for a bot that keeps nothing of it.

        It may share with the state what `view` copies, so it is good only until the next move.
        """

    def take_events(self) -> list[Event]:
        """What has happened since the last call. Always empty unless the state was made with events on."""

    def checksum(self) -> str:
        """Of the whole state, secrets included. Saved games hold it, so its recipe is fixed."""


class Bot(Protocol):
    def choose(self, view: Any) -> int: ...

    def agrees_to_end(self, view: Any) -> bool:
        """The answer to an offer of a draw, or to stop."""


class Game(Protocol):
    """The rules with a card set, house rules and decks chosen."""

    @property
    def name(self) -> str: ...

    @property
    def seats(self) -> int: ...

    @property
    def rules_version(self) -> int:
        """Goes up whenever the same seed and moves would give another game."""

    @property
    def rules(self) -> Mapping[str, Any]:
        """The value of each house rule."""

    @property
    def move_count(self) -> int:
        """Every move is below this number, which depends on the card set alone."""

    def new(self, seed: SupportsIndex | None = None, *, events: bool = False) -> State: ...

    def sample(self, view: Any, seed: SupportsIndex | None = None) -> State:
        """A state that `view` could be a view of, with unknown cards and future luck dealt afresh."""

    def rule_of_thumb(self, level: str, seed: int | None) -> Bot:
        """The `easy` or the `normal` bot."""

    def weigh(
        self, view: Any, playouts: int, seed: int, seconds: float, also: tuple[int, ...]
    ) -> list[Option]:
        """The search behind `hard`, which ends with the playouts or the seconds. See `ludoteca.weigh`."""

    def chances(self, state: Any) -> list[float]:
        """Each seat's chance of winning, as one who sees every hand but not the luck to come would judge."""

    def courteous_move(self, view: Any) -> int | None:
        """The move that a bot owes to people at its table, whatever it would choose itself."""

    def may_take_back(self, before: Any, events: Sequence[Event], after: Any) -> bool:
        """Whether the move between them may be undone: its player learnt nothing new, and moves again."""

    def without_secrets(self) -> "Game":
        """The same cards and rules, with nothing that a seat may not know. A user's own bot gets this."""

    def setup(self) -> Json:
        """The house rules, cards and decks as plain data, from which `registry.restore` makes this game."""
