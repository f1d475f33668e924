"""The verbs that change the attack under way, or what attacks cost."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Outlook
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import ON_ATTACK, ON_ATTACKED, Step
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.verb import (
    AGGRESSIVE,
    BOOSTS,
    CANCELS,
    GUARDS,
    ITEMS,
    NO_AMOUNT,
    NO_TAGS,
    POINTS,
    Force,
    Verb,
)


class Boost(Verb):
    name = "boost"
    number = 2
    pattern = "boost N"
    unit = POINTS
    text = Text("the attack does {n} more damage")
    tags = BOOSTS | AGGRESSIVE
    force = Force(harm=1.0)
    deck_worth = 0.15
    only_under = ON_ATTACK

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        _attack(duel).boost += task.amount
        duel.log.number("boosted", task.seat, task.amount)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return 0.5 * amount


class Reduce(Verb):
    name = "reduce"
    number = 3
    pattern = "reduce N"
    unit = POINTS
    text = Text("the attack does {n} less damage")
    tags = GUARDS
    force = Force(help=1.0)
    deck_worth = 0.1
    only_under = ON_ATTACKED
    modifier_text = Text("damage that you prevent")

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        _attack(duel).reduction += task.amount
        duel.log.number("reduced", task.seat, task.amount)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return _harm_prevented(look, amount, cancels=False)


class Cancel(Verb):
    name = "cancel"
    number = 22
    pattern = "cancel"
    unit = NO_AMOUNT
    text = Text("cancel the attack")
    tags = CANCELS | GUARDS
    force = Force(help=3.0)
    deck_worth = 4.0
    only_under = ON_ATTACKED

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        _attack(duel).cancelled = True

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return _harm_prevented(look, 0, cancels=True)


class Cheapen(Verb):
    name = "cheapen"
    number = 18
    pattern = "cost - N"
    unit = ITEMS
    text = Text("until your turn ends, your attacks cost {n} less, but never under 1")
    tags = NO_TAGS
    force = Force()
    deck_worth = 1.5

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        _change_cost(duel, task.seat, -task.amount)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return look.worth_of_saving(amount * len(look.yet_to_attack(look.seat)))


class Surcharge(Verb):
    name = "surcharge"
    number = 19
    pattern = "opponent cost + N"
    unit = ITEMS
    text = Text("until their turn ends, the opponent's attacks cost {n} more")
    tags = NO_TAGS
    force = Force()
    deck_worth = 2.0

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        _change_cost(duel, 1 - task.seat, task.amount)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return 4.0 * amount * len(look.theirs.in_play())


def _attack(duel: Duel) -> Attack:
    attack = duel.board.attack
    assert attack is not None, "`only_under` allows these verbs only before an attack's damage"
    return attack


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


def _change_cost(duel: Duel, seat: int, change: int) -> None:
    # No Magazzino holds more than two decks, so the cap only keeps the number inside its byte.
    club = duel.board.clubs[seat]
    club.cost_change = max(-101, min(101, club.cost_change + change))
    duel.log.number("cost_changed", seat, change)
