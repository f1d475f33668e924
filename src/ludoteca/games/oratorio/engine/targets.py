"""The Animatori that a step can reach."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import (
    A_FRIEND,
    ALL_FRIENDS,
    AN_ENEMY,
    ATTACKER,
    EVERYONE,
    SELF,
    TARGET,
    Step,
)


def is_chosen(step: Step) -> bool:
    return step.aim in (A_FRIEND, AN_ENEMY)


def within_reach(step: Step, board: Board, seat: i64, source: i64) -> list[Animatore]:
    """Those hit, or those to choose from. One that has left play is skipped (OR8)."""
    aim = step.aim
    if aim in (SELF, ATTACKER, TARGET):
        attack = board.attack
        ref = source
        if aim != SELF:
            ref = EMPTY if attack is None else attack.attacker if aim == ATTACKER else attack.target
        named = board.find(ref)
        return [] if named is None else [named]
    if aim == EVERYONE:
        pool = board.clubs[board.active].animatori + board.clubs[1 - board.active].animatori
    else:
        pool = board.clubs[seat if aim in (A_FRIEND, ALL_FRIENDS) else 1 - seat].animatori
    return [one for one in pool if one is not None and board.cards.of(one.piece).has_trait(step.trait)]
