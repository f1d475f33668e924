"""Making a legal move, and running the game on to the next decision."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.abilities import advance_ability, choose
from ludoteca.games.oratorio.engine.attack import advance_attack, declare_attack, pay
from ludoteca.games.oratorio.engine.board import ACTION, CHOICE, OVER, PAYMENT, POMERIGGIO
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.effect import ON_ENTRY
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import fire_gioco, trigger_card, use_card
from ludoteca.games.oratorio.engine.turn import call, end_turn

DECISION_LIMIT: Final = 300


def play(position: Position, move: i64) -> None:
    board = position.board
    seat, asking, attack = board.to_move, board.asking, board.attack
    board.decisions += 1
    board.asking = ACTION
    if asking == ACTION:
        _take_action(position, seat, move)
    elif asking == CHOICE:
        choose(position, move)
    elif asking == PAYMENT and attack is not None:
        pay(position, attack, materiali.one(move - moves.PAY))
    elif move != moves.PASS:
        _play_card(position, seat, move)
    _run_to_next_decision(position)


def _run_to_next_decision(position: Position) -> None:
    board = position.board
    while board.asking == ACTION and board.phase != OVER:
        attack = board.attack
        if board.tasks:
            advance_ability(position)
            if not board.tasks:
                board.chain_steps = 0
        elif attack is not None:
            advance_attack(position, attack)
        elif board.decisions >= DECISION_LIMIT:
            position.log.number("turn_cut", board.active, DECISION_LIMIT)
            end_turn(position)
        else:
            board.to_move = board.active
            return


def _take_action(position: Position, seat: i64, move: i64) -> None:
    if move == moves.NEXT:
        if position.board.phase == POMERIGGIO:
            end_turn(position)
        else:
            position.board.phase += 1
    elif move >= moves.FIRST_CARD_MOVE:
        _play_card(position, seat, move)
    elif move >= moves.FIRST_ATTACK:
        declare_attack(position, moves.attacker_slot(move), moves.attack_target(move))
    elif move >= moves.ACTIVATE:
        fire_gioco(position, seat, move - moves.ACTIVATE)
    else:
        call(position, move == moves.CALL_PARI)


def _play_card(position: Position, seat: i64, move: i64) -> None:
    card = position.board.cards.cards[moves.card_of(move)]
    if card.kind == GIOCO:
        _lay(position, seat, card)
        return
    piece = position.take_from_hand(seat, card.index)
    if card.kind == ANIMATORE:
        _deploy(position, seat, piece, card)
    elif card.kind == MATERIALE:
        _stock(position, seat, piece, card)
    elif card.kind == LUOGO:
        _build(position, seat, piece, card)
    elif card.kind == TEMA:
        _attach(position, seat, piece, moves.card_use(move))
    else:
        position.board.clubs[seat].last_imprevisto_turn = position.board.turn
        position.log.card("reacted" if card.answers_attacks() else "played", seat, piece)
        use_card(position, seat, piece, EMPTY)


def _deploy(position: Position, seat: i64, piece: i64, card: Card) -> None:
    animatore = position.enter(seat, piece, card.bs)
    position.log.animatore("deployed", animatore)
    trigger_card(position.board, ON_ENTRY, seat, piece, animatore.ref)


def _stock(position: Position, seat: i64, piece: i64, card: Card) -> None:
    club = position.board.clubs[seat]
    club.magazzino.append(piece)
    club.ready += materiali.one(card.type)
    position.board.stocked += 1
    position.log.card("stocked", seat, piece)


def _build(position: Position, seat: i64, piece: i64, card: Card) -> None:
    """The new Luogo replaces the old, which goes to the Scarti (O18, OR13)."""
    replaced = position.board.clubs[seat].luoghi[card.type]
    position.build(seat, piece)
    position.board.places_built |= 1 << card.type
    position.log.card("built", seat, piece)
    if replaced != EMPTY:
        position.discard(replaced)
        position.log.card("replaced", seat, replaced)
    trigger_card(position.board, ON_ENTRY, seat, piece, EMPTY)


def _lay(position: Position, seat: i64, card: Card) -> None:
    board, player = position.board, position.players[seat]
    piece = player.copy_to_use(card.index, seat)
    slot = board.clubs[seat].free_gioco_slot()
    player.lay(piece, slot, board.cards)
    board.clubs[seat].giochi[slot] = Gioco(board.next_arrival(), board.turn, EMPTY)
    position.log.laid(seat, piece, slot)


def _attach(position: Position, seat: i64, tema: i64, slot: i64) -> None:
    """The Gioco then waits for the next turn again (O19)."""
    giochi = position.board.clubs[seat].giochi
    gioco = giochi[slot]
    assert gioco is not None
    giochi[slot] = Gioco(gioco.arrival, position.board.turn, tema, gioco.let_an_attack_pass)
    position.log.themed(seat, tema, slot)
