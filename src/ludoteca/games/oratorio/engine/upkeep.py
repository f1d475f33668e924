"""What lasting effects do by themselves: extra BS, BS each turn, and steps that were put off."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.bonus_notes import changes_to
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.lasting import Status
from ludoteca.games.oratorio.engine.modifiers import changed, club_has, has, in_force, number_for
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import LAST_BS, knock_out_the_worn, resolve_in_order


def settle_bs(position: Position) -> None:
    """An Animatore's BS rise and fall with its extra BS, but that is never what knocks it out (OR21)."""
    board, sizes = position.board, position.sizes()
    for seat in range(2):
        bonuses = in_force(1 << fx.MORE_BS, board, seat, sizes)
        for one in board.clubs[seat].animatori:
            if one is not None and (one.extra_bs != 0 or len(bonuses) > 0):
                printed = board.cards.of(one.piece).bs
                full = max(min(LAST_BS, printed), changed(printed, fx.MORE_BS, one, bonuses, board))
                change = full - board.full_bs(one)
                if change != 0:
                    one.extra_bs += change
                    one.bs = min(full, max(min(LAST_BS, one.bs), one.bs + change))
                    if position.log.on:
                        position.log.note_bonuses("bs", printed, full, changes_to(position, one, fx.MORE_BS))
                    position.log.animatore("bs_changed", one, change)


def hurt(position: Position, animatore: Animatore, amount: int) -> int:
    """Damage that is no attack. Gives the BS lost."""
    if has(animatore, fx.IMMUNE, position.board, position.sizes()):
        return 0
    return position.change_bs(animatore, -amount)


def heal(position: Position, animatore: Animatore, amount: int) -> int:
    if is_barred(position, animatore.seat(), fx.CANNOT_HEAL):
        return 0
    return position.change_bs(animatore, amount)


def is_barred(position: Position, seat: i64, subject: i64) -> bool:
    board = position.board
    return board.may_change(seat, 1 << subject) and club_has(seat, subject, board, position.sizes())


def start_of_turn(position: Position, seat: i64) -> None:
    board = position.board
    board.announce(fx.TURN_STARTS, seat)
    wake_put_off_steps(position, fx.IN_MY_NEXT_TURN)
    if not board.may_change(seat, 1 << fx.BS_EACH_TURN):
        return
    for one in board.clubs[seat].in_play():
        change = number_for(one, fx.BS_EACH_TURN, 0, board, position.sizes())
        if position.log.on:
            position.log.note_bonuses("bs", 0, change, changes_to(position, one, fx.BS_EACH_TURN))
        if change > 0:
            heal(position, one, change)
        elif change < 0:
            hurt(position, one, -change)
        position.log.drop_notes()
    knock_out_the_worn(position)


def wake_put_off_steps(position: Position, moment: i64) -> None:
    """The moment is THIS_TURN at its end, ONE_ATTACK after the damage, and else the start of a turn."""
    board = position.board
    if not board.statuses:
        return
    due = [one for one in board.statuses if _is_due(one, moment, board)]
    if moment == fx.ONE_ATTACK:
        board.statuses = [one for one in board.statuses if one not in due]
    woken: list[Task] = []
    for status in due:
        task = status.task.copy()
        task.next_step = board.step_under_way(task).branches[0][0].index
        woken.append(task)
        position.log.put_off_step(task)
    resolve_in_order(board, woken)


def _is_due(status: Status, moment: i64, board: Board) -> bool:
    step = board.step_under_way(status.task)
    if not step.verb.waits or moment in (fx.THIS_TURN, fx.ONE_ATTACK):
        return step.verb.waits and step.duration == moment
    at_a_start = step.duration in (fx.IN_MY_NEXT_TURN, fx.SOME_TURNS)
    return at_a_start and status.task.seat == board.active and status.since <= board.turn
