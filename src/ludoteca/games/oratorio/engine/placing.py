"""Putting a card into play, whether its player or an effect does it."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, Card
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.effect import ENTERS, LEAVES, ON_ENTRY
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import trigger_card


def has_room_for(card: Card, board: Board, seat: i64) -> bool:
    if card.kind == ANIMATORE:
        return board.clubs[seat].free_animatore_slot() != EMPTY
    if card.kind == GIOCO:
        return board.clubs[seat].free_gioco_slot() != EMPTY
    return card.kind == MATERIALE or card.kind == LUOGO


def deploy(position: Position, seat: i64, piece: i64) -> i64:
    """Gives its ref."""
    animatore = position.enter(seat, piece, position.board.cards.of(piece).bs)
    position.log.animatore("deployed", animatore)
    trigger_card(position.board, ON_ENTRY, seat, piece, animatore.ref)
    return animatore.ref


def stock(position: Position, seat: i64, piece: i64) -> None:
    board = position.board
    club = board.clubs[seat]
    club.magazzino.append(piece)
    club.ready += materiali.one(board.cards.of(piece).type)
    position.log.card("stocked", seat, piece)
    board.announce(ENTERS, seat, piece)
    trigger_card(board, ON_ENTRY, seat, piece, EMPTY)


def build(position: Position, seat: i64, piece: i64) -> None:
    """The new Luogo replaces the old, which goes to the Scarti (O18, OR13)."""
    board = position.board
    replaced = board.clubs[seat].luoghi[board.cards.of(piece).type]
    position.build(seat, piece)
    position.log.card("built", seat, piece)
    if replaced != EMPTY:
        position.discard(replaced)
        position.log.card("replaced", seat, replaced)
        board.announce(LEAVES, seat, replaced)
    trigger_card(board, ON_ENTRY, seat, piece, EMPTY)


def lay(position: Position, seat: i64, piece: i64, slot: i64) -> None:
    board = position.board
    position.players[seat].laid[slot] = piece
    board.clubs[seat].giochi[slot] = Gioco(board.next_arrival(), board.turn, EMPTY)
    position.log.laid(seat, piece, slot)
    board.announce(ENTERS, seat)


def reveal_gioco(position: Position, seat: i64, slot: i64) -> None:
    """It stays where it is and works as before, but all know it."""
    giochi, player = position.board.clubs[seat].giochi, position.players[seat]
    gioco, piece = giochi[slot], player.laid[slot]
    assert gioco is not None
    giochi[slot] = Gioco(gioco.arrival, gioco.waits_through, gioco.tema, gioco.let_an_attack_pass, piece)
    player.show([piece], slot, True)
