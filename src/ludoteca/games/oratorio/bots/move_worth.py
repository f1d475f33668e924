"""A score for each legal move. Leaving the phase, or passing, scores zero."""

from typing import Final

from ludoteca.games.oratorio.bots.effect_worth import chance, trigger_worth
from ludoteca.games.oratorio.bots.evaluator import WIN, Outlook, mean_amount, punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.board import CHOICE, PAYMENT
from ludoteca.games.oratorio.engine.cards import ANIMATORE, EMPTY, GIOCO, LUOGO, MATERIALE, TEMA, Card
from ludoteca.games.oratorio.engine.club import GATE
from ludoteca.games.oratorio.engine.verb import BOOSTS, RETURNS

# Cards go before attacks, which they may make better.
BEFORE_ATTACKS: Final = 200.0
# A one-off card is kept until it would do this much.
WORTH_A_CARD: Final = 8.0
WORTH_A_REAZIONE: Final = 11.0


def move_worth(look: Outlook, move: int) -> float:
    if look.board.asking == CHOICE:
        return look.board.asking_verb().choice_worth(look, move, look.board.tasks[-1].amount)
    if look.board.asking == PAYMENT:
        return look.spare(look.seat, move - moves.PAY)
    if move >= moves.FIRST_CARD_MOVE:
        return _card_worth(look, look.board.cards.cards[moves.card_of(move)], moves.card_use(move))
    if move >= moves.FIRST_ATTACK:
        return _attack_worth(look, moves.attacker_slot(move), moves.attack_target(move))
    if move >= moves.ACTIVATE:
        return _activation_worth(look, move - moves.ACTIVATE)
    return 0.0


def _card_worth(look: Outlook, card: Card, slot: int) -> float:
    if card.kind == ANIMATORE:
        return _deployment_worth(look, card)
    if card.kind == MATERIALE:
        return WIN + look.want_of(card.type)
    if card.kind == LUOGO:
        return WIN if look.mine.luoghi[card.type] == EMPTY else _rebuilding_worth(look, card)
    if card.kind == GIOCO:
        return 0.1
    if card.kind == TEMA:
        return _tema_worth(look, slot)
    if card.answers_attacks():
        return trigger_worth(look, card, fx.ON_ATTACKED) - WORTH_A_REAZIONE
    return _if_worth_a_card(trigger_worth(look, card, fx.ON_USE))


def _if_worth_a_card(worth: float) -> float:
    return BEFORE_ATTACKS + worth if worth >= WORTH_A_CARD else -1.0


def _deployment_worth(look: Outlook, card: Card) -> float:
    for ability in card.abilities:
        for step in ability.steps:
            leaves_again = ability.trigger == fx.ON_ENTRY and step.verb.has(RETURNS) and step.aim == fx.SELF
            if leaves_again and look.board.decisions > 4:
                return -1.0
    return _strength(look, card) + trigger_worth(look, card, fx.ON_ENTRY)


def _strength(look: Outlook, card: Card) -> float:
    stock = look.mine.ready + look.mine.turned
    coming = [look.card(piece).type for piece in look.own.hand if look.card(piece).kind == MATERIALE]
    payable = materiali.can_pay(stock + sum([materiali.one(kind) for kind in coming[:3]]), card.cost)
    return 4.0 + 0.15 * card.bs + punch(card) * (0.5 if payable else 0.1)


def _rebuilding_worth(look: Outlook, card: Card) -> float:
    """Only a Luogo that does something on entry is worth tearing another down for."""
    return _if_worth_a_card(trigger_worth(look, card, fx.ON_ENTRY))


def _tema_worth(look: Outlook, slot: int) -> float:
    """A Tema costs its Gioco a turn, unless that Gioco waits for an attack anyway."""
    gioco = look.card(look.own.laid[slot])
    return BEFORE_ATTACKS + (45.0 if gioco.answers_attacks() else 35.0)


def _activation_worth(look: Outlook, slot: int) -> float:
    gioco = look.mine.giochi[slot]
    assert gioco is not None
    worth = trigger_worth(look, look.card(look.own.laid[slot]), fx.ON_USE, EMPTY, gioco.tema)
    if gioco.tema != EMPTY:
        worth += trigger_worth(look, look.card(gioco.tema), fx.ON_USE)
    crowded = look.mine.free_gioco_slot() == EMPTY and any(
        look.card(piece).kind == GIOCO for piece in look.own.hand
    )
    return _if_worth_a_card(worth + (WORTH_A_CARD if crowded else 0.0))


def _attack_worth(look: Outlook, slot: int, target_slot: int) -> float:
    attacker = look.mine.animatori[slot]
    assert attacker is not None
    card = look.card(attacker.piece)
    target = None if target_slot == GATE else look.theirs.animatori[target_slot]
    damage = look.damage(card, look.seat, target, _likely_boost(look, card, target_slot))
    if target is None:
        worth = look.bambini_loss(1 - look.seat, damage)
    else:
        # Damage beyond a K.O. is lost, so the weakest attacker that will do goes first.
        worth = look.harm(target, damage) - 0.25 * max(0, damage - target.bs)
    worth += trigger_worth(look, card, fx.ON_USE, attacker.ref)
    if not materiali.can_pay(look.mine.ready, look.costs_to_come(look.seat)):
        worth /= 0.6 + 0.4 * max(1, materiali.total(card.cost))
    return worth if worth < -10.0 else max(0.2, worth)


def _likely_boost(look: Outlook, card: Card, target_slot: int) -> int:
    boost = 0.0
    target = None if target_slot == GATE else look.theirs.animatori[target_slot]
    for ability in card.abilities:
        condition = ability.condition
        likely = chance(look, condition)
        if condition is not None and condition.test == fx.TARGET_IS and target is not None:
            likely = float(look.card(target.piece).has_trait(condition.trait))
        likely *= chance(look, ability.roll)
        for step in ability.steps:
            if step.verb.has(BOOSTS):
                boost += likely * chance(look, step.condition) * mean_amount(step.amount, step.per_pip)
    return int(boost)


def keeping_worth(look: Outlook, card: Card) -> float:
    if card.kind == ANIMATORE:
        on_hand = len(look.mine.in_play()) + len(look.animatori_in_hand())
        return _strength(look, card) * (1.0 if on_hand <= 4 else 0.5)
    if card.kind == MATERIALE:
        return 18.0 - 2.0 * len(look.mine.magazzino) + look.want_of(card.type)
    if card.kind == LUOGO:
        return 14.0 if look.mine.luoghi[card.type] == EMPTY else 2.0
    if card.kind == TEMA:
        return 9.0 if max(look.own.laid) != EMPTY else 4.0
    return 13.0 if card.answers_attacks() else 7.0 + 0.4 * trigger_worth(look, card, fx.ON_USE)
