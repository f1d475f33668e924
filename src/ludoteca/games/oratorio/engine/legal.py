"""The legal moves of the seat to move."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.abilities import choice_options
from ludoteca.games.oratorio.engine.board import (
    ACTION,
    ANIMATORI,
    BAMBINI,
    PAYMENT,
    POMERIGGIO,
    REACTION,
    SORTEGGIO,
    Board,
)
from ludoteca.games.oratorio.engine.cards import (
    ANIMATORE,
    EMPTY,
    GIOCO,
    IMPREVISTO,
    LUOGO,
    MATERIALE,
    TEMA,
    Card,
)
from ludoteca.games.oratorio.engine.club import ANIMATORE_SLOTS, GATE, Club, Gioco
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.modifiers import attack_costs, has_plain_costs
from ludoteca.games.oratorio.engine.position import Position

MATERIALI_A_TURN: Final = 2


def legal_moves(position: Position) -> list[int]:
    board = position.board
    if board.asking == ACTION:
        return _actions(position)
    if board.asking == REACTION:
        return _reazioni(position)
    if board.asking == PAYMENT:
        return _payments(board)
    return choice_options(position)


def _actions(position: Position) -> list[int]:
    board = position.board
    legal: list[int] = []
    if board.phase == ANIMATORI:
        if board.clubs[board.active].free_animatore_slot() != EMPTY:
            _add_cards_of_kind(legal, position, ANIMATORE)
    elif board.phase == BAMBINI:
        if board.stocked < MATERIALI_A_TURN:
            _add_cards_of_kind(legal, position, MATERIALE)
    elif board.phase == POMERIGGIO:
        _add_afternoon_cards(legal, position)
        _add_activations(legal, position)
        _add_attacks(legal, position)
    else:
        return [moves.CALL_PARI, moves.CALL_DISPARI] if board.phase == SORTEGGIO else legal
    legal.append(moves.NEXT)
    return legal


def _add_cards_of_kind(legal: list[int], position: Position, kind: i64) -> None:
    kinds = position.board.cards.kinds
    previous: i64 = EMPTY
    for piece in position.players[position.board.active].hand:
        card = piece >> 1
        if card != previous and kinds[card] == kind:
            legal.append(moves.play_card(card))
        previous = card


def _add_afternoon_cards(legal: list[int], position: Position) -> None:
    board, seat = position.board, position.board.active
    kinds = board.cards.kinds
    previous: i64 = EMPTY
    for piece in position.players[seat].hand:
        card = piece >> 1
        if card == previous or kinds[card] in (ANIMATORE, MATERIALE):
            continue
        previous = card
        if kinds[card] == TEMA:
            for slot, gioco in enumerate(board.clubs[seat].giochi):
                if _takes_a_tema(gioco, board.turn):
                    legal.append(moves.play_card(card, slot))
        elif _suits_the_afternoon(position, board.cards.of(piece)):
            legal.append(moves.play_card(card))


def _takes_a_tema(gioco: Gioco | None, turn: i64) -> bool:
    """One Tema, on a Gioco that has been in play for a turn (O19, OR11)."""
    return gioco is not None and gioco.tema == EMPTY and turn > gioco.waits_through


def _suits_the_afternoon(position: Position, card: Card) -> bool:
    board, seat = position.board, position.board.active
    if card.kind == LUOGO:
        return (board.places_built >> card.type) & 1 == 0
    if card.kind == GIOCO:
        return board.clubs[seat].free_gioco_slot() != EMPTY
    if card.kind == IMPREVISTO:
        unspent = board.clubs[seat].last_imprevisto_turn != board.turn
        return unspent and not card.answers_attacks() and _condition_holds(position, seat, card, 1)
    return False


def _condition_holds(position: Position, seat: i64, card: Card, leaving_hand: i64) -> bool:
    """OR10 and OR16. A card that is being played no longer counts as in the hand."""
    return holds(card.abilities[0].condition, position.board, seat, position.hand_size(seat) - leaving_hand)


def _add_activations(legal: list[int], position: Position) -> None:
    board, seat = position.board, position.board.active
    for slot, gioco in enumerate(board.clubs[seat].giochi):
        if gioco is not None and board.turn > gioco.waits_through:
            card = board.cards.of(position.players[seat].laid[slot])
            if not card.answers_attacks() and _condition_holds(position, seat, card, 0):
                legal.append(moves.ACTIVATE + slot)


def _add_attacks(legal: list[int], position: Position) -> None:
    board, seat = position.board, position.board.active
    if board.turn == 1 and not board.rules.first_turn_attack:
        return
    hand_size, defender = position.hand_size(seat), board.clubs[1 - seat]
    for attacker in board.clubs[seat].animatori:
        if attacker is not None and attacker.is_fit_to_attack(board.turn):  # noqa: SIM102 (two rules)
            if can_pay_for(board.cards.of(attacker.piece), board, seat, hand_size):
                _add_targets(legal, attacker.slot(), defender)


def can_pay_for(attacker: Card, board: Board, seat: i64, hand_size: i64) -> bool:
    ready = board.clubs[seat].ready
    if has_plain_costs(board, seat):
        return materiali.can_pay(ready, attacker.cost)
    return any(materiali.can_pay(ready, cost) for cost in attack_costs(attacker, board, seat, hand_size))


def _add_targets(legal: list[int], slot: i64, defender: Club) -> None:
    """While the defender has an Animatore, the gate is shut (O15)."""
    if defender.has_open_gate():
        legal.append(moves.attack(slot, GATE))
    for target in range(ANIMATORE_SLOTS):
        if defender.is_taken(target):
            legal.append(moves.attack(slot, target))


def _reazioni(position: Position) -> list[int]:
    seat = position.board.to_move
    legal: list[int] = []
    for piece in position.players[seat].hand:
        card = position.board.cards.of(piece)
        if card.is_reazione() and _condition_holds(position, seat, card, 1):
            move = moves.play_card(card.index)
            if move not in legal:
                legal.append(move)
    legal.append(moves.PASS)
    return legal


def _payments(board: Board) -> list[int]:
    attack = board.attack
    assert attack is not None
    in_some_way: i64 = 0
    for way in attack.ways_to_pay:
        in_some_way |= way
    return [moves.PAY + kind for kind in materiali.types_in(in_some_way)]
