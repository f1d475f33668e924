"""The one mechanism by which cards in play and lasting effects change amounts, costs and rules."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, materiali
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore, seat_of
from ludoteca.games.oratorio.engine.conditions import holds, scaled
from ludoteca.games.oratorio.engine.effect import Modifier, Step
from ludoteca.games.oratorio.engine.lasting import Status
from ludoteca.games.oratorio.engine.matching import fits
from ludoteca.games.oratorio.engine.pending import Task

# What `in_force` can be asked for, as bits of subjects.
FOR_STEPS: Final = 1 << fx.ONE_VERB | 1 << fx.EVERYTHING
FOR_ATTACKS: Final = 1 << fx.ATTACK | 1 << fx.PIERCE
FOR_DEFENCE: Final = 1 << fx.SHIELD | 1 << fx.HALF_DAMAGE | 1 << fx.IMMUNE | 1 << fx.GATE_SHIELD
FOR_COSTS: Final = 1 << fx.COST | 1 << fx.ANY_TYPES
AGAINST_ATTACKS: Final = FOR_DEFENCE | 1 << fx.GUARD | 1 << fx.LAST_STAND


@mypyc_attr(acyclic=True)
class Bonus:
    """A modifier as it counts now. `task` says whose it is, and `target` is as in a `Status`."""

    def __init__(self, modifier: Modifier, piece: i64, task: Task, target: i64, plus: int) -> None:
        self.modifier = modifier
        self.piece = piece
        self.task = task
        self.target = target
        self.plus = plus
        self.spared: list[int] | None = None

    def is_on(self, animatore: Animatore, board: Board) -> bool:
        if self.task is _NOBODY:
            return board.cards.of(animatore.piece).has_trait(self.modifier.group.traits)
        if self.target != EMPTY:
            return self.target == animatore.ref
        if self.spared is not None and animatore.ref in self.spared:
            return False
        return fits(animatore, self.modifier.group, board, self.task)


_NONE: Final[list[Bonus]] = []
# For a basic modifier, which refers to no card.
_NOBODY: Final = Task(0, EMPTY, 0, EMPTY)


def in_force(subjects: i64, board: Board, seat: i64, sizes: i64, tema: i64 = EMPTY) -> list[Bonus]:
    """Those that concern this club or one of its Animatori, with a Tema's for its Gioco. Only read them."""
    if tema == EMPTY and not board.may_change(seat, subjects):
        return _NONE
    found: list[Bonus] = []
    _gather_club(found, subjects, seat, seat, board, sizes)
    if tema != EMPTY:
        _gather(found, subjects, tema, EMPTY, seat, seat, board, sizes)
    if board.cards.far_subjects & subjects != 0:
        _gather_club(found, subjects, 1 - seat, seat, board, sizes)
    if board.cards.lasting_subjects & subjects != 0:
        for status in board.statuses:
            bonus = bonus_of(status, seat, board)
            if bonus is not None and status.since <= board.turn and (subjects >> bonus.modifier.subject) & 1:
                found.append(bonus)
    return found


def bonus_of(status: Status, seat: i64, board: Board) -> Bonus | None:
    """If it is a modifier, and concerns this club."""
    modifier, target = board.step_under_way(status.task).modifier, status.target
    if modifier is None:
        return None
    concerns = modifier.group.reaches(status.task.seat, seat) if target == EMPTY else seat_of(target) == seat
    if not concerns:
        return None
    bonus = Bonus(modifier, status.task.piece, status.task, target, status.plus)
    bonus.spared = status.spared
    return bonus


def is_silenced(animatore: Animatore, board: Board) -> bool:
    """Only a lasting effect can silence, so no Passiva can switch another off."""
    for status in board.statuses:
        bonus = bonus_of(status, animatore.seat(), board)
        is_silence = bonus is not None and bonus.modifier.subject == fx.SILENCED
        if bonus is not None and is_silence and status.since <= board.turn and bonus.is_on(animatore, board):
            return True
    return False


def _gather_club(found: list[Bonus], subjects: i64, owner: i64, seat: i64, board: Board, sizes: i64) -> None:
    club, cards = board.clubs[owner], board.cards
    for one in club.animatori:
        if one is not None and cards.of(one.piece).subjects & subjects != 0 and not is_silenced(one, board):
            _gather(found, subjects, one.piece, one.ref, owner, seat, board, sizes)
    for luogo in club.luoghi:
        if luogo != EMPTY and cards.of(luogo).subjects & subjects != 0:
            _gather(found, subjects, luogo, EMPTY, owner, seat, board, sizes)


