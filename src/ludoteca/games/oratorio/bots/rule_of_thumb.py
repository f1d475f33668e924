"""The `normal` and the `easy` bot."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.bots.evaluator import Evaluator, evaluator_of
from ludoteca.games.oratorio.bots.move_worth import move_worth
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ACTION, POMERIGGIO, REACTION, SORTEGGIO
from ludoteca.games.oratorio.engine.view import OratorioView

# No real turn takes this many decisions. Past it a bot leaves the phase, whatever loop a set allows.
PATIENCE: Final = 80
SLIPS_IN_100: Final = 45


@mypyc_attr(serializable=True)
class NormalBot:
    """Takes the move that scores best right now."""

    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def choose(self, view: OratorioView) -> int:
        legal = view.legal_moves()
        if not legal:
            raise nothing_to_choose()
        return legal[0] if len(legal) == 1 else self.pick(evaluator_of(view, view.board.to_move), legal)

    def pick(self, evaluator: Evaluator, legal: list[int]) -> int:
        board = evaluator.board
        if board.phase == SORTEGGIO:
            return self.rng.pick(legal)
        if board.asking == ACTION and board.decisions > PATIENCE:
            return moves.NEXT
        return self.weigh(evaluator, legal)

    def weigh(self, evaluator: Evaluator, legal: list[int]) -> int:
        best, best_worth = legal[-1], move_worth(evaluator, legal[-1])
        for move in legal[:-1]:
            worth = move_worth(evaluator, move)
            if worth > best_worth:
                best, best_worth = move, worth
        return best

    def agrees_to_end(self, view: OratorioView) -> bool:
        """Only if it does not think that it is ahead (OR19)."""
        seat = view.seat
        return seat is not None and evaluator_of(view, seat).lead() <= 0.0


@mypyc_attr(serializable=True)
class EasyBot(NormalBot):
    """Sets up its field like `normal`, but in the afternoon often plays on a whim, as a beginner would."""

    def weigh(self, evaluator: Evaluator, legal: list[int]) -> int:
        if evaluator.board.phase == POMERIGGIO and self.rng.below(100) < SLIPS_IN_100:
            return moves.PASS if evaluator.board.asking == REACTION else self.rng.pick(legal)
        return super().weigh(evaluator, legal)
