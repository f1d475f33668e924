"""Whether a card's condition holds. Every test rests on open facts, so a bot can judge it from a view."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.effect import (
    ATTACKER_IS,
    BEHIND,
    GATE_OPEN,
    HAND_AT_MOST,
    OPPONENT_HAS,
    YOU_HAVE,
    Condition,
)


def holds(condition: Condition | None, board: Board, seat: i64, hand_size: i64) -> bool:
    """For any condition but a die, which the step that owns it rolls."""
    if condition is None:
        return True
    test = condition.test
    if test == YOU_HAVE:
        return count_in_play(board, seat, condition.trait) >= condition.number
    if test == OPPONENT_HAS:
        return count_in_play(board, 1 - seat, condition.trait) >= condition.number
    if test == BEHIND:
        return board.clubs[1 - seat].bambini - board.clubs[seat].bambini >= condition.number
    if test == GATE_OPEN:
        return board.clubs[seat].has_open_gate()
    if test == HAND_AT_MOST:
        return hand_size <= condition.number
    attack = board.attack
    if attack is None:
        return False
    piece = attack.attacker_piece if test == ATTACKER_IS else attack.target_piece
    return piece != EMPTY and board.cards.of(piece).has_trait(condition.trait)


def count_in_play(board: Board, seat: i64, trait: i64) -> i64:
    count = 0
    for animatore in board.clubs[seat].animatori:
        if animatore is not None and board.cards.of(animatore.piece).has_trait(trait):
            count += 1
    return count
