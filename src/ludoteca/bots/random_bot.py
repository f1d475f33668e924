"""A player for any game that picks among its legal moves by chance."""

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.protocols import Bot, View
from ludoteca.core.rng import seeded


class RandomBot:
    def __init__(self, seed: int | None, judge: Bot) -> None:
        self._luck = seeded(seed, "bot")
        self._judge = judge

    def choose(self, view: View) -> int:
        moves = view.legal_moves()
        if not moves:
            raise nothing_to_choose()
        return self._luck.pick(moves)

    def agrees_to_end(self, view: View) -> bool:
        """Not left to chance: no bot takes a draw while it is ahead."""
        return self._judge.agrees_to_end(view)
