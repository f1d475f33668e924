"""Making a legal move, and running the game on to the next decision."""

from typing import Final

from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.abilities import advance_ability, choose
from ludoteca.games.oratorio.engine.attack import advance_attack, declare_attack, pay
from ludoteca.games.oratorio.engine.board import ACTION, CHOICE, OVER, PAYMENT, POMERIGGIO
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.club import Gioco
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import ON_ENTRY
from ludoteca.games.oratorio.engine.triggers import fire_gioco, trigger_card, use_card
from ludoteca.games.oratorio.engine.turn import call, end_turn

DECISION_LIMIT: Final = 300


def play(duel: Duel, move: int) -> None:
    board = duel.board
    seat, asking, attack = board.to_move, board.asking, board.attack
    board.decisions += 1
    board.asking = ACTION
    if asking == ACTION:
        _take_action(duel, seat, move)
    elif asking == CHOICE:
        choose(duel, move)
    elif asking == PAYMENT and attack is not None:
        pay(duel, attack, materiali.one(move - moves.PAY))
    elif move != moves.PASS:
        _play_card(duel, seat, move)
    _run_to_next_decision(duel)


def _run_to_next_decision(duel: Duel) -> None:
    board = duel.board
    while board.asking == ACTION and board.phase != OVER:
        attack = board.attack
        if board.tasks:
            advance_ability(duel)
            if not board.tasks:
                board.chain_steps = 0
        elif attack is not None:
            advance_attack(duel, attack)
        elif board.decisions >= DECISION_LIMIT:
            duel.log.number("turn_cut", board.active, DECISION_LIMIT)
            end_turn(duel)
        else:
            board.to_move = board.active
            return


def _take_action(duel: Duel, seat: int, move: int) -> None:
    if move == moves.NEXT:
        if duel.board.phase == POMERIGGIO:
            end_turn(duel)
        else:
            duel.board.phase += 1
    elif move >= moves.FIRST_CARD_MOVE:
        _play_card(duel, seat, move)
    elif move >= moves.FIRST_ATTACK:
        declare_attack(duel, moves.attacker_slot(move), moves.attack_target(move))
    elif move >= moves.ACTIVATE:
        fire_gioco(duel, seat, move - moves.ACTIVATE)
    else:
        call(duel, move == moves.CALL_PARI)


def _play_card(duel: Duel, seat: int, move: int) -> None:
    card = duel.board.cards.cards[moves.card_of(move)]
    if card.kind == GIOCO:
        _lay(duel, seat, card)
        return
    piece = duel.take_from_hand(seat, card.index)
    if card.kind == ANIMATORE:
        _deploy(duel, seat, piece, card)
    elif card.kind == MATERIALE:
        _stock(duel, seat, piece, card)
    elif card.kind == LUOGO:
        _build(duel, seat, piece, card)
    elif card.kind == TEMA:
        _attach(duel, seat, piece, moves.card_use(move))
    else:
        duel.board.clubs[seat].last_imprevisto_turn = duel.board.turn
        duel.log.card("reacted" if card.answers_attacks() else "played", seat, piece)
        use_card(duel, seat, piece, EMPTY)


def _deploy(duel: Duel, seat: int, piece: int, card: Card) -> None:
    animatore = duel.enter(seat, piece, card.bs)
    duel.log.animatore("deployed", animatore)
    trigger_card(duel.board, ON_ENTRY, seat, piece, animatore.ref)


def _stock(duel: Duel, seat: int, piece: int, card: Card) -> None:
    club = duel.board.clubs[seat]
    club.magazzino.append(piece)
    club.ready += materiali.one(card.type)
    duel.board.stocked += 1
    duel.log.card("stocked", seat, piece)


def _build(duel: Duel, seat: int, piece: int, card: Card) -> None:
    """The new Luogo replaces the old, which goes to the Scarti (O18, OR13)."""
    luoghi = duel.board.clubs[seat].luoghi
    replaced = luoghi[card.type]
    luoghi[card.type] = piece
    duel.board.places_built |= 1 << card.type
    duel.log.card("built", seat, piece)
    if replaced != EMPTY:
        duel.discard(replaced)
        duel.log.card("replaced", seat, replaced)
    trigger_card(duel.board, ON_ENTRY, seat, piece, EMPTY)


def _lay(duel: Duel, seat: int, card: Card) -> None:
    board, holding = duel.board, duel.holdings[seat]
    piece = holding.copy_to_use(card.index, seat)
    slot = board.clubs[seat].free_gioco_slot()
    holding.lay(piece, slot, board.cards)
    board.clubs[seat].giochi[slot] = Gioco(board.next_arrival(), board.turn, EMPTY)
    duel.log.laid(seat, piece, slot)


def _attach(duel: Duel, seat: int, tema: int, slot: int) -> None:
    """The Gioco then waits for the next turn again (O19)."""
    giochi = duel.board.clubs[seat].giochi
    gioco = giochi[slot]
    assert gioco is not None
    giochi[slot] = Gioco(gioco.arrival, duel.board.turn, tema, gioco.let_an_attack_pass)
    duel.log.themed(seat, tema, slot)
