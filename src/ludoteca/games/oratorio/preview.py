"""What an attack would do if nothing hidden answered it, played out from the attacker's view."""

import functools
import itertools
from typing import Final, NamedTuple

from ludoteca.core.rng import Rng, seeded
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ACTION, CHOICE, REACTION
from ludoteca.games.oratorio.engine.club import GATE, Gioco
from ludoteca.games.oratorio.engine.legal import legal_moves
from ludoteca.games.oratorio.engine.log import Log
from ludoteca.games.oratorio.engine.pending import STRIKE
from ludoteca.games.oratorio.engine.play import play
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sampling import sample
from ludoteca.games.oratorio.engine.turn import LAST_TURN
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
    """For each legal attack, the least and the most that it can do."""
    attacks = [move for move in view.legal_moves() if moves.FIRST_ATTACK <= move < moves.FIRST_CARD_MOVE]
    if not attacks:
        return {}
    imagined = functools.cache(lambda pips: _with_no_answer(view, pips))
    blows = {}
    for attack in attacks:
        first, is_open = _strike(imagined(1), attack, 1, 0)
        if not is_open:
            blows[attack] = first, first
        elif view.board.cards.is_extended:
            # Any face may be the best one, each comes with another deal, and a choice goes both ways.
            tries = [
                _strike(imagined(pips), attack, pips, option)[0] for pips in range(1, 7) for option in (0, -1)
            ]
            blows[attack] = min(tries), max(tries)
        else:
            blows[attack] = first, _strike(imagined(1), attack, 6, 0)[0]
    return blows


def _with_no_answer(view: OratorioView, pips: int) -> Position:
    imagined = sample(view, _loaded(pips).copy())
    giochi = imagined.board.clubs[1 - imagined.board.active].giochi
    for slot, gioco in enumerate(giochi):
        if gioco is not None:
            giochi[slot] = Gioco(gioco.arrival, LAST_TURN, gioco.tema, face=gioco.face)
    return imagined


def _strike(start: Position, attack: int, pips: int, option: int) -> tuple[Blow, bool]:
    """The blow, and whether luck, a hidden card or a choice had a part in it."""
    position = start.copy()
    position.rng, position.log = _loaded(pips).copy(), Log(position.board.cards, True)
    board, me, chose = position.board, position.board.active, False
    play(position, attack)
    # A choice in the attack's own effect is the player's to make, so the preview ends there.
    while board.asking != ACTION and board.attack is not None and board.attack.stage <= STRIKE:
        chose |= board.asking == CHOICE
        play(position, moves.PASS if board.asking == REACTION else legal_moves(position)[option])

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
    by_luck = position.rng.words() != _loaded(pips).words()
    return blow, chose or by_luck or any(event.kind in ("looked", "moved") for event in events)


@functools.cache
def _loaded(pips: int) -> Rng:
    """A random generator whose first dice all show this face."""

    def is_loaded(rng: Rng) -> bool:
        return all(rng.die() == pips for _ in range(LOADED_DICE))

    return seeded(next(seed for seed in itertools.count() if is_loaded(seeded(seed))))
