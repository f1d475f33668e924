"""What an ability would be worth to a seat if it fired now."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, LUOGO, MATERIALE, Card, piece_of
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import FINISHED, NO_DICE, ONE_DIE, Condition, Step
from ludoteca.games.oratorio.engine.modifiers import step_amount
from ludoteca.games.oratorio.engine.pending import Task

A_CARD: Final = 9.0
# With this many Materiali, a club can pay for most of its attacks.
FULL_MAGAZZINO: Final = 6


def loss_of(evaluator: Evaluator, card: Card) -> float:
    """What discarding it costs. It does not look at the card's effects, since they may discard in turn."""
    if card.kind == ANIMATORE:
        return 4.0 * A_CARD
    if card.kind == MATERIALE and len(evaluator.mine.magazzino) >= FULL_MAGAZZINO:
        return 0.5 * A_CARD
    is_spare = card.kind == LUOGO and evaluator.mine.luoghi[card.type] != EMPTY
    return 0.5 * A_CARD if is_spare else 3.0 * A_CARD


def chance(evaluator: Evaluator, condition: Condition | None, task: Task) -> float:
    """Here and below, `task` is the bot's own to change."""
    if condition is None:
        return 1.0
    if condition.dice == NO_DICE:
        return 1.0 if holds(condition, evaluator.board, evaluator.sizes, task) else 0.0
    passing, rolls = 0, 6 if condition.dice == ONE_DIE else 36
    for die in range(rolls):
        task.die = die
        passing += int(holds(condition, evaluator.board, evaluator.sizes, task))
    return passing / rolls


def trigger_worth(
    evaluator: Evaluator, card: Card, trigger: i64, source: i64 = EMPTY, tema: i64 = EMPTY
) -> float:
    worth = 0.0
    if (card.triggers >> trigger) & 1:
        for index, ability in enumerate(card.abilities):
            if ability.trigger == trigger:
                task = Task(evaluator.seat, piece_of(card.index, evaluator.seat), index, source)
                task.tema = tema
                likely = chance(evaluator, ability.condition, task) * chance(evaluator, ability.roll, task)
                worth += likely * steps_worth(evaluator, ability.steps, task) if likely > 0.0 else 0.0
    return worth


def steps_worth(evaluator: Evaluator, steps: list[Step], task: Task) -> float:
    worth = 0.0
    for step in steps:
        worth += _step_worth(evaluator, step, task)
    return worth


def worth_after(evaluator: Evaluator, step: Step, task: Task) -> float:
    """Of the rest of its ability."""
    program, worth = evaluator.board.ability_of(task).program, 0.0
    while step.next != FINISHED:
        step = program[step.next]
        worth += _step_worth(evaluator, step, task)
    return worth


def mean_amount(evaluator: Evaluator, step: Step, task: Task) -> int:
    number, dice = step.amount.number, step.amount.dice
    return step_amount(
        step, number * dice * 7 // 2 if dice else number, evaluator.board, evaluator.sizes, task
    )


def _step_worth(evaluator: Evaluator, step: Step, task: Task) -> float:
    if step.branches:
        return step.verb.worth(evaluator, step, 0, task)
    amount = mean_amount(evaluator, step, task)
    task.done = amount if step.amount.number else 1
    return 0.0 if task.done == 0 else step.verb.worth(evaluator, step, amount, task)
