"""Which cards in play have a bonus whose condition does not hold now. It rests on open facts."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.conditions import holds, scaled
from ludoteca.games.oratorio.engine.effect import Condition
from ludoteca.games.oratorio.engine.pending import Task

# The abilities that can still help once their card is in play.
STILL_TO_COME: Final = (
    fx.ON_USE,
    fx.ON_ATTACK,
    fx.ON_ATTACKED,
    fx.ON_TURN_START,
    fx.ON_EVENT,
    fx.AT_THE_STRIKE,
)
# What is known only once the ability fires.
OF_THE_MOMENT: Final = (fx.ATTACK_DAMAGE, fx.EXCESS_DAMAGE, fx.JUST_DONE, fx.IS_ACTIVE)


def has_unmet_bonus(board: Board, sizes: i64, seat: i64, piece: i64, ref: i64) -> bool:
    card, task = board.cards.of(piece), Task(seat, piece, 0, ref)
    for modifier in card.modifiers:
        counts_nothing = modifier.plus.count is not None and scaled(modifier.plus, 1, board, sizes, task) == 0
        helps = modifier.worth_with(modifier.plus.number) >= 0
        if helps and (counts_nothing or not holds(modifier.condition, board, sizes, task)):
            return True
    for ability in card.abilities:
        if ability.trigger in STILL_TO_COME and ability.steps and all(step.helps for step in ability.program):
            first = ability.steps[0]
            for condition in (ability.condition, first.condition if len(first.branches) == 1 else None):
                if (
                    condition is not None
                    and _is_known(condition)
                    and not holds(condition, board, sizes, task)
                ):
                    return True
    return False


def _is_known(condition: Condition) -> bool:
    for count in (condition.count, condition.against):
        if count is not None:
            is_of_another = count.group.is_named() and count.group.aim != groups.SELF
            if is_of_another or count.measure in OF_THE_MOMENT:
                return False
    return condition.dice == fx.NO_DICE and all(_is_known(part) for part in condition.parts)
