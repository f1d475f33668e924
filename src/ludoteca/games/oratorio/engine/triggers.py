"""Triggering abilities: putting them on the stack of tasks."""

from typing import Final

from mypy_extensions import i64

from ludoteca.core.events import Json
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.bonus_notes import changes_to
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import ON_KO, ON_USE
from ludoteca.games.oratorio.engine.modifiers import has, is_silenced, number_for
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position

# What an Animatore has left after a last stand, and at least after losing extra BS.
LAST_BS: Final = 10
AT_A_KO: Final = 1 << fx.LAST_STAND | 1 << fx.KO_LOSS


def wake(woken: list[Task], board: Board, trigger: i64, seat: i64, piece: i64, source: i64) -> None:
    """Add the abilities of one card that answer to `trigger`. Each checks its condition as it begins."""
    if piece == EMPTY:
        return
    card = board.cards.of(piece)
    if card.fires(trigger):
        for index, ability in enumerate(card.abilities):
            if ability.trigger == trigger:
                woken.append(Task(seat, piece, index, source))


def wake_luoghi(woken: list[Task], board: Board, trigger: i64, seat: i64) -> None:
    club = board.clubs[seat]
    if club.fires(trigger):
        for luogo in club.luoghi:
            wake(woken, board, trigger, seat, luogo, EMPTY)


def resolve_in_order(board: Board, woken: list[Task]) -> None:
    """The triggered abilities resolve before whatever was already under way."""
    for task in reversed(woken):
        board.tasks.append(task)


def trigger_card(board: Board, trigger: i64, seat: i64, piece: i64, source: i64) -> None:
    card = board.cards.of(piece)
    if card.fires(trigger):
        # The stack resolves from its end.
        for index in range(len(card.abilities) - 1, -1, -1):
            if card.abilities[index].trigger == trigger:
                board.tasks.append(Task(seat, piece, index, source))


def use_card(position: Position, seat: i64, piece: i64, tema: i64) -> Task:
    """A Gioco or an Imprevisto, whose condition has been checked. It is used up, with its Tema (OR11)."""
    board = position.board
    position.discard(piece)
    if tema != EMPTY:
        position.discard(tema)
        under_way = len(board.tasks)
        trigger_card(board, ON_USE, seat, tema, EMPTY)
        for added in board.tasks[under_way:]:
            added.gioco = piece
    board.announce(fx.IS_ABOUT_TO_WORK, seat, piece)
    return run_card(board, seat, piece, tema)


def run_card(board: Board, seat: i64, piece: i64, tema: i64) -> Task:
    task = Task(seat, piece, 0, EMPTY)
    task.tema = tema
    task.next_step = 0
    board.tasks.append(task)
    return task


def note_played(board: Board, event: i64, seat: i64, piece: i64, ref: i64) -> None:
    if board.cards.is_extended:
        board.announce(event, seat, piece, ref)
        if seat == board.active and piece != EMPTY:
            board.played = [*board.played, piece]


def fire_gioco(position: Position, seat: i64, slot: i64) -> Task:
    giochi = position.board.clubs[seat].giochi
    gioco = giochi[slot]
    assert gioco is not None
    giochi[slot] = None
    piece = position.players[seat].turn_up(slot)
    position.log.fired(seat, piece, slot, gioco.tema)
    note_played(position.board, fx.FIRES, seat, piece, EMPTY)
    return use_card(position, seat, piece, gioco.tema)


def knock_out_the_worn(position: Position) -> None:
    """Each Animatore at 0 BS leaves (O16) and takes Bambini along (O2). K.O. abilities follow (OR16)."""
    board = position.board
    woken: list[Task] = []
    # Before any leaves, since one may change what another's K.O. costs.
    losses = _losses(position) if board.cards.subjects & AT_A_KO != 0 else None
    changes = _changes_to_losses(position) if position.log.on else None
    for offset in range(2):
        seat = board.active ^ offset
        fallen = 0
        for animatore in board.clubs[seat].animatori:
            if animatore is not None and animatore.bs == 0:
                fallen += 1
                loss = board.cards.of(animatore.piece).ko_loss() if losses is None else losses[animatore.ref]
                if not (board.statuses and is_silenced(animatore, board)):
                    wake(woken, board, ON_KO, seat, animatore.piece, animatore.ref)
                position.leave(animatore)
                position.discard(animatore.piece)
                if changes is not None:
                    printed = board.cards.of(animatore.piece).ko_loss()
                    position.log.note_bonuses("loss", printed, loss, changes[animatore.ref])
                position.log.animatore("knocked_out", animatore)
                position.change_bambini(seat, -loss)
                board.clubs[seat].last_ko_turn = board.turn
                board.announce(fx.KNOCKED_OUT, seat, animatore.piece, animatore.ref, loss)
        for _ in range(fallen):
            wake_luoghi(woken, board, ON_KO, seat)
    resolve_in_order(board, woken)
    position.close_empty_clubs()


def _losses(position: Position) -> dict[int, int]:
    """By ref, for each Animatore at 0 BS that makes no last stand."""
    board, sizes = position.board, position.sizes()
    losses: dict[int, int] = {}
    for one in board.clubs[0].in_play() + board.clubs[1].in_play():
        if one.bs == 0 and not one.has_stood and has(one, fx.LAST_STAND, board, sizes):
            one.has_stood, one.bs = True, min(LAST_BS, board.full_bs(one))
            position.log.animatore("stood", one)
        elif one.bs == 0:
            losses[one.ref] = ko_loss(one, board, sizes)
    return losses


def _changes_to_losses(position: Position) -> dict[int, list[Json]]:
    everyone = position.board.clubs[0].in_play() + position.board.clubs[1].in_play()
    return {one.ref: changes_to(position, one, fx.KO_LOSS) for one in everyone if one.bs == 0}


def ko_loss(animatore: Animatore, board: Board, sizes: i64) -> int:
    return max(0, number_for(animatore, fx.KO_LOSS, board.cards.of(animatore.piece).ko_loss(), board, sizes))
