"""A score for each legal move. Leaving the phase, or passing, scores zero."""

from typing import Final

from mypy_extensions import i64

from ludoteca.games.oratorio.bots.effect_worth import chance, mean_amount, trigger_worth
from ludoteca.games.oratorio.bots.evaluator import WIN, Evaluator, passiva_worth, punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups, materiali, moves
from ludoteca.games.oratorio.engine.board import CHOICE, PAYMENT
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.club import GATE, Animatore
from ludoteca.games.oratorio.engine.effect import Modifier, Step
from ludoteca.games.oratorio.engine.legal import holder_of
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.verb import BOOSTS, RETURNS

# Cards go before attacks, which they may make better.
BEFORE_ATTACKS: Final = 200.0
# A one-off card is kept until it would do this much.
WORTH_A_CARD: Final = 8.0
WORTH_A_REAZIONE: Final = 11.0
BEFORE_THE_DAMAGE: Final = 1 << fx.ON_ATTACK | 1 << fx.AT_THE_STRIKE


def move_worth(evaluator: Evaluator, move: i64) -> float:
    if evaluator.board.asking == CHOICE:
        task = evaluator.board.tasks[-1].copy()
        return evaluator.board.asking_verb().choice_worth(
            evaluator, task, evaluator.board.step_under_way(task), move
        )
    if evaluator.board.asking == PAYMENT:
        return evaluator.spare(evaluator.seat, move - moves.PAY)
    if move >= evaluator.board.cards.first_extra_move:
        return _use_worth(evaluator, move)
    if move >= moves.FIRST_CARD_MOVE:
        return _card_worth(evaluator, evaluator.board.cards.cards[moves.card_of(move)], moves.card_use(move))
    if move >= moves.FIRST_ATTACK:
        return _attack_worth(evaluator, moves.attacker_slot(move), moves.attack_target(move))
    if move >= moves.ACTIVATE:
        return _activation_worth(evaluator, move - moves.ACTIVATE)
    return 0.0


def _card_worth(evaluator: Evaluator, card: Card, slot: i64) -> float:
    if card.kind == ANIMATORE:
        return _deployment_worth(evaluator, card)
    if card.kind == MATERIALE:
        return WIN + evaluator.want_of(card.type)
    if card.kind == LUOGO:
        return WIN if evaluator.mine.luoghi[card.type] == EMPTY else _rebuilding_worth(evaluator, card)
    if card.kind == GIOCO:
        return 0.1
    if card.kind == TEMA:
        return _tema_worth(evaluator, card, slot)
    if card.answers_attacks():
        return trigger_worth(evaluator, card, fx.ON_ATTACKED) + _price(evaluator, card) - WORTH_A_REAZIONE
    return _if_worth_a_card(trigger_worth(evaluator, card, fx.ON_USE) + _price(evaluator, card))


def _price(evaluator: Evaluator, card: Card) -> float:
    """Zero or less."""
    return trigger_worth(evaluator, card, fx.TO_PLAY) if card.is_extended else 0.0


def _use_worth(evaluator: Evaluator, move: i64) -> float:
    """An ability with a price waits until the attacks have had their Materiali."""
    task = holder_of(move, evaluator.board)
    assert task is not None
    worth = trigger_worth(evaluator, evaluator.card(task.piece), fx.ACTIVATED, task.source)
    ability = evaluator.board.ability_of(task)
    if worth <= (WORTH_A_REAZIONE if ability.limit == fx.ONCE_A_GAME else 0.0):
        return -1.0
    return 0.15 if ability.costs and worth < WORTH_A_REAZIONE else BEFORE_ATTACKS + worth


def _if_worth_a_card(worth: float) -> float:
    return BEFORE_ATTACKS + worth if worth >= WORTH_A_CARD else -1.0


def _deployment_worth(evaluator: Evaluator, card: Card) -> float:
    for ability in card.abilities:
        for step in ability.program:
            leaves_again = (
                ability.trigger == fx.ON_ENTRY and step.verb.has(RETURNS) and step.group.aim == groups.SELF
            )
            if leaves_again and evaluator.board.decisions > 4:
                return -1.0
    on_entry = 1.75 * trigger_worth(evaluator, card, fx.ON_ENTRY)
    return _strength(evaluator, card) + on_entry + _price(evaluator, card)


def _strength(evaluator: Evaluator, card: Card) -> float:
    stock = evaluator.mine.ready + evaluator.mine.turned
    coming = 0
    for piece in evaluator.own.hand:
        held = evaluator.card(piece)
        if held.kind == MATERIALE and coming < 3:
            stock += materiali.one(held.type)
            coming += 1
    attack = punch(card) * (0.5 if materiali.can_pay(stock, card.cost) else 0.06)
    return max(1.0, 4.0 + 0.06 * card.bs + attack + passiva_worth(card) - 0.45 * card.ko_loss())


def _rebuilding_worth(evaluator: Evaluator, card: Card) -> float:
    """Only a Luogo that does something on entry is worth tearing another down for."""
    return _if_worth_a_card(trigger_worth(evaluator, card, fx.ON_ENTRY))


