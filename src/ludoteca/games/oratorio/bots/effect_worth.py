"""What an ability would be worth to a seat if it fired now."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.bots.evaluator import Evaluator, mean_amount
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.cards import EMPTY, Card
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Step
from ludoteca.games.oratorio.engine.modifiers import step_amount

A_CARD: Final = 9.0


def chance(evaluator: Evaluator, condition: Condition | None) -> float:
    if condition is not None and condition.test == fx.DIE_AT_LEAST:
        return (7 - condition.number) / 6
    return 1.0 if holds(condition, evaluator.board, evaluator.seat, len(evaluator.own.hand)) else 0.0


def trigger_worth(
    evaluator: Evaluator, card: Card, trigger: i64, source: i64 = EMPTY, tema: i64 = EMPTY
) -> float:
    worth = 0.0
    for ability in card.abilities:
        if ability.trigger == trigger:
            worth += chance(evaluator, ability.condition) * ability_worth(evaluator, ability, source, tema)
    return worth


def ability_worth(evaluator: Evaluator, ability: Ability, source: i64 = EMPTY, tema: i64 = EMPTY) -> float:
    worth, reached = 0.0, chance(evaluator, ability.roll)
    for step in ability.steps:
        likely, otherwise = chance(evaluator, step.condition), step.otherwise
        if likely > 0.0:
            worth += reached * likely * _step_worth(evaluator, step, source, tema)
        if otherwise is not None:
            worth += reached * (1.0 - likely) * _step_worth(evaluator, otherwise, source, tema)
    return worth


def _step_worth(evaluator: Evaluator, step: Step, source: i64, tema: i64) -> float:
    printed = mean_amount(step.amount, step.per_pip)
    amount = step_amount(step, printed, evaluator.board, evaluator.seat, len(evaluator.own.hand), tema)
    return step.verb.worth(evaluator, step, amount, source)
