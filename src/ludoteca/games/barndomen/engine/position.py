"""Where every card is, secrets included."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.engine.board import OVER, PLAY, Board
from ludoteca.games.barndomen.engine.cards import NO_CARD
from ludoteca.games.barndomen.log import Log


@final
@mypyc_attr(acyclic=True)
class Player:
    """One seat's cards. Every list is sorted, so that its order tells nothing."""

    def __init__(self, hand: list[int], hidden: list[int], known: list[int], drawn: list[int]) -> None:
        self.hand = hand
        self.hidden = hidden
        self.open: i64 = NO_CARD
        self.open_played = False
        # Shown earlier and taken back: all know that these are in the hand or among the hidden cards.
        self.known = known
        # Drawn since the last reshuffle: this player knows that these have left the pile.
        self.drawn = drawn

    def copy(self) -> "Player":
        twin = Player(self.hand.copy(), self.hidden.copy(), self.known.copy(), self.drawn.copy())
        twin.open = self.open
        twin.open_played = self.open_played
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return Player, ([], [], [], []), self.__getstate__()

    def facts(self) -> tuple[object, ...]:
        return (self.hand, self.hidden, self.open, self.open_played, self.known, self.drawn)


@mypyc_attr(acyclic=True)
class Position:
    """The top of a pile is the end of its list. Without a `log`, no events are made."""

    def __init__(
        self, board: Board, players: list[Player], threats: list[int], resources: list[int], rng: Rng
    ) -> None:
        self.board = board
        self.players = players
        self.threat_pile = threats
        self.resource_pile = resources
        self.rng = rng
        self.log: Log | None = None

    def is_choosing_cards(self, seat: int) -> bool:
        """BR5: whatever this seat has committed so far is its own secret."""
        return self.board.phase == PLAY and self.board.mover == seat

    def is_hopeless(self) -> bool:
        return self.board.phase != OVER and self.board.threats_to_spare(len(self.threat_pile)) < 0
