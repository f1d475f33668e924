"""The verbs that change the attack under way, or what attacks cost."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.effects.verbs.bases import ONLY_YOUR_OWN, AnimatoreVerb
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import HIDDEN, UNBOUNDED, Step
from ludoteca.games.oratorio.engine.modifiers import has
from ludoteca.games.oratorio.engine.pending import Attack, Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import (
    AGGRESSIVE,
    BOOSTS,
    CANCELS,
    GUARDS,
    ITEMS,
    KIND,
    NO_AMOUNT,
    NO_TAGS,
    OWN_ATTACK,
    POINTS,
    THEIR_ATTACK,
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
    only_during = OWN_ATTACK

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).boost += task.amount
        position.log.number("boosted", task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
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
    only_during = THEIR_ATTACK
    plus_text = Text("{effects} prevent {n} more damage")
    times_text = Text("{effects} prevent {times} as much damage")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).reduction += task.amount
        position.log.number("reduced", task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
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
    only_during = OWN_ATTACK | THEIR_ATTACK

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).cancelled = True
        position.log.ability_worked()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return (
            0.0 if evaluator.board.active == evaluator.seat else _harm_prevented(evaluator, 0, cancels=True)
        )


class Prevent(Verb):
    """Unlike a cancelled attack, it still has its own effect."""

    name = "prevent"
    pattern = "prevent"
    unit = NO_AMOUNT
    text = Text("the attack does no damage")
    tags = GUARDS
    force = Force(help=3.0)
    deck_worth = 3.5
    only_during = OWN_ATTACK | THEIR_ATTACK

    def begin(self, position: Position, task: Task, step: Step) -> None:
        attack = _attack(position)
        # Not even an attack that pierces ignores its own effect.
        attack.boost -= UNBOUNDED if task.seat == position.board.active else 0
        attack.reduction += 0 if task.seat == position.board.active else UNBOUNDED
        position.log.ability_worked()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return (
            0.0 if evaluator.board.active == evaluator.seat else _harm_prevented(evaluator, 0, cancels=True)
        )


class Halve(Verb):
    name = "halve"
    pattern = "halve"
    unit = NO_AMOUNT
    text = Text("the attack does half damage")
    tags = GUARDS
    force = Force(help=1.5)
    deck_worth = 2.0
    only_during = OWN_ATTACK | THEIR_ATTACK

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).halvings += 1
        position.log.plain("halved", task.seat)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        attack = evaluator.board.attack
        return 0.0 if attack is None else _harm_prevented(evaluator, attack.damage_now() // 2, cancels=False)


class Double(Verb):
    name = "double"
    pattern = "double"
    unit = NO_AMOUNT
    text = Text("the attack does double damage")
    tags = BOOSTS | AGGRESSIVE
    force = Force(harm=2.5)
    deck_worth = 3.5
    only_during = OWN_ATTACK

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _attack(position).doublings += 1
        position.log.plain("doubled", task.seat)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        attack = evaluator.board.attack
        return 10.0 if attack is None else 0.5 * attack.damage_now()


class Redirect(AnimatoreVerb):
    name = "redirect"
    pattern = "redirect to WHO"
    unit = NO_AMOUNT
    text = Text("{who} becomes the target of the attack")
    tags = GUARDS | KIND
    force = Force(help=1.5)
    deck_worth = 1.5
    question = Text("{card}: choose who becomes the target.")
    only_during = THEIR_ATTACK

    def misuse(self, step: Step) -> Text | None:
        if step.group.aim == groups.ALL or step.group.size > 1:
            return Text("An attack has only one target.")
        return None if step.group.side == groups.MINE else ONLY_YOUR_OWN

    def suits(self, position: Position, task: Task, animatore: Animatore) -> bool:
        board = position.board
        is_hidden = has(animatore, HIDDEN, board, position.sizes())
        return board.attack is not None and board.attack.target != animatore.ref and not is_hidden

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        attack = _attack(position)
        if animatore.seat() == task.seat and self.suits(position, task, animatore):
            task.done += 1
            attack.target, attack.target_piece = animatore.ref, animatore.piece
            position.log.animatore("redirected", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        attack = evaluator.board.attack
        if attack is None or attack.target == animatore.ref:
            return 0.0
        return _harm_prevented(evaluator, 0, cancels=True) - evaluator.harm(animatore, attack.damage_now())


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

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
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

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 4.0 * amount * len(evaluator.theirs.in_play())


def _attack(position: Position) -> Attack:
    attack = position.board.attack
    assert attack is not None, "`only_during` allows these verbs only before an attack's damage"
    return attack


def _harm_prevented(evaluator: Evaluator, reduction: int, cancels: bool) -> float:
    attack = evaluator.board.attack
    attacker = None if attack is None else evaluator.board.find(attack.attacker)
    if attack is None or attacker is None:
        return 0.0
    target = evaluator.board.find(attack.target)
    damage = evaluator.damage(attacker, target, attack.boost) - attack.reduction
    left = 0 if cancels else damage - reduction
    if target is None:
        return evaluator.bambini_loss(evaluator.seat, damage) - evaluator.bambini_loss(evaluator.seat, left)
    return evaluator.harm(target, damage) - evaluator.harm(target, left)


def _change_cost(position: Position, seat: int, change: int) -> None:
    # No Magazzino holds more than two decks, so the cap only keeps the number inside its byte.
    club = position.board.clubs[seat]
    club.cost_change = max(-101, min(101, club.cost_change + change))
    position.log.number("cost_changed", seat, change)
