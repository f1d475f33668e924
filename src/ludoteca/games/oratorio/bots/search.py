"""What the `hard` bot tries: each move, in fresh deals, with the rule of thumb playing on for both clubs."""

from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.bots.evaluator import evaluator_in
from ludoteca.games.oratorio.bots.judge import Judge
from ludoteca.games.oratorio.bots.rule_of_thumb import PATIENCE, NormalBot
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ANIMATORI, OVER, Board
from ludoteca.games.oratorio.engine.legal import legal_moves
from ludoteca.games.oratorio.engine.play import play
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sampling import sample
from ludoteca.games.oratorio.engine.view import OratorioView

# The rest of this turn, and the answer to it. A judgement straight after one's own turn plays far worse.
TURNS: Final = 2
STANDOFF_TURNS: Final = 2


class Playouts:
    """In a playout each club decides from its own cards alone."""

    def __init__(self, view: OratorioView, judge: Judge, rng: Rng) -> None:
        self._view = view
        self._judge = judge
        self._rng = rng

    def options(self) -> list[tuple[int, ...]]:
        """The moves to compare, with the rule-of-thumb bot's choice first."""
        usual = NormalBot(self._rng).choose(self._view)
        others = self._view.legal_moves() if self._view.board.decisions <= PATIENCE else []
        if _is_standoff(self._view.board):
            others = [move for move in others if move != moves.NEXT]
        return [(move,) for move in [usual, *others]]

    def deal(self) -> Position:
        return sample(self._view, self._rng.fork())

    def play_out(self, dealt: Position, steps: tuple[int, ...]) -> float:
        position = dealt.copy()
        play(position, steps[0])
        play_until(position, dealt.board.turn + TURNS)
        return self._judge.chance(position, dealt.board.to_move)


def _is_standoff(board: Board) -> bool:
    """In a playout waiting pays, since the opponent always moves out first. Two bots that wait would draw."""
    if board.phase != ANIMATORI or board.turns_without_change() <= STANDOFF_TURNS:
        return False
    one, other = board.clubs
    return one.bambini == other.bambini and not one.in_play() and not other.in_play()


def play_until(position: Position, turn: int) -> None:
    """Plays on to the first decision of that turn."""
    board, guide = position.board, NormalBot(position.rng)
    while board.turn < turn and board.phase != OVER:
        legal = legal_moves(position)
        play(position, legal[0] if len(legal) == 1 else guide.pick(evaluator_in(position), legal))
