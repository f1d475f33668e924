"""A game in progress, as callers see it: every move and argument is checked here."""

from typing import SupportsIndex, final

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import check_seat, checksum, game_over, move_number, still_winnable
from ludoteca.core.events import Event
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen import notation, refusals
from ludoteca.games.barndomen.engine import rules
from ludoteca.games.barndomen.engine.board import CHILDREN, NOBODY, OVER, SEATS, Board, ChildInPlay
from ludoteca.games.barndomen.engine.cards import CardSet
from ludoteca.games.barndomen.engine.legal import is_legal, legal_moves
from ludoteca.games.barndomen.engine.position import Player, Position
from ludoteca.games.barndomen.engine.view import BarndomenView, view_of
from ludoteca.games.barndomen.log import Log


@final
@mypyc_attr(acyclic=True)
class BarndomenState(Position):
    @property
    def to_move(self) -> int | None:
        return None if self.board.mover == NOBODY else self.board.mover

    @property
    def turn(self) -> int:
        return self.board.round

    @property
    def first_player(self) -> int:
        """Of the game. Under `rotate`, a later round's is in the view."""
        return 0

    @property
    def ending(self) -> str | None:
        return self.board.ending

    def legal_moves(self) -> list[int]:
        return legal_moves(self)

    def play(self, move: SupportsIndex) -> None:
        number = move if isinstance(move, int) else move_number(move)
        if not (0 <= number < self.board.cards.move_count and is_legal(self, number)):
            raise refusals.refusal(view_of(self, self.board.mover), number)
        rules.make_move(self, number)

    def copy(self) -> "BarndomenState":
        players = [player.copy() for player in self.players]
        twin = BarndomenState(
            self.board.copy(), players, self.threat_pile.copy(), self.resource_pile.copy(), self.rng.copy()
        )
        if self.log is not None:
            twin.log = self.log.copy()
        return twin

    def __reduce__(self) -> tuple[object, ...]:
        return BarndomenState, (self.board, self.players, [], [], self.rng), self.__getstate__()

    def __copy__(self) -> "BarndomenState":
        return self.copy()

    def resign(self, seat: SupportsIndex) -> None:
        """The team shares one fate, so all lose."""
        by = check_seat(seat, SEATS)
        if self.board.phase == OVER:
            raise game_over()
        rules.end_game(self, "resigned", by)

    def may_agree_to_end(self) -> bool:
        return self.is_hopeless()

    def agree_to_end(self) -> None:
        """BR11: stopping is a loss."""
        if not self.is_hopeless():
            raise game_over() if self.board.phase == OVER else still_winnable()
        rules.end_game(self, "agreed")

    def call_time(self) -> None:
        """A child who is not safe yet never will be, so it is a loss."""
        if self.board.phase == OVER:
            raise game_over()
        rules.end_game(self, "time")

    def scores(self) -> list[float]:
        return rules.scores(self)

    def notation(self, move: SupportsIndex) -> str:
        return notation.write(self.board.cards, move_number(move))

    def parse(self, text: str) -> int:
        return notation.read(self.board.cards, text)

    def view(self, seat: SupportsIndex | None) -> BarndomenView:
        if seat is None:
            return view_of(self, NOBODY)
        return view_of(self, check_seat(seat, SEATS))

    def glance(self) -> BarndomenView:
        return view_of(self, self.board.mover)

    def take_events(self) -> list[Event]:
        return [] if self.log is None else self.log.take()

    def checksum(self) -> str:
        players = [player.facts() for player in self.players]
        return checksum([self.board.facts(), players, self.threat_pile, self.resource_pile, self.rng.words()])


def new_state(cards: CardSet, refill: bool, rotate: bool, rng: Rng, events: bool) -> BarndomenState:
    # BR10: a set with more than three children deals three at random.
    dealt = list(range(len(cards.children)))
    rng.shuffle(dealt)
    children = tuple([ChildInPlay(cards, card, ()) for card in sorted(dealt[:CHILDREN])])
    players = [Player([], [], [], []) for _ in range(SEATS)]
    board = Board(cards, refill, rotate, children)
    state = BarndomenState(board, players, list(cards.threat_deck), list(cards.resource_deck), rng)
    if events:
        state.log = Log(cards)
    rules.deal(state)
    return state
