"""The cards that a step or an attack can reach."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import things
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GATE, Animatore
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.matching import members
from ludoteca.games.oratorio.engine.modifiers import has, in_force
from ludoteca.games.oratorio.engine.pending import Task


def within_reach(step: Step, board: Board, sizes: i64, task: Task) -> list[Animatore]:
    """Those hit, or those to choose from."""
    found = members(step.group, board, task)
    if not board.may_change(1 - task.seat, 1 << fx.UNTOUCHABLE):
        return found
    return [one for one in found if one.seat() == task.seat or not has(one, fx.UNTOUCHABLE, board, sizes)]


def is_protected(spot: i64, seat: i64, board: Board, sizes: i64) -> bool:
    """From the opponent's effects."""
    club = board.clubs[seat]
    gioco = club.giochi[spot - things.FIRST_GIOCO] if things.FIRST_GIOCO <= spot < things.FIRST_TEMA else None
    bonuses = in_force(1 << fx.PROTECTED, board, seat, sizes, EMPTY if gioco is None else gioco.tema)
    return any(things.count_at(spot, club, bonus.modifier.group, board) > 0 for bonus in bonuses)


def has_an_attack_left(attacker: Animatore, board: Board, sizes: i64) -> bool:
    if attacker.rests_through < board.turn:
        return True
    return attacker.attacked_twice_in < board.turn and has(attacker, fx.SECOND_ATTACK, board, sizes)


def attack_targets(attacker: Animatore, board: Board, sizes: i64) -> list[i64]:
    """Slots, or GATE. A guard draws every attack, even one that could sneak past the others."""
    rivals = board.clubs[1 - attacker.seat()].in_play()
    in_sight = [one for one in rivals if not has(one, fx.HIDDEN, board, sizes)]
    guards = [one.slot() for one in in_sight if has(one, fx.GUARD, board, sizes)]
    if guards:
        return guards
    slots = [one.slot() for one in in_sight]
    if not rivals or has(attacker, fx.SNEAK, board, sizes):
        slots.append(GATE)
    return slots
