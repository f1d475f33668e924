"""The team's chance at the start of a round, judged from what the threats ask and the cards can give."""

import math

from ludoteca.core.network import Network
from ludoteca.games.barndomen.engine.board import HAND, OVER, SEATS
from ludoteca.games.barndomen.engine.cards import CATEGORIES, TYPES
from ludoteca.games.barndomen.engine.position import Position


class Judge:
    def __init__(self, network: Network) -> None:
        self._network = network

    def chance(self, position: Position) -> float:
        board = position.board
        if board.phase == OVER:
            return 1.0 if board.ending == "safe" else 0.0
        return 0.0 if position.is_hopeless() else self._network.chance(facts(position))


def facts(position: Position) -> list[float]:
    """The network's inputs. None depends on a card's name or a pile's order, and all suit any set's scale."""
    board = position.board
    left, missing = len(position.threat_pile), board.missing_in_all()
    spare = left - missing
    detours = _detours(position)
    held = [_values(position, player.hand) for player in position.players]
    in_hands = [held[0][category] + held[1][category] + held[2][category] for category in range(CATEGORIES)]
    costs = _mean_costs(position)
    income = _income(position)
    relief = _bonuses_to_come(position)

    cost = max(1.0, costs[0] + costs[1] + costs[2])
    # Luck evens out over many threats, so margins count against the root of their number.
    scale = cost * math.sqrt(left)
    margins = [
        (in_hands[at] + income[at] * (left + detours - 1) + relief[at] - costs[at] * (missing + detours))
        / scale
        for at in range(CATEGORIES)
    ]
    at_hand = [min(2.0, (in_hands[at] - costs[at]) / cost) for at in range(CATEGORIES)]
    margins.sort()
    at_hand.sort()
    found = [_soft(margin) for margin in margins] + at_hand
    found += [_soft((values[0] + values[1] + values[2]) / cost) for values in held]
    found += [_soft(float(len(player.hand) - len(player.known)) / HAND) for player in position.players]
    found += [
        _soft(margins[0] + margins[1] + margins[2]),
        _soft((relief[0] + relief[1] + relief[2]) / scale),
        _soft((income[0] + income[1] + income[2]) / cost),
        _soft(cost / 7.0),
        _soft(_cost_spread(position, cost)),
        spare / left,
        _soft(spare / math.sqrt(left)),
        1.0 / (1 + spare),
        1.0 / left,
        1.0 / missing,
        _soft(missing / 8.0),
        _soft(detours / 2.0),
        _soft(_unwanted(position) / (1.0 + spare)),
        1.0 if board.threat_discard else 0.0,
        1.0 if board.refill else 0.0,
    ]
    return found


def _soft(amount: float) -> float:
    """Nearly the amount itself while it is small, and never past 6."""
    return amount / (1.0 + abs(amount) / 6.0)


def _values(position: Position, cards: list[int]) -> list[int]:
    totals = [0] * CATEGORIES
    for card in cards:
        position.board.cards.resources[card].add_to(totals)
    return totals


def _mean_costs(position: Position) -> list[float]:
    """The mean cost of the threats in the pile, less the bonuses."""
    board = position.board
    costs: list[float] = []
    for category, bonus in enumerate(board.bonus):
        total = 0
        for card in position.threat_pile:
            total += max(0, board.cards.threats[card].needs[category] - bonus)
        costs.append(total / len(position.threat_pile))
    return costs


def _cost_spread(position: Position, mean: float) -> float:
    """The more the threats differ, the more is saved by letting the dear ones pass."""
    board = position.board
    apart = 0.0
    for card in position.threat_pile:
        cost = 0
        for category, amount in enumerate(board.cards.threats[card].needs):
            cost += max(0, amount - board.bonus[category])
        apart += abs(cost - mean)
    return 4.0 * apart / (mean * len(position.threat_pile))


def _income(position: Position) -> list[float]:
    """What the team draws in a round: from the pile while it lasts, and then from the discard."""
    pile, discard = position.resource_pile, position.board.resource_discard
    draws = max(1, SEATS * (len(position.threat_pile) - 1))
    from_pile = min(1.0, len(pile) / draws)
    in_pile, in_set = _values(position, pile), _values(position, discard)
    for player in position.players:
        for card in player.hand:
            position.board.cards.resources[card].add_to(in_set)
    others = len(position.board.cards.resource_deck) - len(pile)
    return [
        SEATS
        * (from_pile * in_pile[at] / max(1, len(pile)) + (1.0 - from_pile) * in_set[at] / max(1, others))
        for at in range(CATEGORIES)
    ]


def _bonuses_to_come(position: Position) -> list[float]:
    """The nearer a child is to safety, the more threats its bonus will help against."""
    board = position.board
    missing = board.missing_in_all()
    relief = [0.0] * CATEGORIES
    for child in board.children:
        if not child.is_safe():
            card = board.cards.children[child.card]
            # It waits for its own threats, and for about half of those of each child that is no further off.
            wait = 1.5 * child.missing_in_all
            for other in board.children:
                if other is not child and other.missing_in_all <= child.missing_in_all:
                    wait += 0.5 * other.missing_in_all
            relief[card.bonus_category] += 0.8 * card.bonus_amount * max(0.0, missing - wait)
    return relief


def _surplus_by_type(position: Position) -> list[int]:
    board = position.board
    surplus = [0] * TYPES
    for card in position.threat_pile:
        threat_type = board.cards.threats[card].type
        surplus[threat_type] = surplus[threat_type] + 1
    for child in board.children:
        for threat_type, count in enumerate(child.missing):
            surplus[threat_type] = surplus[threat_type] - count
    return surplus


def _detours(position: Position) -> int:
    """The threats that can only be had back from the discard, by beating one that no child needs (B13)."""
    return sum([max(0, -count) for count in _surplus_by_type(position)])


def _unwanted(position: Position) -> int:
    """The largest surplus of one type. Spare threats all of one type leave little to choose from."""
    return max(_surplus_by_type(position))
