"""What each step does, once its amount and its Animatori are known."""

from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.duel import Duel
from ludoteca.games.oratorio.engine.effect import (
    BLOCK,
    BOOST,
    CHEAPEN,
    DAMAGE,
    DRAW,
    GAIN,
    HEAL,
    LOSE,
    OPPONENT_DRAWS,
    OPPONENT_LOSES,
    REDUCE,
    RETURN,
    STEAL_CARD,
    SURCHARGE,
)
from ludoteca.games.oratorio.engine.triggers import knock_out_the_worn


def act_on_animatori(duel: Duel, seat: int, action: int, amount: int, targets: list[Animatore]) -> None:
    for animatore in targets:
        if action == DAMAGE:
            duel.change_bs(animatore, -amount)
        elif action == HEAL:
            duel.change_bs(animatore, amount)
        elif action == BLOCK:
            _block(duel, animatore)
        elif action == RETURN:
            _return_to_hand(duel, animatore)
        else:
            _steal_animatore(duel, seat, animatore)
    if action == DAMAGE:
        knock_out_the_worn(duel)


def _block(duel: Duel, animatore: Animatore) -> None:
    """It cannot attack until its owner's next turn has ended (OR14)."""
    board = duel.board
    animatore.blocked_through = board.turn + (2 if animatore.seat() == board.active else 1)
    duel.log.animatore("blocked", animatore)


def _return_to_hand(duel: Duel, animatore: Animatore) -> None:
    holding = duel.holdings[animatore.seat()]
    if holding.has_room():
        duel.leave(animatore)
        holding.add_openly(animatore.piece)
        duel.log.animatore("returned", animatore)


def _steal_animatore(duel: Duel, seat: int, animatore: Animatore) -> None:
    if animatore.seat() == seat or duel.board.clubs[seat].free_animatore_slot() == EMPTY:
        return
    duel.leave(animatore)
    stolen = duel.enter(seat, animatore.piece, animatore.bs)
    stolen.rests_through = animatore.rests_through
    stolen.blocked_through = animatore.blocked_through
    duel.log.animatore("stole_animatore", stolen)


def act(duel: Duel, seat: int, action: int, amount: int) -> None:
    """The steps that have no target and ask nobody anything."""
    if action == DRAW:
        duel.draw(seat, amount)
    elif action == OPPONENT_DRAWS:
        duel.draw(1 - seat, amount)
    elif action == GAIN:
        duel.change_bambini(seat, amount)
    elif action in (LOSE, OPPONENT_LOSES):
        duel.change_bambini(seat if action == LOSE else 1 - seat, -amount)
        duel.close_empty_clubs()
    elif action == STEAL_CARD:
        _steal_cards(duel, seat, amount)
    elif action == CHEAPEN:
        _change_cost(duel, seat, -amount)
    elif action == SURCHARGE:
        _change_cost(duel, 1 - seat, amount)
    else:
        _change_attack(duel, seat, action, amount)


def _steal_cards(duel: Duel, seat: int, count: int) -> None:
    """At random (OR15), and not into a full hand (OR6)."""
    thief, victim = duel.holdings[seat], duel.holdings[1 - seat]
    while count > 0 and victim.hand and thief.has_room():
        piece = duel.luck.pick(victim.hand)
        victim.lose_to_thief(piece)
        thief.add_stolen(piece)
        duel.log.stole_card(seat, piece)
        count -= 1


def _change_cost(duel: Duel, seat: int, change: int) -> None:
    # No Magazzino holds more than two decks, so the cap only keeps the number inside its byte.
    club = duel.board.clubs[seat]
    club.cost_change = max(-101, min(101, club.cost_change + change))
    duel.log.number("cost_changed", seat, change)


def _change_attack(duel: Duel, seat: int, action: int, amount: int) -> None:
    attack = duel.board.attack
    assert attack is not None, "the parser allows these steps only before an attack's damage"
    if action == BOOST:
        attack.boost += amount
        duel.log.number("boosted", seat, amount)
    elif action == REDUCE:
        attack.reduction += amount
        duel.log.number("reduced", seat, amount)
    else:
        attack.cancelled = True
