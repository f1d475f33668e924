"""What an ability would be worth to a seat if it fired now."""

from typing import Final

from ludoteca.games.oratorio.bots.evaluator import Outlook, mean_amount
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.cards import EMPTY, Card
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Step
from ludoteca.games.oratorio.engine.modifiers import in_force, step_amount

A_CARD: Final = 9.0


def chance(look: Outlook, condition: Condition | None) -> float:
    if condition is not None and condition.test == fx.DIE_AT_LEAST:
        return (7 - condition.number) / 6
    return 1.0 if holds(condition, look.board, look.seat, len(look.own.hand)) else 0.0


def trigger_worth(look: Outlook, card: Card, trigger: int, source: int = EMPTY, tema: int = EMPTY) -> float:
    worth = 0.0
    for ability in card.abilities:
        if ability.trigger == trigger:
            worth += chance(look, ability.condition) * ability_worth(look, ability, source, tema)
    return worth


def ability_worth(look: Outlook, ability: Ability, source: int = EMPTY, tema: int = EMPTY) -> float:
    worth, reached = 0.0, chance(look, ability.roll)
    for step in ability.steps:
        likely, otherwise = chance(look, step.condition), step.otherwise
        if likely > 0.0:
            worth += reached * likely * _step_worth(look, step, source, tema)
        if otherwise is not None:
            worth += reached * (1.0 - likely) * _step_worth(look, otherwise, source, tema)
    return worth


def _step_worth(look: Outlook, step: Step, source: int, tema: int) -> float:
    modifiers = in_force(look.board, look.seat, len(look.own.hand), tema)
    amount = step_amount(step, mean_amount(step.amount, step.per_pip), modifiers)
    return step.verb.worth(look, step, amount, source)
