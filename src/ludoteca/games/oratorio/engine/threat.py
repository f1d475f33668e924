"""The damage that an attack threatens, for the cards that ask before it has struck."""

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.conditions import holds, scaled
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.modifiers import (
    FOR_ATTACKS,
    FOR_DEFENCE,
    after_defences,
    changed,
    in_force,
    is_among,
)
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import BOOSTS


def note_threat(position: Position, attack: Attack) -> None:
    """Call it before a card or a player has a say."""
    if position.board.cards.is_extended:
        attack.damage = _threatened(position, attack)


def _threatened(position: Position, attack: Attack) -> int:
    """Its own die counts as the mean, and of its own effect only what is certain."""
    board, sizes, attacker = position.board, position.sizes(), position.board.find(attack.attacker)
    if attacker is None:
        return 0
    card = board.cards.of(attacker.piece)
    damage = card.damage * 7 // 2 if card.damage_per_pip else card.damage
    if not attack.is_aimed and card.fires(fx.AT_THE_STRIKE):
        task = Task(board.active, attacker.piece, card.ability_for(fx.AT_THE_STRIKE), attacker.ref)
        ability = board.ability_of(task)
        if ability.roll is None and holds(ability.condition, board, sizes, task):
            damage = _boosted(damage, ability.steps, position, task)
    if not (board.may_change(board.active, FOR_ATTACKS) or board.may_change(1 - board.active, FOR_DEFENCE)):
        return damage
    bonuses = in_force(FOR_ATTACKS, board, board.active, sizes)
    damage = changed(damage, fx.ATTACK, attacker, bonuses, board)
    if is_among(fx.PIERCE, attacker, bonuses, board):
        return damage
    defences = in_force(FOR_DEFENCE, board, 1 - board.active, sizes)
    return after_defences(damage, board.find(attack.target), defences, board)


def _boosted(damage: int, steps: list[Step], position: Position, task: Task) -> int:
    board, sizes = position.board, position.sizes()
    for step in steps:
        condition, amount = step.condition, step.amount
        if step.verb.has(BOOSTS) and amount.dice == 0:
            damage += scaled(amount, amount.number, board, sizes, task) if amount.number else damage
        elif condition is not None and condition.dice == fx.NO_DICE:
            for branch in step.branches[:1] if holds(condition, board, sizes, task) else step.branches[1:]:
                damage = _boosted(damage, branch, position, task)
    return damage
