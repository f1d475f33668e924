"""An attack from its declaration to its own effect, in the order of OR8."""

from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import PAYMENT, REACTION
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GATE, GIOCO_SLOTS
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import ON_ATTACK, ON_ATTACKED, ON_USE
from ludoteca.games.oratorio.engine.modifiers import attack_costs, attack_damage, in_force, shield
from ludoteca.games.oratorio.engine.pending import (
    ABILITIES,
    DONE,
    GIOCHI,
    OWN_EFFECT,
    PAYING,
    REAZIONE,
    STRIKE,
    Attack,
    Task,
)
from ludoteca.games.oratorio.engine.triggers import (
    fire_gioco,
    knock_out_the_worn,
    resolve_in_order,
    trigger_card,
    wake,
    wake_luoghi,
)


def declare_attack(duel: Duel, slot: int, target_slot: int) -> None:
    board, seat = duel.board, duel.board.active
    club = board.clubs[seat]
    attacker = club.animatori[slot]
    assert attacker is not None
    target = None if target_slot == GATE else board.clubs[1 - seat].animatori[target_slot]
    if target is None:
        attack = Attack(attacker.ref, attacker.piece, EMPTY, EMPTY)
    else:
        attack = Attack(attacker.ref, attacker.piece, target.ref, target.piece)
    costs = attack_costs(board.cards.of(attacker.piece), board, seat, duel.hand_size(seat))
    attack.ways_to_pay = materiali.ways_to_pay(club.ready, costs)
    attacker.rests_through = board.turn
    board.attack = attack
    duel.log.attacked(seat, attack)


def pay(duel: Duel, attack: Attack, bag: int) -> None:
    """Turn these Materiali, and keep the ways to pay that include them."""
    attack.ways_to_pay = [way - bag for way in attack.ways_to_pay if materiali.can_pay(way, bag)]
    duel.board.clubs[duel.board.active].turn_materiali(bag)
    duel.log.materiali("paid", duel.board.active, bag)


def advance_attack(duel: Duel, attack: Attack) -> None:
    board, stage = duel.board, attack.stage
    if stage <= STRIKE and board.attack_is_stopped(attack):
        duel.log.card("cancelled" if attack.cancelled else "stopped", board.active, attack.attacker_piece)
        board.attack = None
    elif stage == PAYING:
        _pay_what_is_certain(duel, attack)
    elif stage == ABILITIES:
        attack.stage = GIOCHI
        _wake_abilities(duel, attack)
    elif stage == GIOCHI:
        _fire_next_gioco(duel, attack)
    elif stage == REAZIONE:
        attack.stage = STRIKE
        _offer_reazione(duel)
    elif stage == STRIKE:
        attack.stage = OWN_EFFECT
        _strike(duel, attack)
    elif stage == OWN_EFFECT:
        attack.stage = DONE
        trigger_card(board, ON_USE, board.active, attack.attacker_piece, attack.attacker)
    else:
        board.attack = None


def _pay_what_is_certain(duel: Duel, attack: Attack) -> None:
    """The player is asked only where the choice makes a difference (O13)."""
    pay(duel, attack, materiali.common_part(attack.ways_to_pay))
    if len(attack.ways_to_pay) > 1:
        duel.board.ask(duel.board.active, PAYMENT)
    else:
        attack.stage = ABILITIES


def _wake_abilities(duel: Duel, attack: Attack) -> None:
    board, seat = duel.board, duel.board.active
    woken: list[Task] = []
    wake(woken, board, ON_ATTACK, seat, attack.attacker_piece, attack.attacker)
    wake_luoghi(woken, board, ON_ATTACK, seat)
    wake(woken, board, ON_ATTACKED, 1 - seat, attack.target_piece, attack.target)
    wake_luoghi(woken, board, ON_ATTACKED, 1 - seat)
    resolve_in_order(board, woken)


def _fire_next_gioco(duel: Duel, attack: Attack) -> None:
    """The oldest live one whose condition holds; one whose condition fails stays face down (OR10)."""
    board, defender = duel.board, 1 - duel.board.active
    oldest_slot, oldest = EMPTY, board.arrivals + 1
    for slot in range(GIOCO_SLOTS):
        gioco = board.clubs[defender].giochi[slot]
        if gioco is not None and attack.last_gioco_fired < gioco.arrival < oldest:
            card = board.cards.of(duel.holdings[defender].laid[slot])
            condition = card.abilities[0].condition
            if card.answers_attacks() and holds(condition, board, defender, duel.hand_size(defender)):
                oldest_slot, oldest = slot, gioco.arrival
    if oldest_slot == EMPTY:
        attack.stage = REAZIONE
        board.clubs[defender].note_that_giochi_stayed_down()
    else:
        attack.last_gioco_fired = oldest
        fire_gioco(duel, defender, oldest_slot)


def _offer_reazione(duel: Duel) -> None:
    """Whatever the hand holds, so that being asked gives nothing away (OR9)."""
    board, defender = duel.board, 1 - duel.board.active
    if duel.hand_size(defender) > 0 and board.clubs[defender].last_imprevisto_turn != board.turn:
        board.ask(defender, REACTION)


def _strike(duel: Duel, attack: Attack) -> None:
    board, seat = duel.board, duel.board.active
    card = board.cards.of(attack.attacker_piece)
    printed = card.damage * duel.roll(seat) if card.damage_per_pip else card.damage
    damage = attack_damage(printed + attack.boost, card, in_force(board, seat, duel.hand_size(seat)))
    damage -= attack.reduction
    target = board.find(attack.target)
    if target is not None:
        damage -= shield(board.cards.of(target.piece), in_force(board, 1 - seat, duel.hand_size(1 - seat)))
    if damage <= 0:
        duel.log.card("harmless", seat, attack.attacker_piece)
    elif target is None:
        duel.change_bambini(1 - seat, -damage)
        duel.close_empty_clubs()
    else:
        duel.change_bs(target, -damage)
        knock_out_the_worn(duel)
