"""An attack from its declaration to its own effect, in the order of OR8."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import ACTION, PAYMENT, REACTION
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GATE
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import ON_ATTACK, ON_ATTACKED, ON_USE
from ludoteca.games.oratorio.engine.modifiers import (
    FOR_ATTACKS,
    FOR_SHIELDS,
    attack_costs,
    attack_damage,
    in_force,
    shield,
)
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
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import (
    fire_gioco,
    knock_out_the_worn,
    resolve_in_order,
    trigger_card,
    wake,
    wake_luoghi,
)


def declare_attack(position: Position, slot: i64, target_slot: i64) -> None:
    board, seat = position.board, position.board.active
    club = board.clubs[seat]
    attacker = club.animatori[slot]
    assert attacker is not None
    target = None if target_slot == GATE else board.clubs[1 - seat].animatori[target_slot]
    costs = attack_costs(board.cards.of(attacker.piece), board, seat, position.hand_size(seat))
    ways = materiali.ways_to_pay(club.ready, costs)
    if target is None:
        attack = Attack(attacker.ref, attacker.piece, EMPTY, EMPTY, ways)
    else:
        attack = Attack(attacker.ref, attacker.piece, target.ref, target.piece, ways)
    attacker.rests_through = board.turn
    board.attack = attack
    position.log.attacked(seat, attack)


def pay(position: Position, attack: Attack, bag: i64) -> None:
    """Turn these Materiali, and keep the ways to pay that include them."""
    attack.ways_to_pay = [way - bag for way in attack.ways_to_pay if materiali.can_pay(way, bag)]
    position.board.clubs[position.board.active].turn_materiali(bag)
    position.log.materiali("paid", position.board.active, bag)


def advance_attack(position: Position, attack: Attack) -> None:
    """Until an ability or a player has a say, since nothing else can stop the attack."""
    board = position.board
    if attack.stage <= STRIKE and board.attack_is_stopped(attack):
        position.log.card("cancelled" if attack.cancelled else "stopped", board.active, attack.attacker_piece)
        board.attack = None
    while board.attack is not None and board.asking == ACTION and not board.tasks:
        _play_stage(position, attack)


def _play_stage(position: Position, attack: Attack) -> None:
    board, stage = position.board, attack.stage
    if stage == PAYING:
        _pay_what_is_certain(position, attack)
    elif stage == ABILITIES:
        attack.stage = GIOCHI
        _wake_abilities(position, attack)
    elif stage == GIOCHI:
        _fire_next_gioco(position, attack)
    elif stage == REAZIONE:
        attack.stage = STRIKE
        _offer_reazione(position)
    elif stage == STRIKE:
        attack.stage = OWN_EFFECT
        _strike(position, attack)
    elif stage == OWN_EFFECT:
        attack.stage = DONE
        trigger_card(board, ON_USE, board.active, attack.attacker_piece, attack.attacker)
    else:
        board.attack = None


def _pay_what_is_certain(position: Position, attack: Attack) -> None:
    """The player is asked only where the choice makes a difference (O13)."""
    pay(position, attack, materiali.common_part(attack.ways_to_pay))
    if len(attack.ways_to_pay) > 1:
        position.board.ask(position.board.active, PAYMENT)
    else:
        attack.stage = ABILITIES


def _wake_abilities(position: Position, attack: Attack) -> None:
    board, seat = position.board, position.board.active
    if not (board.clubs[seat].fires(ON_ATTACK) or board.clubs[1 - seat].fires(ON_ATTACKED)):
        return
    woken: list[Task] = []
    wake(woken, board, ON_ATTACK, seat, attack.attacker_piece, attack.attacker)
    wake_luoghi(woken, board, ON_ATTACK, seat)
    wake(woken, board, ON_ATTACKED, 1 - seat, attack.target_piece, attack.target)
    wake_luoghi(woken, board, ON_ATTACKED, 1 - seat)
    resolve_in_order(board, woken)


def _fire_next_gioco(position: Position, attack: Attack) -> None:
    """The oldest live one whose condition holds; one whose condition fails stays face down (OR10)."""
    board, defender = position.board, 1 - position.board.active
    oldest_slot: i64 = EMPTY
    oldest = board.arrivals + 1
    for slot, gioco in enumerate(board.clubs[defender].giochi):
        if gioco is not None and attack.last_gioco_fired < gioco.arrival < oldest:
            card = board.cards.of(position.players[defender].laid[slot])
            condition = card.abilities[0].condition
            if card.answers_attacks() and holds(condition, board, defender, position.hand_size(defender)):
                oldest_slot, oldest = slot, gioco.arrival
    if oldest_slot == EMPTY:
        attack.stage = REAZIONE
        board.clubs[defender].note_that_giochi_stayed_down()
    else:
        attack.last_gioco_fired = oldest
        fire_gioco(position, defender, oldest_slot)


def _offer_reazione(position: Position) -> None:
    """Whatever the hand holds, so that being asked gives nothing away (OR9)."""
    board, defender = position.board, 1 - position.board.active
    if position.hand_size(defender) > 0 and board.clubs[defender].last_imprevisto_turn != board.turn:
        board.ask(defender, REACTION)


def _strike(position: Position, attack: Attack) -> None:
    board, seat = position.board, position.board.active
    card = board.cards.of(attack.attacker_piece)
    printed = card.damage * position.roll(seat) if card.damage_per_pip else card.damage
    modifiers = in_force(FOR_ATTACKS, board, seat, position.hand_size(seat))
    damage = attack_damage(printed + attack.boost, card, modifiers) - attack.reduction
    target = board.find(attack.target)
    if target is not None:
        modifiers = in_force(FOR_SHIELDS, board, 1 - seat, position.hand_size(1 - seat))
        damage -= shield(board.cards.of(target.piece), modifiers)
    if damage <= 0:
        position.log.card("harmless", seat, attack.attacker_piece)
    elif target is None:
        position.change_bambini(1 - seat, -damage)
        position.close_empty_clubs()
    else:
        position.change_bs(target, -damage)
        if target.bs == 0:
            knock_out_the_worn(position)
