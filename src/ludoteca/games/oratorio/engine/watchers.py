"""Abilities that wait for something to happen to another card or to a club."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, LUOGO
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Ability
from ludoteca.games.oratorio.engine.lasting import SILENTLY, Occurrence
from ludoteca.games.oratorio.engine.matching import fits, piece_fits
from ludoteca.games.oratorio.engine.modifiers import club_has
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import fire_gioco, resolve_in_order


def answer_next_occurrence(position: Position) -> None:
    """The active player's abilities go first, in slot order (OR16), and face-down Giochi after them."""
    board = position.board
    at = max(0, next_urgent(board))
    occurrence = board.occurrences[at]
    board.occurrences = board.occurrences[:at] + board.occurrences[at + 1 :]
    woken: list[Task] = []
    if occurrence.event == fx.LEAVES and occurrence.piece != EMPTY and occurrence.amount != SILENTLY:
        _wake_the_one_that_left(woken, occurrence, board)
    for offset in range(2):
        seat = board.active ^ offset
        club = board.clubs[seat]
        for animatore in club.in_play():
            _wake(woken, occurrence, board, seat, animatore.piece, animatore.ref)
        for luogo in club.luoghi:
            if luogo != EMPTY:
                _wake(woken, occurrence, board, seat, luogo, EMPTY)
    for offset in range(2):
        _fire_giochi(position, occurrence, 1 - (board.active ^ offset))
    resolve_in_order(board, woken)


def next_urgent(board: Board) -> i64:
    """The index of an occurrence that cannot wait for the abilities under way, or EMPTY."""
    for at, occurrence in enumerate(board.occurrences):
        if occurrence.event in (fx.IS_ABOUT_TO_WORK, fx.ROLLS):
            return at
    return EMPTY


def _wake_the_one_that_left(woken: list[Task], occurrence: Occurrence, board: Board) -> None:
    card = board.cards.of(occurrence.piece)
    for index, ability in enumerate(card.abilities):
        if ability.is_on_own_leaving() and (card.kind == ANIMATORE or card.kind == LUOGO):
            woken.append(Task(occurrence.seat, occurrence.piece, index, occurrence.ref))


def _wake(woken: list[Task], occurrence: Occurrence, board: Board, seat: i64, piece: i64, ref: i64) -> None:
    for index, ability in enumerate(board.cards.of(piece).abilities):
        task = Task(seat, piece, index, ref)
        if _waits_for(ability, occurrence, board, task):
            woken.append(_told_of(occurrence, task))


def _waits_for(ability: Ability, occurrence: Occurrence, board: Board, task: Task) -> bool:
    group = ability.watched
    if ability.trigger != fx.ON_EVENT or ability.event != occurrence.event or ability.is_on_own_leaving():
        return False
    if group.aim == groups.SELF:
        return occurrence.ref == task.source
    if not group.reaches(task.seat, occurrence.seat):
        return False
    if occurrence.event >= fx.GAINS:
        return True
    animatore = board.find(occurrence.ref)
    if animatore is not None:
        return fits(animatore, group, board, task)
    return group.state == groups.ANY_STATE and piece_fits(occurrence.piece, group, board)


def _told_of(occurrence: Occurrence, task: Task) -> Task:
    task.it, task.it_piece, task.done = occurrence.ref, occurrence.piece, occurrence.amount
    task.gioco = occurrence.piece
    return task


def _fire_giochi(position: Position, occurrence: Occurrence, seat: i64) -> None:
    """As in OR10: a live one must fire, unless its condition fails."""
    board, attack = position.board, position.board.attack
    is_unanswerable = attack is not None and attack.unstoppable and seat != board.active
    if is_unanswerable or club_has(seat, fx.CANNOT_FIRE, board, position.sizes()):
        return
    for slot in range(GIOCO_SLOTS - 1, -1, -1):
        gioco = board.clubs[seat].giochi[slot]
        if gioco is None or board.turn <= gioco.waits_through:
            continue
        piece = position.players[seat].laid[slot]
        ability, task = board.cards.of(piece).abilities[0], Task(seat, piece, 0, EMPTY)
        waits = _waits_for(ability, occurrence, board, task)
        if waits and holds(ability.condition, board, position.sizes(), _told_of(occurrence, task)):
            _told_of(occurrence, fire_gioco(position, seat, slot))
