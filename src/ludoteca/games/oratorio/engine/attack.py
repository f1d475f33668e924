"""An attack from its declaration to its own effect, in the order of OR8."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import ACTION, PAYMENT, REACTION, Board
from ludoteca.games.oratorio.engine.bonus_notes import note_cost, note_strike
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GATE
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.dice import roll_openly
from ludoteca.games.oratorio.engine.effect import ON_ATTACK, ON_ATTACKED, ON_USE
from ludoteca.games.oratorio.engine.lasting import Status
from ludoteca.games.oratorio.engine.modifiers import (
    AGAINST_ATTACKS,
    FOR_ATTACKS,
    FOR_DEFENCE,
    after_defences,
    attack_costs,
    bonus_of,
    changed,
    has,
    in_force,
    is_among,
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
from ludoteca.games.oratorio.engine.threat import note_threat
from ludoteca.games.oratorio.engine.triggers import (
    fire_gioco,
    knock_out_the_worn,
    resolve_in_order,
    trigger_card,
    wake,
    wake_luoghi,
)
from ludoteca.games.oratorio.engine.upkeep import is_barred, wake_put_off_steps


def declare_attack(position: Position, slot: i64, target_slot: i64) -> None:
    board, seat = position.board, position.board.active
    club = board.clubs[seat]
    attacker = club.animatori[slot]
    assert attacker is not None
    target = None if target_slot == GATE else board.clubs[1 - seat].animatori[target_slot]
    costs = attack_costs(attacker, board, position.sizes())
    ways = materiali.ways_to_pay(club.ready, costs)
    if target is None:
        attack = Attack(attacker.ref, attacker.piece, EMPTY, EMPTY, ways)
    else:
        attack = Attack(attacker.ref, attacker.piece, target.ref, target.piece, ways)
    if attacker.rests_through == board.turn:
        attacker.attacked_twice_in = board.turn
    attacker.rests_through = club.last_attack_turn = board.turn
    board.attack = attack
    if position.log.on:
        note_cost(position, attacker, costs[0])
    position.log.attacked(seat, attack)
    if board.may_change(seat, 1 << fx.SNEAK | 1 << fx.UNSTOPPABLE):
        attack.sneaks = has(attacker, fx.SNEAK, board, position.sizes())
        attack.unstoppable = has(attacker, fx.UNSTOPPABLE, board, position.sizes())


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
        if board.statuses:
            board.statuses = [one for one in board.statuses if not _is_spent_by(attack, one, board)]
    while board.attack is not None and board.asking == ACTION and not (board.tasks or board.occurrences):
        _play_stage(position, attack)
    if board.attack is not None and attack.stage <= STRIKE:
        note_threat(position, attack)


def _play_stage(position: Position, attack: Attack) -> None:
    board, stage = position.board, attack.stage
    if stage == PAYING:
        _pay_what_is_certain(position, attack)
    elif stage == ABILITIES:
        attack.stage = STRIKE if attack.unstoppable else GIOCHI
        _wake_abilities(position, attack)
        if board.cards.is_extended:
            _announce(board, attack)
    elif stage == GIOCHI:
        _fire_next_gioco(position, attack)
    elif stage == REAZIONE:
        attack.stage = STRIKE
        _offer_reazione(position)
    elif stage == STRIKE and board.cards.is_extended and not _is_ready_to_strike(position, attack):
        return
    elif stage == STRIKE:
        attack.stage = OWN_EFFECT
        _strike(position, attack)
    elif stage == OWN_EFFECT:
        attack.stage = DONE
        trigger_card(board, ON_USE, board.active, attack.attacker_piece, attack.attacker)
        wake_put_off_steps(position, fx.ONE_ATTACK)
    else:
        board.attack = None


def _pay_what_is_certain(position: Position, attack: Attack) -> None:
    """The player is asked only where the choice makes a difference (O13)."""
    pay(position, attack, materiali.common_part(attack.ways_to_pay))
    if len(attack.ways_to_pay) > 1:
        position.board.ask(position.board.active, PAYMENT)
    else:
        attack.stage = ABILITIES


def _announce(board: Board, attack: Attack) -> None:
    """Its price goes last on the stack, and so is paid first."""
    board.announce(fx.ATTACKS, board.active, attack.attacker_piece, attack.attacker)
    if attack.target != EMPTY:
        board.announce(fx.IS_ATTACKED, 1 - board.active, attack.target_piece, attack.target)
    trigger_card(board, fx.TO_ATTACK, board.active, attack.attacker_piece, attack.attacker)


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
    if is_barred(position, defender, fx.CANNOT_FIRE):
        attack.stage = REAZIONE
        return
    oldest_slot: i64 = EMPTY
    oldest = board.arrivals + 1
    for slot, gioco in enumerate(board.clubs[defender].giochi):
        is_live = gioco is not None and board.turn > gioco.waits_through
        if gioco is not None and is_live and attack.last_gioco_fired < gioco.arrival < oldest:
            piece = position.players[defender].laid[slot]
            card = board.cards.of(piece)
            if card.is_extended:
                note_threat(position, attack)
            if card.answers_attacks() and holds(
                card.abilities[0].condition, board, position.sizes(), Task(defender, piece, 0, EMPTY)
            ):
                oldest_slot, oldest = slot, gioco.arrival
    if oldest_slot == EMPTY:
        attack.stage = REAZIONE
        board.clubs[defender].note_that_giochi_stayed_down(board.turn)
    else:
        attack.last_gioco_fired = oldest
        fire_gioco(position, defender, oldest_slot)


def _offer_reazione(position: Position) -> None:
    """Whatever the hand holds, so that being asked gives nothing away (OR9)."""
    board, defender = position.board, 1 - position.board.active
    if position.hand_size(defender) > 0 and board.clubs[defender].last_imprevisto_turn != board.turn:
        board.ask(defender, REACTION)


def _is_ready_to_strike(position: Position, attack: Attack) -> bool:
    """First its own effect may change the damage, and then other cards its die."""
    board = position.board
    if not attack.is_aimed:
        attack.is_aimed = True
        trigger_card(board, fx.AT_THE_STRIKE, board.active, attack.attacker_piece, attack.attacker)
    elif attack.open_die == 0 and board.cards.of(attack.attacker_piece).damage_per_pip:
        attack.open_die = roll_openly(position, board.active)
        return attack.open_die == 0
    else:
        return True
    return False


def _strike(position: Position, attack: Attack) -> None:
    board, seat = position.board, position.board.active
    card = board.cards.of(attack.attacker_piece)
    printed = card.damage * (attack.open_die or position.roll(seat)) if card.damage_per_pip else card.damage
    attacker, target, sizes = board.find(attack.attacker), board.find(attack.target), position.sizes()
    assert attacker is not None
    bonuses = in_force(FOR_ATTACKS, board, seat, sizes)
    damage = printed + attack.boost
    damage = (changed(damage, fx.ATTACK, attacker, bonuses, board) if bonuses else damage) << int(
        attack.doublings
    )
    if not bonuses or not is_among(fx.PIERCE, attacker, bonuses, board):
        damage = after_defences(damage, target, in_force(FOR_DEFENCE, board, 1 - seat, sizes), board)
        damage = (damage - attack.reduction) >> int(attack.halvings)
    spent = [one for one in board.statuses if _is_spent_by(attack, one, board)] if board.statuses else None
    if position.log.on:
        note_strike(position, attack, printed, damage)
    attack.damage = 0
    if damage <= 0:
        position.log.card("harmless", seat, attack.attacker_piece)
    elif target is None:
        attack.damage = position.change_bambini(1 - seat, -damage)
        position.close_empty_clubs()
    else:
        attack.damage = position.change_bs(target, -damage)
        attack.excess = damage - attack.damage
        if target.bs == 0:
            knock_out_the_worn(position)
        if target.bs == 0 and board.attack is not None:
            board.announce(fx.KNOCKS_OUT, seat, attack.attacker_piece, attack.attacker)
    if spent:
        board.statuses = [one for one in board.statuses if one not in spent]


def _is_spent_by(attack: Attack, status: Status, board: Board) -> bool:
    """One that lasts for one attack: a defence at the next on its Animatore, any other at the next by it."""
    step = board.step_under_way(status.task)
    modifier = step.modifier
    if step.duration != fx.ONE_ATTACK:
        return False
    if modifier is None:
        # Steps that wait for the damage are lost with an attack that is stopped.
        return attack.stage <= STRIKE
    concerned = board.find(attack.target if (AGAINST_ATTACKS >> modifier.subject) & 1 else attack.attacker)
    bonus = None if concerned is None else bonus_of(status, concerned.seat(), board)
    return concerned is not None and bonus is not None and bonus.is_on(concerned, board)
