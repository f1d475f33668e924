"""Triggering abilities: putting them on the stack of tasks."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.effect import ON_KO, ON_USE
from ludoteca.games.oratorio.engine.pending import NOT_BEGUN, Task
from ludoteca.games.oratorio.engine.position import Position


def wake(woken: list[Task], board: Board, trigger: i64, seat: i64, piece: i64, source: i64) -> None:
    """Add the abilities of one card that answer to `trigger`. Each checks its condition as it begins."""
    if piece == EMPTY:
        return
    card = board.cards.of(piece)
    if card.fires(trigger):
        for index, ability in enumerate(card.abilities):
            if ability.trigger == trigger:
                woken.append(Task(seat, piece, index, source, EMPTY, NOT_BEGUN))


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
                board.tasks.append(Task(seat, piece, index, source, EMPTY, NOT_BEGUN))


def use_card(position: Position, seat: i64, piece: i64, tema: i64) -> None:
    """A Gioco or an Imprevisto, whose condition has been checked. It is used up, with its Tema (OR11)."""
    position.discard(piece)
    if tema != EMPTY:
        position.discard(tema)
        trigger_card(position.board, ON_USE, seat, tema, EMPTY)
    position.board.tasks.append(Task(seat, piece, 0, EMPTY, tema, 0))


def fire_gioco(position: Position, seat: i64, slot: i64) -> None:
    giochi = position.board.clubs[seat].giochi
    gioco = giochi[slot]
    assert gioco is not None
    giochi[slot] = None
    piece = position.players[seat].turn_up(slot)
    position.log.fired(seat, piece, slot, gioco.tema)
    use_card(position, seat, piece, gioco.tema)


def knock_out_the_worn(position: Position) -> None:
    """Each Animatore at 0 BS leaves (O16) and takes Bambini along (O2). K.O. abilities follow (OR16)."""
    board = position.board
    woken: list[Task] = []
    for offset in range(2):
        seat = board.active ^ offset
        fallen = 0
        for animatore in board.clubs[seat].animatori:
            if animatore is not None and animatore.bs == 0:
                fallen += 1
                position.leave(animatore)
                position.discard(animatore.piece)
                position.log.animatore("knocked_out", animatore)
                position.change_bambini(seat, -board.cards.of(animatore.piece).ko_loss())
                wake(woken, board, ON_KO, seat, animatore.piece, animatore.ref)
        for _ in range(fallen):
            wake_luoghi(woken, board, ON_KO, seat)
    resolve_in_order(board, woken)
    position.close_empty_clubs()
