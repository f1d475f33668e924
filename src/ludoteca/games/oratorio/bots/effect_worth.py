"""What an ability would be worth to a seat if it fired now."""

from typing import Final

from ludoteca.games.oratorio.bots.outlook import Outlook, mean_amount, punch
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.cards import EMPTY, Card
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Ability, Condition, Step
from ludoteca.games.oratorio.engine.holding import HAND_LIMIT
from ludoteca.games.oratorio.engine.modifiers import in_force, step_amount
from ludoteca.games.oratorio.engine.targets import is_chosen, within_reach

A_CARD: Final = 9.0


def chance(look: Outlook, condition: Condition | None) -> float:
    if condition is not None and condition.test == fx.DIE_AT_LEAST:
        return (7 - condition.number) / 6
    return 1.0 if holds(condition, look.board, look.seat, len(look.own.hand)) else 0.0


def trigger_worth(look: Outlook, card: Card, trigger: int, source: int = EMPTY, tema: int = EMPTY) -> float:
    worth = 0.0
    for ability in card.abilities:
        if ability.trigger == trigger:
            worth += chance(look, ability.condition) * ability_worth(look, ability, source, tema)
    return worth


def ability_worth(look: Outlook, ability: Ability, source: int = EMPTY, tema: int = EMPTY) -> float:
    worth, reached = 0.0, 1.0
    for step in ability.steps:
        likely, otherwise = chance(look, step.condition), step.otherwise
        if step.action == fx.ROLL_TO_GO_ON:
            reached *= likely
            continue
        if likely > 0.0:
            worth += reached * likely * _step_worth(look, step, source, tema)
        if otherwise is not None:
            worth += reached * (1.0 - likely) * _step_worth(look, otherwise, source, tema)
    return worth


def _step_worth(look: Outlook, step: Step, source: int, tema: int) -> float:
    modifiers = in_force(look.board, look.seat, len(look.own.hand), tema)
    amount = step_amount(step, mean_amount(step.amount, step.per_pip), modifiers)
    if step.aim == fx.NOBODY:
        return _untargeted_worth(look, step, amount)
    reach = within_reach(step, look.board, look.seat, source)
    worths = [worth_on(look, step.action, amount, animatore) for animatore in reach]
    return max(worths) if worths and is_chosen(step) else float(sum(worths))


def worth_on(look: Outlook, action: int, amount: int, animatore: Animatore) -> float:
    """Of a step that is aimed at this Animatore, friend or enemy."""
    card = look.card(animatore.piece)
    worn = card.bs - animatore.bs
    if action == fx.DAMAGE:
        to_its_club = -look.harm(animatore, amount)
    elif action == fx.HEAL:
        to_its_club = min(amount, worn) * (0.3 + card.ko_loss() / 100)
    elif action == fx.BLOCK:
        already = animatore.blocked_through > look.board.turn
        to_its_club = 0.0 if already else -0.45 * punch(card)
    elif action == fx.RETURN:
        to_its_club = worn * (0.3 + card.ko_loss() / 100) - 0.4 * look.presence(animatore)
    elif look.mine.free_animatore_slot() == EMPTY:
        to_its_club = 0.0
    else:
        to_its_club = card.ko_loss() - 2.0 * look.presence(animatore) - 0.2 * animatore.bs
    return to_its_club if animatore.seat() == look.seat else -to_its_club


def _untargeted_worth(look: Outlook, step: Step, amount: int) -> float:
    action = step.action
    if action == fx.GAIN:
        return 0.8 * amount
    if action == fx.LOSE:
        return -0.8 * look.bambini_loss(look.seat, amount)
    if action == fx.OPPONENT_LOSES:
        return look.bambini_loss(1 - look.seat, amount)
    if action == fx.BOOST:
        return 0.5 * amount
    if action in (fx.REDUCE, fx.CANCEL):
        return _harm_prevented(look, amount, action == fx.CANCEL)
    if action >= fx.STEAL_MATERIALE:
        return _materiali_worth(look, action, amount)
    return _cards_worth(look, step, amount)


def _cards_worth(look: Outlook, step: Step, amount: int) -> float:
    action, held, their_held = step.action, len(look.own.hand), look.hand_sizes[1 - look.seat]
    fitting = min(amount, HAND_LIMIT - held)
    if action == fx.DRAW:
        return A_CARD * min(fitting, len(look.own.deck))
    if action == fx.OPPONENT_DRAWS:
        return -0.7 * A_CARD * amount
    if action == fx.DISCARD:
        return -0.5 * A_CARD * min(amount, held)
    if action == fx.OPPONENT_DISCARDS:
        return 0.6 * A_CARD * min(amount, their_held)
    if action == fx.STEAL_CARD:
        return 1.4 * A_CARD * min(fitting, their_held)
    pile = look.own.deck if action == fx.SEARCH else look.mine.scarti
    matching = len([piece for piece in pile if look.card(piece).has_trait(step.trait)])
    return 1.3 * A_CARD * min(fitting, matching)


def _materiali_worth(look: Outlook, action: int, amount: int) -> float:
    if action == fx.STEAL_MATERIALE:
        return 1.6 * A_CARD * min(amount, len(look.theirs.magazzino))
    if action == fx.SURCHARGE:
        return 4.0 * amount * len(look.theirs.in_play())
    if action == fx.TURN:
        return (
            5.0 * min(amount, materiali.total(look.theirs.ready))
            if look.yet_to_attack(1 - look.seat)
            else 0.0
        )
    waiting = look.yet_to_attack(look.seat)
    short = max(0, materiali.total(look.costs_to_come(look.seat)) - materiali.total(look.mine.ready))
    saved = min(amount, materiali.total(look.mine.turned)) if action == fx.READY else amount * len(waiting)
    return 8.0 * min(short, saved)


def _harm_prevented(look: Outlook, reduction: int, cancels: bool) -> float:
    attack = look.board.attack
    if attack is None:
        return 0.0
    target = look.board.find(attack.target)
    damage = look.damage(look.card(attack.attacker_piece), 1 - look.seat, target, attack.boost)
    damage -= attack.reduction
    left = 0 if cancels else damage - reduction
    if target is None:
        return look.bambini_loss(look.seat, damage) - look.bambini_loss(look.seat, left)
    return look.harm(target, damage) - look.harm(target, left)
