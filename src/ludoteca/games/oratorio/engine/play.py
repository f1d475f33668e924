"""Making a legal move, and running the game on to the next decision."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali, moves, placing
from ludoteca.games.oratorio.engine.abilities import advance_ability, choose
from ludoteca.games.oratorio.engine.attack import advance_attack, declare_attack, pay
from ludoteca.games.oratorio.engine.board import ACTION, CHOICE, OVER, PAYMENT, POMERIGGIO
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.legal import holder_of
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import fire_gioco, note_played, trigger_card, use_card
from ludoteca.games.oratorio.engine.turn import call, close_turn, end_turn
from ludoteca.games.oratorio.engine.upkeep import settle_bs
from ludoteca.games.oratorio.engine.watchers import answer_next_occurrence, next_urgent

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
        if (board.cards.subjects >> fx.MORE_BS) & 1:
            settle_bs(position)
        if board.occurrences and next_urgent(board) != EMPTY:
            answer_next_occurrence(position)
        elif board.tasks:
            advance_ability(position)
            if not (board.tasks or board.occurrences):
                board.chain_steps = 0
        elif board.occurrences:
            answer_next_occurrence(position)
            if not (board.tasks or board.occurrences):
                board.chain_steps = 0
        elif attack is not None:
            advance_attack(position, attack)
        elif board.is_closing:
            end_turn(position)
        elif board.decisions >= DECISION_LIMIT:
            position.log.number("turn_cut", board.active, DECISION_LIMIT)
            close_turn(position)
        else:
            board.to_move = board.active
            return


def _take_action(position: Position, seat: i64, move: i64) -> None:
    if move == moves.NEXT:
        if position.board.phase == POMERIGGIO:
            close_turn(position)
        else:
            position.board.phase += 1
    elif move >= position.board.cards.first_extra_move:
        user = holder_of(move, position.board)
        assert user is not None
        position.board.tasks.append(user)
    elif move >= moves.FIRST_CARD_MOVE:
        _play_card(position, seat, move)
    elif move >= moves.FIRST_ATTACK:
        declare_attack(position, moves.attacker_slot(move), moves.attack_target(move))
    elif move >= moves.ACTIVATE:
        fired = fire_gioco(position, seat, move - moves.ACTIVATE)
        trigger_card(position.board, fx.TO_PLAY, seat, fired.piece, EMPTY)
    else:
        call(position, move == moves.CALL_PARI)


def _play_card(position: Position, seat: i64, move: i64) -> None:
    board = position.board
    card = board.cards.cards[moves.card_of(move)]
    if card.kind == GIOCO:
        _lay(position, seat, card)
        return
    piece = position.take_from_hand(seat, card.index)
    ref: i64 = EMPTY
    if card.kind == ANIMATORE:
        ref = placing.deploy(position, seat, piece)
    elif card.kind == MATERIALE:
        board.stocked += 1
        placing.stock(position, seat, piece)
    elif card.kind == LUOGO:
        board.places_built |= 1 << card.type
        placing.build(position, seat, piece)
    elif card.kind == TEMA:
        _attach(position, seat, piece, moves.card_use(move))
    else:
        board.clubs[seat].last_imprevisto_turn = board.turn
        board.imprevisti += int(seat == board.active)
        position.log.card("reacted" if card.answers_attacks() else "played", seat, piece)
        use_card(position, seat, piece, EMPTY)
    if board.cards.is_extended:
        note_played(board, fx.IS_PLAYED, seat, piece, ref)
        # Last on the stack, so the price is paid before the card does anything.
        trigger_card(board, fx.TO_PLAY, seat, piece, ref)


def _lay(position: Position, seat: i64, card: Card) -> None:
    board, player = position.board, position.players[seat]
    piece = player.copy_to_use(card.index, seat)
    slot = board.clubs[seat].free_gioco_slot()
    player.lay(piece, slot, board.cards)
    placing.lay(position, seat, piece, slot)
    note_played(board, fx.IS_PLAYED, seat, EMPTY, EMPTY)


def _attach(position: Position, seat: i64, tema: i64, slot: i64) -> None:
    """The Gioco then waits for the next turn again (O19)."""
    giochi = position.board.clubs[seat].giochi
    gioco = giochi[slot]
    assert gioco is not None
    giochi[slot] = Gioco(gioco.arrival, position.board.turn, tema, gioco.let_an_attack_pass, gioco.face)
    position.log.themed(seat, tema, slot)
    position.board.announce(fx.ENTERS, seat, tema)
    trigger_card(position.board, fx.ON_ENTRY, seat, tema, EMPTY)
