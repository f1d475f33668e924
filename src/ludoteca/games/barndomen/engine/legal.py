"""The moves that the seat to move may make."""

from mypy_extensions import i64

from ludoteca.core.hands import place_in
from ludoteca.games.barndomen.engine.board import PLACE, PLAY, SEATS, SHOW, SWAP, Board
from ludoteca.games.barndomen.engine.cards import ABSTAIN, DONE, FIRST_SHOW, KEEP, NO_CARD, OPEN
from ludoteca.games.barndomen.engine.position import Player, Position


def legal_moves(position: Position) -> list[int]:
    board = position.board
    moves: list[int] = []
    if board.phase == SHOW:
        _add_a_move_a_card(moves, FIRST_SHOW, position.players[board.mover].hand)
    elif board.phase == PLAY:
        moves.append(DONE)
        if _may_play_open(position.players[board.mover]):
            moves.append(OPEN)
        _add_a_move_a_card(moves, board.cards.first_hide, position.players[board.mover].hand)
    elif board.phase == PLACE:
        _add_abstention(moves, board)
        children = [child.card for child in board.children_who_need(board.threat)]
        _add_a_move_a_card(moves, board.cards.first_place, children)
    elif board.phase == SWAP:
        moves.append(KEEP)
        _add_abstention(moves, board)
        _add_a_move_a_card(moves, board.cards.first_swap, sorted(board.threat_discard))
    return moves


def is_legal(position: Position, move: i64) -> bool:
    """The same as `move in legal_moves(position)`, without making the list for the common moves."""
    board = position.board
    if board.phase == SHOW:
        return place_in(position.players[board.mover].hand, move - FIRST_SHOW) >= 0
    if board.phase == PLAY:
        if move == OPEN:
            return _may_play_open(position.players[board.mover])
        return (
            move == DONE or place_in(position.players[board.mover].hand, move - board.cards.first_hide) >= 0
        )
    return move in legal_moves(position)


def _may_play_open(player: Player) -> bool:
    return player.open != NO_CARD and not player.open_played


def _add_abstention(moves: list[int], board: Board) -> None:
    """BR8: a seat may abstain, unless it is last and no one has voted."""
    if len(board.votes) < SEATS - 1 or any(vote != ABSTAIN for vote in board.votes):
        moves.append(ABSTAIN)


def _add_a_move_a_card(moves: list[int], first_move: i64, sorted_cards: list[i64]) -> None:
    """Copies of a card share one move."""
    previous: i64 = NO_CARD
    for card in sorted_cards:
        if card != previous:
            moves.append(first_move + card)
            previous = card
