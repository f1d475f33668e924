"""Working through the stack of abilities, one step at a time."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import (
    DIE_AT_LEAST,
    ON_ATTACK,
    ON_ATTACKED,
    ON_KO,
    ON_USE,
    Ability,
    Condition,
    Step,
)
from ludoteca.games.oratorio.engine.modifiers import step_amount
from ludoteca.games.oratorio.engine.pending import NOT_BEGUN, Task
from ludoteca.games.oratorio.engine.position import Position

CHAIN_LIMIT: Final = 100


def advance_ability(position: Position) -> None:
    board = position.board
    task = board.tasks[-1]
    ability = board.ability_of(task)
    if task.next_step == NOT_BEGUN and _may_begin(position, task, ability):
        task.next_step = 0
        position.log.card("ability", task.seat, task.piece)
    elif task.next_step == NOT_BEGUN or task.next_step == len(ability.steps):
        board.drop_task()
    elif board.chain_steps == CHAIN_LIMIT:
        board.tasks = []
        position.log.number("chain_cut", task.seat, CHAIN_LIMIT)
    elif ability.roll is not None and not task.rolled:
        board.chain_steps += 1
        task.rolled = True
        if not _passes(position, task.seat, ability.roll):
            board.drop_task()
    else:
        board.chain_steps += 1
        task.next_step += 1
        _begin_step(position, task, ability.steps[task.next_step - 1])


def _may_begin(position: Position, task: Task, ability: Ability) -> bool:
    """A Passiva goes with its Animatore, and a stopped attack wakes nothing more (OR8)."""
    board, trigger = position.board, ability.trigger
    if task.source != EMPTY and trigger not in (ON_KO, ON_USE) and board.find(task.source) is None:
        return False
    attack = board.attack
    if trigger in (ON_ATTACK, ON_ATTACKED) and attack is not None and board.attack_is_stopped(attack):
        return False
    return holds(ability.condition, board, task.seat, position.hand_size(task.seat))


def _begin_step(position: Position, task: Task, written: Step) -> None:
    board, seat = position.board, task.seat
    task.otherwise = not _passes(position, seat, written.condition)
    if task.otherwise and written.otherwise is None:
        return
    step = board.step_under_way(task)
    amount = step.amount * position.roll(seat) if step.per_pip else step.amount
    task.amount = step_amount(step, amount, board, seat, position.hand_size(seat), task.tema)
    step.verb.begin(position, task, step)


def choice_options(position: Position) -> list[int]:
    board, task = position.board, position.board.tasks[-1]
    return board.asking_verb().options(position, task, board.step_under_way(task))


def choose(position: Position, move: i64) -> None:
    board, task = position.board, position.board.tasks[-1]
    board.asking_verb().choose(position, task, board.step_under_way(task), move)


def _passes(position: Position, seat: i64, condition: Condition | None) -> bool:
    if condition is not None and condition.test == DIE_AT_LEAST:
        return position.roll(seat) >= condition.number
    return holds(condition, position.board, seat, position.hand_size(seat))
