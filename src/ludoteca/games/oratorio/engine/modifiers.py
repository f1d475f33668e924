"""The one mechanism by which Luoghi, Temi and Animatori in play change amounts and costs."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY, Card
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import (
    ATTACK,
    COST,
    EVERYTHING,
    ONE_VERB,
    SHIELD,
    Modifier,
    Step,
)

# What `in_force` can be asked for, as bits of subjects.
FOR_STEPS: Final = 1 << ONE_VERB | 1 << EVERYTHING
FOR_ATTACKS: Final = 1 << ATTACK
FOR_SHIELDS: Final = 1 << SHIELD
FOR_COSTS: Final = 1 << COST

_NONE: Final[list[Modifier]] = []


def in_force(subjects: i64, board: Board, seat: i64, hand_size: i64, tema: i64 = EMPTY) -> list[Modifier]:
    """A card helps only its own club (OR13), and a Tema only its own Gioco. Only read the result."""
    club = board.clubs[seat]
    if club.subjects & subjects == 0 and tema == EMPTY:
        return _NONE
    found: list[Modifier] = []
    for animatore in club.animatori:
        if animatore is not None:
            _gather(found, subjects, animatore.piece, board, seat, hand_size)
    for luogo in club.luoghi:
        _gather(found, subjects, luogo, board, seat, hand_size)
    _gather(found, subjects, tema, board, seat, hand_size)
    return found


def _gather(
    found: list[Modifier], subjects: i64, piece: i64, board: Board, seat: i64, hand_size: i64
) -> None:
    if piece != EMPTY:
        for modifier in board.cards.of(piece).modifiers:
            if (subjects >> modifier.subject) & 1 and holds(modifier.condition, board, seat, hand_size):
                found.append(modifier)


def step_amount(step: Step, amount: int, board: Board, seat: i64, hand_size: i64, tema: i64) -> int:
    """Additions come before doubling (OR13)."""
    if not step.helps:
        return amount
    times = 1
    for modifier in in_force(FOR_STEPS, board, seat, hand_size, tema):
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


def _modified(amount: int, subject: i64, animatore: Card, modifiers: list[Modifier]) -> int:
    times = 1
    for modifier in modifiers:
        if modifier.subject == subject and animatore.has_trait(modifier.scope):
            amount += modifier.plus
            times *= modifier.times
    return amount * times


def has_plain_costs(board: Board, seat: i64) -> bool:
    """The common case, which spares listing the modifiers at every decision."""
    club = board.clubs[seat]
    return club.subjects & FOR_COSTS == 0 and club.cost_change == 0


def attack_costs(attacker: Card, board: Board, seat: i64, hand_size: i64) -> list[i64]:
    """What the attack costs now. More than one, where the payer picks what a discount takes off."""
    if has_plain_costs(board, seat):
        return [attacker.cost]
    change = board.clubs[seat].cost_change
    costs = [attacker.cost + max(0, change) * materiali.one(materiali.QUALSIASI)]
    for modifier in in_force(FOR_COSTS, board, seat, hand_size):
        for _ in range(-modifier.plus):
            costs = materiali.discounted(costs, modifier.scope)
    for _ in range(-change):
        costs = materiali.discounted(costs, materiali.ALL_TYPES)
    cheapest = min([materiali.total(cost) for cost in costs])
    return [cost for cost in costs if materiali.total(cost) == cheapest]
