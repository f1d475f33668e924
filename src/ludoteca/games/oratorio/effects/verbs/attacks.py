"""The verbs that change the attack under way, or what attacks cost."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine.effect import ON_ATTACK, ON_ATTACKED, Step
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.position import Position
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

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).boost += task.amount
        position.log.number("boosted", task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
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

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).reduction += task.amount
        position.log.number("reduced", task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return _harm_prevented(evaluator, amount, cancels=False)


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

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).cancelled = True

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return _harm_prevented(evaluator, 0, cancels=True)


class Cheapen(Verb):
    name = "cheapen"
    number = 18
    pattern = "cost - N"
    unit = ITEMS
    text = Text("until your turn ends, your attacks cost {n} less, but never under 1")
    tags = NO_TAGS
    force = Force()
    deck_worth = 1.5

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _change_cost(position, task.seat, -task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return evaluator.worth_of_saving(amount * len(evaluator.yet_to_attack(evaluator.seat)))


class Surcharge(Verb):
    name = "surcharge"
    number = 19
    pattern = "opponent cost + N"
    unit = ITEMS
    text = Text("until their turn ends, the opponent's attacks cost {n} more")
    tags = NO_TAGS
    force = Force()
    deck_worth = 2.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _change_cost(position, 1 - task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return 4.0 * amount * len(evaluator.theirs.in_play())


def _attack(position: Position) -> Attack:
    attack = position.board.attack
    assert attack is not None, "`only_under` allows these verbs only before an attack's damage"
    return attack


def _harm_prevented(evaluator: Evaluator, reduction: int, cancels: bool) -> float:
    attack = evaluator.board.attack
    if attack is None:
        return 0.0
    target = evaluator.board.find(attack.target)
    damage = evaluator.damage(evaluator.card(attack.attacker_piece), 1 - evaluator.seat, target, attack.boost)
    damage -= attack.reduction
    left = 0 if cancels else damage - reduction
    if target is None:
        return evaluator.bambini_loss(evaluator.seat, damage) - evaluator.bambini_loss(evaluator.seat, left)
    return evaluator.harm(target, damage) - evaluator.harm(target, left)


def _change_cost(position: Position, seat: int, change: int) -> None:
    # No Magazzino holds more than two decks, so the cap only keeps the number inside its byte.
    club = position.board.clubs[seat]
    club.cost_change = max(-101, min(101, club.cost_change + change))
    position.log.number("cost_changed", seat, change)
