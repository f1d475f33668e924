"""The `hard` bot: it deals the cards that it cannot see many times over, and tries its moves in each deal."""

import math
from collections.abc import Sequence
from typing import Final

from ludoteca.core.checks import move_number, nothing_to_choose
from ludoteca.core.errors import IllegalMove
from ludoteca.core.options import Option
from ludoteca.core.protocols import Game, View
from ludoteca.core.rng import seeded
from ludoteca.core.text import Text

TABLE_PLAYOUTS: Final = 2000
# A slow machine, or uncompiled engines, play fewer rather than keep a person waiting.
TABLE_SECONDS: Final = 0.35


class SearchBot:
    """With `playouts` it repeats its results. Without, it plays as many as it gets at the table."""

    def __init__(self, game: Game, seed: int | None, playouts: int | None = None) -> None:
        self._game = game
        self._rng = seeded(seed, "bot")
        self._playouts = playouts
        # The rest of a move of several steps, and the view in which it goes on.
        self._plan: tuple[int, ...] = ()
        self._expected: View | None = None
        self._judge = game.rule_of_thumb("normal", seed)

    def choose(self, view: View) -> int:
        moves = view.legal_moves()
        if self._expected is None or view != self._expected:
            self._plan = tuple(moves) if len(moves) == 1 else self.weigh(view)[0].steps
        step, self._plan = self._plan[0], self._plan[1:]
        self._expected = self._after(view, step) if self._plan else None
        return step

    def _after(self, view: View, step: int) -> View:
        state = self._game.sample(view, 0)
        state.play(step)
        return state.view(view.seat)

    def weigh(self, view: View, also: Sequence[int] = ()) -> list[Option]:
        """The options that it considered, its own choice first. The steps in `also` are one of them."""
        if not view.legal_moves():
            raise nothing_to_choose()
        steps = self._checked(view, also)
        seconds = TABLE_SECONDS if self._playouts is None else math.inf
        seed = self._rng.below(1 << 30)
        return self._game.weigh(view, self._playouts or TABLE_PLAYOUTS, seed, seconds, steps)

    def _checked(self, view: View, steps: Sequence[int]) -> tuple[int, ...]:
        """Playouts take their first steps on trust."""
        state, in_sight = self._game.sample(view, 0), None
        for step in steps:
            if in_sight is not None and state.view(None) != in_sight:
                raise IllegalMove(Text("Those steps do not make one whole move."))
            in_sight = state.view(None)
            state.play(step)
        return tuple(map(move_number, steps))

    def agrees_to_end(self, view: View) -> bool:
        return self._judge.agrees_to_end(view)
