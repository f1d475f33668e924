"""The one mechanism by which Luoghi, Temi and Animatori in play change amounts and costs."""

from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY, Card
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import (
    ATTACK,
    COST,
    EVERYTHING,
    SHIELD,
    Modifier,
    Step,
)


def in_force(board: Board, seat: int, hand_size: int, tema: int = EMPTY) -> list[Modifier]:
    """A card helps only its own club (OR13), and a Tema only its own Gioco."""
    club = board.clubs[seat]
    found: list[Modifier] = []
    for animatore in club.animatori:
        if animatore is not None:
            _gather(found, animatore.piece, board, seat, hand_size)
    for luogo in club.luoghi:
        _gather(found, luogo, board, seat, hand_size)
    _gather(found, tema, board, seat, hand_size)
    return found


def _gather(found: list[Modifier], piece: int, board: Board, seat: int, hand_size: int) -> None:
    if piece != EMPTY:
        for modifier in board.cards.of(piece).modifiers:
            if holds(modifier.condition, board, seat, hand_size):
                found.append(modifier)


def step_amount(step: Step, amount: int, modifiers: list[Modifier]) -> int:
    """Additions come before doubling (OR13)."""
    if not step.helps:
        return amount
    times = 1
    for modifier in modifiers:
        if modifier.subject == EVERYTHING:
            amount += modifier.plus * step.verb.unit.scale
            times *= modifier.times
        elif modifier.verb is step.verb:
            amount += modifier.plus
            times *= modifier.times
    return amount * times


def attack_damage(amount: int, attacker: Card, modifiers: list[Modifier]) -> int:
    return _modified(amount, ATTACK, attacker, modifiers)


def shield(target: Card, modifiers: list[Modifier]) -> int:
    return _modified(0, SHIELD, target, modifiers)


def _modified(amount: int, subject: int, animatore: Card, modifiers: list[Modifier]) -> int:
    times = 1
    for modifier in modifiers:
        if modifier.subject == subject and animatore.has_trait(modifier.scope):
            amount += modifier.plus
            times *= modifier.times
    return amount * times


def has_plain_costs(board: Board, seat: int) -> bool:
    """The common case, which spares listing the modifiers at every decision."""
    club = board.clubs[seat]
    for animatore in club.animatori:
        if animatore is not None and board.cards.of(animatore.piece).changes_costs:
            return False
    for luogo in club.luoghi:
        if luogo != EMPTY and board.cards.of(luogo).changes_costs:
            return False
    return club.cost_change == 0


def attack_costs(attacker: Card, board: Board, seat: int, hand_size: int) -> list[int]:
    """What the attack costs now. More than one, where the payer picks what a discount takes off."""
    if has_plain_costs(board, seat):
        return [attacker.cost]
    change = board.clubs[seat].cost_change
    costs = [attacker.cost + max(0, change) * materiali.one(materiali.QUALSIASI)]
    for modifier in in_force(board, seat, hand_size):
        if modifier.subject == COST:
            for _ in range(-modifier.plus):
                costs = materiali.discounted(costs, modifier.scope)
    for _ in range(-change):
        costs = materiali.discounted(costs, materiali.ALL_TYPES)
    cheapest = min([materiali.total(cost) for cost in costs])
    return [cost for cost in costs if materiali.total(cost) == cheapest]
