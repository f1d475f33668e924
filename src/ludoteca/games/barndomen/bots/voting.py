"""How the bots vote when no person is there to decide."""

from ludoteca.games.barndomen.engine.board import PLACE, Board
from ludoteca.games.barndomen.engine.cards import TYPES
from ludoteca.games.barndomen.engine.view import BarndomenView


def best_vote(view: BarndomenView) -> int:
    board = view.board
    if board.phase == PLACE:
        return board.cards.first_place + _nearest_to_safety(board)
    return board.cards.first_swap + _best_to_bring_back(board)


def _nearest_to_safety(board: Board) -> int:
    """The sooner one child is safe, the longer its bonus helps."""
    in_need = board.children_who_need(board.threat)
    return min([(child.missing_in_all, child.card) for child in in_need])[1]


def _best_to_bring_back(board: Board) -> int:
    """The cheapest threat, from a type that the pile is short of if there is one."""
    threats = board.cards.threats
    surplus = [0] * TYPES
    for card in board.cards.threat_deck:
        surplus[threats[card].type] += 1
    for card in board.threat_discard + board.set_aside:
        surplus[threats[card].type] -= 1
    # Threats under a child count on both sides, so the printed needs can stand for the missing ones.
    for child in board.children:
        for threat_type, needed in enumerate(board.cards.children[child.card].needs):
            surplus[threat_type] -= needed
    bonus = board.bonus
    ranked = []
    for card in board.threat_discard:
        cost = sum(max(0, amount - bonus[category]) for category, amount in enumerate(threats[card].needs))
        ranked.append((surplus[threats[card].type] >= 0, cost, card))
    return min(ranked)[2]
