"""Working through the stack of abilities, one step at a time."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import dice
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.bonus_notes import note_step
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import FINISHED, NOT_BEGUN, Ability, Condition, Step
from ludoteca.games.oratorio.engine.matching import named_piece
from ludoteca.games.oratorio.engine.modifiers import is_silenced, step_amount
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import AskingVerb

CHAIN_LIMIT: Final = 100


def advance_ability(position: Position) -> None:
    board = position.board
    task = board.tasks[-1]
    ability = board.ability_of(task)
    if task.next_step == NOT_BEGUN and _may_begin(position, task, ability):
        task.next_step = 0
        if ability.limit != fx.NO_LIMIT:
            _use_up(board, task, ability)
        if ability.trigger < fx.TO_PLAY:
            position.log.ability(task)
        else:
            position.log.card("price", task.seat, task.piece)
    elif task.picks > 0:
        _ask_for_the_next_pick(position, task)
    elif task.next_step in (NOT_BEGUN, FINISHED):
        board.drop_task()
        if position.log.on:
            position.log.drop_notes()
    elif board.chain_steps == CHAIN_LIMIT:
        board.drop_what_is_pending()
        position.log.number("chain_cut", task.seat, CHAIN_LIMIT)
    elif ability.roll is not None and not task.rolled:
        board.chain_steps += 1
        if dice.must_wait(position, task):
            return
        task.rolled = True
        roll_for(ability.roll, position, task)
        if not holds(ability.roll, board, position.sizes(), task):
            board.drop_task()
    else:
        board.chain_steps += 1
        if position.log.on:
            position.log.next_step(task, task.step != NOT_BEGUN and _is_put_off(task, ability))
        begin_step(position, task, ability.program[task.next_step])


def _is_put_off(task: Task, ability: Ability) -> bool:
    last = ability.program[task.step]
    return last.verb.waits and last.branches[0][0].index == task.next_step


def roll_for(condition: Condition, position: Position, task: Task) -> None:
    task.die = dice.roll(position, task) - 1
    if condition.dice != fx.ONE_DIE:
        task.die += 6 * (position.roll(task.seat if condition.dice == fx.TWO_DICE else 1 - task.seat) - 1)


def _may_begin(position: Position, task: Task, ability: Ability) -> bool:
    """A Passiva goes with its Animatore, and a stopped attack wakes nothing more (OR8)."""
    board, trigger = position.board, ability.trigger
    if task.source != EMPTY and trigger not in (fx.ON_KO, fx.ON_USE) and not ability.is_on_own_leaving():
        source = board.find(task.source)
        if source is None or (ability.is_passiva and len(board.statuses) > 0 and is_silenced(source, board)):
            return False
    attack = board.attack
    if attack is not None and ability.is_before_a_strike() and board.attack_is_stopped(attack):
        return False
    if ability.limit != fx.NO_LIMIT and is_used_up(board, task, ability):
        return False
    return ability.condition is None or holds(ability.condition, board, position.sizes(), task)


def is_used_up(board: Board, task: Task, ability: Ability) -> bool:
    if ability.limit == fx.NO_LIMIT:
        return False
    used = board.used_this_turn if ability.limit == fx.ONCE_A_TURN else board.used_this_game
    return _use_of(task, ability) in used


def _use_up(board: Board, task: Task, ability: Ability) -> None:
    if ability.limit == fx.ONCE_A_TURN:
        board.used_this_turn = [*board.used_this_turn, _use_of(task, ability)]
    else:
        board.used_this_game = [*board.used_this_game, _use_of(task, ability)]


def _use_of(task: Task, ability: Ability) -> int:
    """Once a turn counts each Animatore apart. Once a game counts all of a player's copies together."""
    holder = task.source + 1 if ability.limit == fx.ONCE_A_TURN else 0
    return holder << 16 | (task.piece >> 1) << 4 | task.ability << 1 | task.seat


def begin_step(position: Position, task: Task, step: Step) -> None:
    if (step.rolls or step.amount.dice > 0) and dice.must_wait(position, task):
        task.next_step = step.index
        return
    task.step, task.next_step = step.index, step.next
    if not step.branches:
        number = step.amount.number
        if step.amount.dice > 0:
            number *= sum([dice.roll(position, task) for _ in range(step.amount.dice)])
        if step.amount.count is not None and _copies_a_die(step, position.board, task):
            number *= position.roll(task.seat)
        task.amount = step_amount(step, number, position.board, position.sizes(), task)
        if position.log.on:
            note_step(position, task, step, number)
        task.done = task.picked = 0
        if task.amount == 0 and step.amount.count is not None:
            return
    step.verb.begin(position, task, step)


def _copies_a_die(step: Step, board: Board, task: Task) -> bool:
    count = step.amount.count
    if count is None or count.measure != fx.PRINTED_DAMAGE:
        return False
    piece = named_piece(count.group.aim, board, task)
    return piece != EMPTY and board.cards.of(piece).damage_per_pip


def _ask_for_the_next_pick(position: Position, task: Task) -> None:
    step = position.board.step_under_way(task)
    verb = step.verb
    assert isinstance(verb, AskingVerb)
    if not verb.ask(position, task, step):
        task.picks = 0


def choice_options(position: Position) -> list[int]:
    board, task = position.board, position.board.tasks[-1]
    return board.asking_verb().options(position, task, board.step_under_way(task))


def choose(position: Position, move: i64) -> None:
    board, task = position.board, position.board.tasks[-1]
    board.asking_verb().choose(position, task, board.step_under_way(task), move)