def _gather(
    found: list[Bonus], subjects: i64, piece: i64, ref: i64, owner: i64, seat: i64, board: Board, sizes: i64
) -> None:
    card = board.cards.of(piece)
    for modifier in card.modifiers:
        if (subjects >> modifier.subject) & 1 == 0 or not modifier.group.reaches(owner, seat):
            continue
        if modifier.condition is None and not card.is_extended:
            found.append(Bonus(modifier, piece, _NOBODY, EMPTY, modifier.plus.number))
            continue
        task = Task(owner, piece, 0, ref)
        if holds(modifier.condition, board, sizes, task):
            plus = scaled(modifier.plus, modifier.plus.number, board, sizes, task)
            target = ref if modifier.group.aim == groups.SELF else EMPTY
            found.append(Bonus(modifier, piece, task, target, plus))


def changed(
    amount: int, subject: i64, animatore: Animatore | None, bonuses: list[Bonus], board: Board
) -> int:
    """Additions come before doubling (OR13). With no Animatore, it is a number of the club's."""
    times = 1
    for bonus in bonuses:
        if bonus.modifier.subject == subject and (animatore is None or bonus.is_on(animatore, board)):
            amount += bonus.plus
            times *= bonus.modifier.times
    return amount * times


def is_among(subject: i64, animatore: Animatore, bonuses: list[Bonus], board: Board) -> bool:
    for bonus in bonuses:  # noqa: SIM110 (quicker compiled)
        if bonus.modifier.subject == subject and bonus.is_on(animatore, board):
            return True
    return False


def number_for(animatore: Animatore, subject: i64, amount: int, board: Board, sizes: i64) -> int:
    return changed(amount, subject, animatore, in_force(1 << subject, board, animatore.seat(), sizes), board)


def has(animatore: Animatore, subject: i64, board: Board, sizes: i64) -> bool:
    if not board.may_change(animatore.seat(), 1 << subject):
        return False
    return is_among(subject, animatore, in_force(1 << subject, board, animatore.seat(), sizes), board)


def club_number(seat: i64, subject: i64, amount: int, board: Board, sizes: i64) -> int:
    return changed(amount, subject, None, in_force(1 << subject, board, seat, sizes), board)


def club_has(seat: i64, subject: i64, board: Board, sizes: i64, tema: i64 = EMPTY) -> bool:
    return len(in_force(1 << subject, board, seat, sizes, tema)) > 0


def step_amount(step: Step, number: int, board: Board, sizes: i64, task: Task) -> int:
    """`number` is the written one, times any dice. No modifier makes something of nothing."""
    counts = step.amount.count is not None
    amount = scaled(step.amount, number, board, sizes, task) if counts else number
    if not step.helps or (amount == 0 and counts):
        return amount
    times = 1
    for bonus in in_force(FOR_STEPS, board, task.seat, sizes, task.tema):
        if bonus.modifier.subject == fx.EVERYTHING:
            amount += bonus.plus * step.verb.unit.scale
            times *= bonus.modifier.times
        elif bonus.modifier.verb is step.verb:
            amount += bonus.plus
            times *= bonus.modifier.times
    return amount * times


def after_defences(damage: int, target: Animatore | None, defences: list[Bonus], board: Board) -> int:
    """Of an attack that does not pierce. With no target, it is on the gate."""
    if not defences or damage <= 0:
        return damage
    if target is None:
        return damage - changed(0, fx.GATE_SHIELD, None, defences, board)
    damage -= changed(0, fx.SHIELD, target, defences, board)
    if is_among(fx.IMMUNE, target, defences, board):
        return 0
    return damage // 2 if is_among(fx.HALF_DAMAGE, target, defences, board) else damage


def has_plain_costs(board: Board, seat: i64) -> bool:
    """The common case, which spares listing the modifiers at every decision."""
    return board.clubs[seat].cost_change == 0 and not board.may_change(seat, FOR_COSTS)


def attack_costs(attacker: Animatore, board: Board, sizes: i64) -> list[i64]:
    """What the attack costs now. More than one, where the payer picks what a discount takes off."""
    seat, printed = attacker.seat(), board.cards.of(attacker.piece).cost
    if has_plain_costs(board, seat):
        return [printed]
    change = board.clubs[seat].cost_change
    bonuses = [one for one in in_force(FOR_COSTS, board, seat, sizes) if one.is_on(attacker, board)]
    dearer = max(0, change)
    for bonus in bonuses:
        if bonus.modifier.times == 0:
            return [0]
        if bonus.modifier.subject == fx.ANY_TYPES:
            printed = materiali.total(printed) * materiali.one(materiali.QUALSIASI)
        dearer += max(0, bonus.plus)
    # No Magazzino holds more than two decks, so the cap only keeps the number inside its byte.
    costs = [printed + min(101, dearer) * materiali.one(materiali.QUALSIASI)]
    for bonus in bonuses:
        for _ in range(min(101, -bonus.plus)):
            costs = materiali.discounted(costs, bonus.modifier.types)
    for _ in range(-change):
        costs = materiali.discounted(costs, materiali.ALL_TYPES)
    cheapest = min([materiali.total(cost) for cost in costs])
    return [cost for cost in costs if materiali.total(cost) == cheapest]
