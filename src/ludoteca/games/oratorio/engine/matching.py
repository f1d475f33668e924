"""Which cards in play belong to a group, going by open facts."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY, GIOCO
from ludoteca.games.oratorio.engine.club import Animatore, arrival_of
from ludoteca.games.oratorio.engine.groups import Group
from ludoteca.games.oratorio.engine.pending import Task


def named_ref(aim: i64, board: Board, task: Task) -> i64:
    if aim == groups.SELF:
        return task.source
    if aim == groups.IT:
        return task.it
    attack = board.attack
    if attack is None or aim in (groups.NOBODY, groups.ITS_GIOCO):
        return EMPTY
    return attack.attacker if aim == groups.ATTACKER else attack.target


def named_piece(aim: i64, board: Board, task: Task) -> i64:
    """It is known also after the card has left play."""
    if aim == groups.SELF:
        return task.piece
    if aim == groups.IT:
        return task.it_piece
    if aim == groups.ITS_GIOCO:
        return task.gioco
    attack = board.attack
    if attack is None:
        return EMPTY
    return attack.attacker_piece if aim == groups.ATTACKER else attack.target_piece


def members(group: Group, board: Board, task: Task) -> list[Animatore]:
    """The active club's first. One that has left play is skipped (OR8)."""
    if group.is_named():
        named = board.find(named_ref(group.aim, board, task))
        return [] if named is None else [named]
    if group.side == groups.BOTH:
        pool = board.clubs[board.active].animatori + board.clubs[1 - board.active].animatori
    else:
        pool = board.clubs[task.seat ^ group.side].animatori
    return [one for one in pool if one is not None and fits(one, group, board, task)]


def fits(animatore: Animatore, group: Group, board: Board, task: Task) -> bool:
    """On whichever side it is."""
    if not board.cards.cards[animatore.piece >> 1].is_in(group):
        return False
    if group.other_than != groups.NOBODY and animatore.ref == named_ref(group.other_than, board, task):
        return False
    return group.state == groups.ANY_STATE or _is_in_state(animatore, group, board, task)


def _is_in_state(animatore: Animatore, group: Group, board: Board, task: Task) -> bool:
    state, bs = group.state, animatore.bs
    if state == groups.DAMAGED or state == groups.UNHURT:
        return (bs < board.full_bs(animatore)) == (state == groups.DAMAGED)
    if state == groups.BLOCKED:
        return animatore.blocked_through >= board.turn
    if state == groups.BS_AT_MOST:
        return bs <= group.bs
    if state == groups.BS_AT_LEAST:
        return bs >= group.bs
    if state == groups.NEW:
        return arrival_of(animatore.ref) > board.arrivals_before_turn
    if state == groups.HAS_ATTACKED:
        return animatore.rests_through == board.turn
    left_out = named_ref(group.other_than, board, task)
    for seat in range(2):
        if seat == animatore.seat() or group.side == groups.BOTH:
            for other in board.clubs[seat].in_play():
                beats_it = other.bs < bs if state == groups.LEAST_BS else other.bs > bs
                if beats_it and other.ref != left_out and board.cards.of(other.piece).is_in(group):
                    return False
    return True


def piece_fits(piece: i64, group: Group, board: Board) -> bool:
    """EMPTY stands for a face-down Gioco, of which only the kind is known."""
    if piece != EMPTY:
        return board.cards.of(piece).is_in(group)
    wanted = group.traits == groups.ANY_CARD or (group.traits >> GIOCO) & 1 != 0
    return wanted and (group.barred_traits >> GIOCO) & 1 == 0 and len(group.ids) == 0