def _tema_worth(evaluator: Evaluator, tema: Card, slot: i64) -> float:
    """A Tema costs its Gioco a turn, unless that Gioco waits for an attack anyway."""
    gioco = evaluator.card(evaluator.own.laid[slot])
    if not (tema.abilities or any(_strengthens(modifier, gioco) for modifier in tema.modifiers)):
        return -1.0
    return BEFORE_ATTACKS + (45.0 if gioco.fires_by_itself() else 35.0)


def _strengthens(modifier: Modifier, gioco: Card) -> bool:
    if modifier.subject not in (fx.ONE_VERB, fx.EVERYTHING):
        return True
    steps = [step for step in gioco.abilities[0].program if step.helps and step.amount.number > 0]
    return any(modifier.verb is None or modifier.verb is step.verb for step in steps)


def _activation_worth(evaluator: Evaluator, slot: i64) -> float:
    gioco = evaluator.mine.giochi[slot]
    assert gioco is not None
    laid = evaluator.card(evaluator.own.laid[slot])
    worth = trigger_worth(evaluator, laid, fx.ON_USE, EMPTY, gioco.tema) + _price(evaluator, laid)
    if gioco.tema != EMPTY:
        worth += trigger_worth(evaluator, evaluator.card(gioco.tema), fx.ON_USE)
    crowded = evaluator.mine.free_gioco_slot() == EMPTY and any(
        evaluator.card(piece).kind == GIOCO for piece in evaluator.own.hand
    )
    return _if_worth_a_card(worth + (WORTH_A_CARD if crowded else 0.0))


def _attack_worth(evaluator: Evaluator, slot: i64, target_slot: i64) -> float:
    attacker = evaluator.mine.animatori[slot]
    assert attacker is not None
    card = evaluator.card(attacker.piece)
    target = None if target_slot == GATE else evaluator.theirs.animatori[target_slot]
    during = _during_attack(evaluator, attacker, target) if card.looks_at_its_attack else evaluator
    damage = evaluator.damage(
        attacker, target, _likely_boost(during, attacker) if card.triggers & BEFORE_THE_DAMAGE != 0 else 0
    )
    if target is None:
        worth = evaluator.bambini_loss(1 - evaluator.seat, damage)
    else:
        # Damage beyond a K.O. is lost, so the weakest attacker that will do goes first.
        worth = evaluator.harm(target, damage) - 0.25 * max(0, damage - target.bs)
    worth += trigger_worth(during, card, fx.ON_USE, attacker.ref)
    if card.is_extended:
        worth += trigger_worth(during, card, fx.TO_ATTACK, attacker.ref)
    if not materiali.can_pay(evaluator.mine.ready, evaluator.costs_to_come(evaluator.seat)):
        worth /= 0.6 + 0.4 * max(1, materiali.total(card.cost))
    return worth if worth < -10.0 else max(0.2, worth)


def _during_attack(evaluator: Evaluator, attacker: Animatore, target: Animatore | None) -> Evaluator:
    board = evaluator.board.copy()
    if target is None:
        attack = Attack(attacker.ref, attacker.piece, EMPTY, EMPTY, [])
    else:
        attack = Attack(attacker.ref, attacker.piece, target.ref, target.piece, [])
    attack.damage = evaluator.damage(attacker, target, 0)
    board.attack = attack
    return Evaluator(board, evaluator.seat, evaluator.own, evaluator.sizes)


def _likely_boost(evaluator: Evaluator, attacker: Animatore) -> int:
    boost = 0.0
    for index, ability in enumerate(evaluator.card(attacker.piece).abilities):
        if (BEFORE_THE_DAMAGE >> ability.trigger) & 1:
            task = Task(evaluator.seat, attacker.piece, index, attacker.ref)
            likely = chance(evaluator, ability.condition, task) * chance(evaluator, ability.roll, task)
            boost += likely * _boost_from(evaluator, ability.steps, task)
    return int(boost)


def _boost_from(evaluator: Evaluator, steps: list[Step], task: Task) -> float:
    boost = 0.0
    for step in steps:
        if step.verb.has(BOOSTS):
            boost += (
                mean_amount(evaluator, step, task)
                if step.amount.number
                else punch(evaluator.card(task.piece))
            )
        elif step.branches:
            likely = chance(evaluator, step.condition, task)
            boost += likely * _boost_from(evaluator, step.branches[0], task)
            if len(step.branches) > 1:
                boost += (1.0 - likely) * _boost_from(evaluator, step.branches[1], task)
    return boost


def keeping_worth(evaluator: Evaluator, card: Card) -> float:
    if card.kind == ANIMATORE:
        on_hand = len(evaluator.mine.in_play()) + len(evaluator.animatori_in_hand())
        worth = _strength(evaluator, card) + (10.0 if card.fires(fx.ON_ENTRY) else 0.0)
        return worth * (1.0 if on_hand <= 4 else 0.5)
    if card.kind == MATERIALE:
        return 13.0 - 2.5 * len(evaluator.mine.magazzino) + evaluator.want_of(card.type)
    if card.kind == LUOGO:
        return 14.0 if evaluator.mine.luoghi[card.type] == EMPTY else 2.0
    if card.kind == TEMA:
        return 9.0 if max(evaluator.own.laid) != EMPTY else 4.0
    return 9.0 + (0.0 if card.fires_by_itself() else 0.4 * trigger_worth(evaluator, card, fx.ON_USE))
