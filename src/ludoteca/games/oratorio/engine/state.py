"""An Oratorio game in progress, behind the interface that every game shares."""

from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import check_seat, game_over, move_number
from ludoteca.core.errors import IllegalMove
from ludoteca.core.events import Event
from ludoteca.games.oratorio import notation, refusals, terms
from ludoteca.games.oratorio.engine.board import AGREED, OVER, RESIGNED, TIME
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.legal import legal_moves
from ludoteca.games.oratorio.engine.play import play
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.view import Glance, OratorioView


@mypyc_attr(acyclic=True)
class OratorioState:
    def __init__(self, position: Position, legal: list[int] | None = None) -> None:
        self.position: Final = position
        # Replaced after each move and never changed in place, so copies and views share it.
        self._legal = legal_moves(position) if legal is None else legal
        self._glances: list[Glance] | None = None

    @property
    def to_move(self) -> int | None:
        seat = self.position.board.to_move
        return None if seat == EMPTY else seat

    @property
    def turn(self) -> int:
        return self.position.board.turn

    @property
    def first_player(self) -> int:
        return self.position.board.first_player

    @property
    def ending(self) -> str | None:
        board = self.position.board
        return terms.ENDINGS[board.ending] if board.phase == OVER else None

    def legal_moves(self) -> list[int]:
        return self._legal.copy()

    def play(self, move: SupportsIndex) -> None:
        number = move if isinstance(move, int) else move_number(move)
        for legal in self._legal:
            if legal == number:
                play(self.position, legal)
                self._legal = legal_moves(self.position)
                return
        self._check_running()
        raise IllegalMove(refusals.why_not(number, self.view(self.to_move)))

    def copy(self) -> "OratorioState":
        return OratorioState(self.position.copy(), self._legal)

    def resign(self, seat: SupportsIndex) -> None:
        self._end(RESIGNED, 1 - check_seat(seat, 2))

    def may_agree_to_end(self) -> bool:
        """A draw can be offered at any moment (OR19)."""
        return self.position.board.phase != OVER

    def agree_to_end(self) -> None:
        self._end(AGREED, EMPTY)

    def call_time(self) -> None:
        """As after the last turn, the club with more Bambini wins."""
        self._check_running()
        self.position.end_on_bambini(TIME)
        self._legal = []

    def scores(self) -> list[float]:
        return self.position.board.scores()

    def notation(self, move: SupportsIndex) -> str:
        return notation.write(move_number(move), self.position.board.cards)

    def parse(self, text: str) -> int:
        return notation.read(text, self.position.board.cards)

    def view(self, seat: SupportsIndex | None) -> OratorioView:
        viewer = None if seat is None else check_seat(seat, 2)
        return OratorioView(self.position, viewer, self._legal if viewer == self.to_move else [])

    def glance(self) -> OratorioView:
        self._check_running()
        if self._glances is None:
            self._glances = [Glance(self.position, seat) for seat in range(2)]
        return self._glances[self.position.board.to_move].view(self._legal)

    def take_events(self) -> list[Event]:
        return self.position.log.take()

    def checksum(self) -> str:
        return self.position.checksum()

    def __reduce__(self) -> tuple[object, ...]:
        return OratorioState, (self.position, self._legal)

    def __copy__(self) -> "OratorioState":
        return self.copy()

    def _end(self, ending: int, winner: int) -> None:
        self._check_running()
        self.position.end(ending, winner)
        self._legal = []

    def _check_running(self) -> None:
        if self.position.board.phase == OVER:
            raise game_over()
