"""What a modifier would be worth to the club that it is on."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.bots.evaluator import Evaluator, punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import Modifier

# These count in the turns of the club that they are on, and the others in the opponent's.
IN_OWN_TURNS: Final = (
    1 << fx.ONE_VERB
    | 1 << fx.EVERYTHING
    | 1 << fx.ATTACK
    | 1 << fx.COST
    | 1 << fx.BS_EACH_TURN
    | (2 << fx.SILENCED) - (1 << fx.SECOND_ATTACK)
    | (2 << fx.ANY_TYPES) - (1 << fx.MORE_STOCK)
)
# Few Animatori last longer.
TURNS_AHEAD: Final = 6


def worth_over(
    evaluator: Evaluator,
    modifier: Modifier,
    plus: int,
    seat: i64,
    on: Animatore | None,
    span: tuple[int, int],
) -> float:
    """`span` is its first and its last turn."""
    board = evaluator.board
    in_own_turns = (IN_OWN_TURNS >> modifier.subject) & 1 != 0
    turns = 0.0
    for turn in range(span[0], min(span[1], board.turn + TURNS_AHEAD) + 1):
        is_own = (seat == board.active) == ((turn - board.turn) % 2 == 0)
        if is_own == in_own_turns:
            turns += _share_of_this_turn(evaluator, modifier, on, is_own) if turn == board.turn else 0.6
    worth = modifier.worth_with(plus)
    if on is not None and modifier.subject in (fx.SECOND_ATTACK, fx.CANNOT_ATTACK):
        worth *= punch(evaluator.card(on.piece)) / 20
    return turns * worth


def _share_of_this_turn(
    evaluator: Evaluator, modifier: Modifier, on: Animatore | None, is_own: bool
) -> float:
    if on is None:
        return 0.6
    attack = evaluator.board.attack
    if not is_own:
        return 1.5 if attack is not None and attack.target == on.ref else 0.3
    if modifier.subject == fx.BS_EACH_TURN:
        return 0.0
    return 1.0 if modifier.subject == fx.SECOND_ATTACK or on.is_fit_to_attack(evaluator.board.turn) else 0.0
