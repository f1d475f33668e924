"""Notes for the log on which cards changed a number. They are worked out only while events are on.

Every modifier comes from a card that both players have seen, so a note holds no secret.
"""

from mypy_extensions import i64

from ludoteca.core.events import Json
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.conditions import scaled
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.modifiers import (
    FOR_ATTACKS,
    FOR_COSTS,
    FOR_DEFENCE,
    FOR_STEPS,
    Bonus,
    in_force,
    is_among,
)
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import NO_AMOUNT


def note_strike(position: Position, attack: Attack, printed: int, damage: int) -> None:
    """In the order of the sum. What abilities did to this attack is in it too, with no card."""
    board, sizes, seat = position.board, position.sizes(), position.board.active
    attacker, target = board.find(attack.attacker), board.find(attack.target)
    assert attacker is not None
    if max(-attack.boost, attack.reduction) > fx.UNBOUNDED // 2 and damage <= 0:
        return  # It was prevented, whatever its size.
    bonuses = in_force(FOR_ATTACKS, board, seat, sizes)
    changes = _change(None, attack.boost, 1) + _changes(
        position, _on(position, attacker, fx.ATTACK, bonuses), 1
    )
    changes += _change(None, 0, 1 << int(attack.doublings))
    if not is_among(fx.PIERCE, attacker, bonuses, board):
        defences = in_force(FOR_DEFENCE, board, 1 - seat, sizes)
        shield = fx.GATE_SHIELD if target is None else fx.SHIELD
        changes += _changes(position, _on(position, target, shield, defences), -1)
        if target is not None:
            for bonus in _on(position, target, fx.HALF_DAMAGE, defences)[:1]:
                changes += _change(_id(position, bonus), 0, 0.5)
            for bonus in _on(position, target, fx.IMMUNE, defences)[:1]:
                changes += _change(_id(position, bonus), 0, 0)
        changes += _change(None, -attack.reduction, 0.5 ** int(attack.halvings))
    position.log.note_bonuses("damage", printed, max(0, damage), changes)


def note_step(position: Position, task: Task, step: Step, number: int) -> None:
    """`number` is as for `step_amount`."""
    board, sizes = position.board, position.sizes()
    written = scaled(step.amount, number, board, sizes, task)
    changes: list[Json] = []
    if task.amount != written and step.verb.unit is not NO_AMOUNT:
        for bonus in in_force(FOR_STEPS, board, task.seat, sizes, task.tema):
            if bonus.modifier.subject == fx.EVERYTHING:
                changes += _changes(position, [bonus], step.verb.unit.scale)
            elif bonus.modifier.verb is step.verb:
                changes += _changes(position, [bonus], 1)
    position.log.note_bonuses("amount", written, task.amount, sorted(changes, key=_multiplies))


def note_cost(position: Position, attacker: Animatore, cost: i64) -> None:
    board, seat = position.board, attacker.seat()
    printed = board.cards.of(attacker.piece).cost
    bonuses = _on(position, attacker, fx.COST, in_force(FOR_COSTS, board, seat, position.sizes()))
    used = [
        one
        for one in bonuses
        if one.plus >= 0 or materiali.discounted([printed], one.modifier.types) != [printed]
    ]
    changes = _change(None, board.clubs[seat].cost_change, 1) + _changes(position, used, 1)
    if materiali.total(cost) != materiali.total(printed):
        position.log.note_bonuses("cost", materiali.total(printed), materiali.total(cost), changes)


def changes_to(position: Position, animatore: Animatore, subject: i64) -> list[Json]:
    """Of one of an Animatore's numbers."""
    bonuses = in_force(1 << subject, position.board, animatore.seat(), position.sizes())
    return _changes(position, _on(position, animatore, subject, bonuses), 1)


def _on(position: Position, animatore: Animatore | None, subject: i64, bonuses: list[Bonus]) -> list[Bonus]:
    return [
        one
        for one in bonuses
        if one.modifier.subject == subject and (animatore is None or one.is_on(animatore, position.board))
    ]


def _changes(position: Position, bonuses: list[Bonus], scale: int) -> list[Json]:
    """Additions come before doubling (OR13)."""
    changes: list[Json] = []
    for bonus in bonuses:
        changes += _change(_id(position, bonus), bonus.plus * scale, bonus.modifier.times)
    return sorted(changes, key=_multiplies)


def _change(card: str | None, plus: int, times: float) -> list[Json]:
    added: list[Json] = [{"card": card, "plus": plus}] if plus != 0 else []
    return added if times == 1 else [*added, {"card": card, "times": float(times)}]


def _multiplies(change: Json) -> bool:
    return "times" in change


def _id(position: Position, bonus: Bonus) -> str:
    return position.board.cards.of(bonus.piece).id
