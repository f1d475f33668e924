"""A yardstick for the lab: a set in which this player does well leaves little to think about."""

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.view import OratorioView


class Masher:
    """Plays a random legal move, and ends a phase or passes only when nothing else is left."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def choose(self, view: OratorioView) -> int:
        legal = view.legal_moves()
        return self._rng.pick([move for move in legal if move not in (moves.NEXT, moves.PASS)] or legal)

    def agrees_to_end(self, view: OratorioView) -> bool:
        return False
