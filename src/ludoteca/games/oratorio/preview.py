"""What an attack would do if nothing hidden answered it, played out from the attacker's view."""

import functools
import itertools
from typing import Final, NamedTuple

from ludoteca.core.rng import Rng, seeded
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ACTION, REACTION
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GATE, Gioco
from ludoteca.games.oratorio.engine.legal import legal_moves
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.pending import STRIKE
from ludoteca.games.oratorio.engine.play import play
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sampling import sample
from ludoteca.games.oratorio.engine.view import OratorioView

# More than any attack of ours rolls, with every ability that can join in.
LOADED_DICE: Final = 4


class Blow(NamedTuple):
    """`bs` is what the target loses, and `bambini` what its club does."""

    bs: int
    knocks_out: bool
    bambini: int
    wins: bool
    # The attacker is knocked out itself.
    backfires: bool


def previews(view: OratorioView) -> dict[int, tuple[Blow, Blow]]:
    """For each legal attack, the blow if every die shows 1 and if every die shows 6."""
    attacks = [move for move in view.legal_moves() if moves.FIRST_ATTACK <= move < moves.FIRST_CARD_MOVE]
    if not attacks:
        return {}
    imagined = sample(view, _loaded(1).copy())
    giochi = imagined.board.clubs[1 - imagined.board.active].giochi
    for slot, gioco in enumerate(giochi):
        if gioco is not None:
            # An attack wakes only those that came after the last that it fired, so this one stays down.
            giochi[slot] = Gioco(EMPTY, gioco.waits_through, gioco.tema)
    blows = {}
    for attack in attacks:
        low, rolled = _strike(imagined, attack, 1)
        blows[attack] = low, _strike(imagined, attack, 6)[0] if rolled else low
    return blows


def _strike(start: Position, attack: int, pips: int) -> tuple[Blow, bool]:
    """The blow, and whether a die was rolled on the way."""
    position = start.copy()
    position.rng, position.log = _loaded(pips).copy(), Log(position.board.cards, True)
    board, me = position.board, position.board.active
    play(position, attack)
    # A choice in the attack's own effect is the player's to make, so the preview ends there.
    while board.asking != ACTION and board.attack is not None and board.attack.stage <= STRIKE:
        play(position, moves.PASS if board.asking == REACTION else legal_moves(position)[0])

    events, slot = position.log.take(), moves.attack_target(attack)
    about = [(event.kind, event.seat, event.facts.get("slot", 0) - 1, event.facts) for event in events]
    fallen = {(seat, at) for kind, seat, at, _facts in about if kind == "knocked_out"}
    lost = [
        facts["amount"] for kind, seat, at, facts in about if (kind, seat, at) == ("damaged", 1 - me, slot)
    ]
    blow = Blow(
        bs=sum(lost),
        knocks_out=slot != GATE and (1 - me, slot) in fallen,
        bambini=max(0, start.board.clubs[1 - me].bambini - board.clubs[1 - me].bambini),
        wins=board.clubs[1 - me].bambini == 0 < board.clubs[me].bambini,
        backfires=(me, moves.attacker_slot(attack)) in fallen,
    )
    return blow, any(event.kind == "rolled" for event in events)


@functools.cache
def _loaded(pips: int) -> Rng:
    """A random generator whose first dice all show this face."""

    def is_loaded(rng: Rng) -> bool:
        return all(rng.die() == pips for _ in range(LOADED_DICE))

    return seeded(next(seed for seed in itertools.count() if is_loaded(seeded(seed))))
