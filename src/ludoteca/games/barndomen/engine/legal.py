"""The moves that the seat to move may make."""

from ludoteca.games.barndomen.engine.board import PLACE, PLAY, SEATS, SHOW, SWAP, Board
from ludoteca.games.barndomen.engine.cards import ABSTAIN, DONE, FIRST_SHOW, KEEP, NO_CARD, OPEN
from ludoteca.games.barndomen.engine.position import Player, Position


def legal_moves(position: Position) -> list[int]:
    board = position.board
    if board.phase == SHOW:
        return _one_move_a_card([], FIRST_SHOW, position.players[board.mover].hand)
    if board.phase == PLAY:
        player = position.players[board.mover]
        moves = [DONE, OPEN] if _may_play_open(player) else [DONE]
        return _one_move_a_card(moves, board.box.first_hide, player.hand)
    if board.phase == PLACE:
        children = [child.card for child in board.children_who_need(board.threat)]
        return _one_move_a_card([ABSTAIN] if _may_abstain(board) else [], board.box.first_place, children)
    if board.phase == SWAP:
        moves = [KEEP, ABSTAIN] if _may_abstain(board) else [KEEP]
        return _one_move_a_card(moves, board.box.first_swap, sorted(board.threat_discard))
    return []


def is_legal(position: Position, move: int) -> bool:
    """The same as `move in legal_moves(position)`, without making the list for the common moves."""
    board = position.board
    if board.phase == SHOW:
        return _holds(position.players[board.mover], move - FIRST_SHOW)
    if board.phase == PLAY:
        player = position.players[board.mover]
        if move == OPEN:
            return _may_play_open(player)
        return move == DONE or _holds(player, move - board.box.first_hide)
    return move in legal_moves(position)


def _holds(player: Player, card: int) -> bool:
    return any(held == card for held in player.hand)


def _may_play_open(player: Player) -> bool:
    return player.open != NO_CARD and not player.open_played


def _may_abstain(board: Board) -> bool:
    """BR8: a seat may abstain, unless it is last and no one has voted."""
    return len(board.votes) < SEATS - 1 or any(vote != ABSTAIN for vote in board.votes)


def _one_move_a_card(moves: list[int], first_move: int, sorted_cards: list[int]) -> list[int]:
    """Copies of a card share one move."""
    previous = NO_CARD
    for card in sorted_cards:
        if card != previous:
            moves.append(first_move + card)
            previous = card
    return moves
