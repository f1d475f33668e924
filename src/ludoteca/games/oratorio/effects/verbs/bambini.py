"""The verbs that change a club's Bambini."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine.effect import CANNOT_GAIN, Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.upkeep import is_barred
from ludoteca.games.oratorio.engine.verb import (
    AGGRESSIVE,
    MAY_WIN,
    NO_TAGS,
    PAYABLE,
    POINTS,
    RESTORES,
    Force,
    Verb,
)


class Gain(Verb):
    name = "gain"
    number = 4
    pattern = "gain N Bambini"
    unit = POINTS
    text = Text("gain {n} Bambini")
    tags = RESTORES
    force = Force(help=1.0)
    deck_worth = 0.08
    plus_text = Text("{effects} bring {n} more Bambini")
    times_text = Text("{effects} bring {times} as many Bambini")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = _gain(position, task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 0.8 * amount


class Lose(Verb):
    name = "lose"
    number = 5
    pattern = "lose N Bambini"
    unit = POINTS
    text = Text("lose {n} Bambini")
    tags = MAY_WIN | PAYABLE
    force = Force()
    deck_worth = -0.08
    is_price = True

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = position.change_bambini(task.seat, -task.amount)
        position.close_empty_clubs()

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        return position.board.clubs[task.seat].bambini > step.amount.number

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return -0.8 * evaluator.bambini_loss(evaluator.seat, amount)


class OpponentLoses(Verb):
    name = "opponent_loses"
    number = 6
    pattern = "opponent loses N Bambini"
    unit = POINTS
    text = Text("the opponent loses {n} Bambini")
    tags = MAY_WIN | AGGRESSIVE
    force = Force(harm=1.0)
    deck_worth = 0.12

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = position.change_bambini(1 - task.seat, -task.amount)
        position.close_empty_clubs()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return evaluator.bambini_loss(1 - evaluator.seat, amount)


class StealBambini(Verb):
    name = "steal_bambini"
    pattern = "steal N Bambini"
    unit = POINTS
    text = Text("steal {n} Bambini from the opponent")
    tags = MAY_WIN | AGGRESSIVE
    force = Force(harm=1.0, help=1.0)
    deck_worth = 0.2

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = position.change_bambini(1 - task.seat, -task.amount)
        _gain(position, task.seat, task.done)
        position.close_empty_clubs()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 0.8 * amount + evaluator.bambini_loss(1 - evaluator.seat, amount)


class OpponentGains(Verb):
    name = "opponent_gains"
    pattern = "opponent gains N Bambini"
    unit = POINTS
    text = Text("the opponent gains {n} Bambini")
    tags = NO_TAGS
    force = Force()
    deck_worth = -0.08
    is_price = True

    def begin(self, position: Position, task: Task, step: Step) -> None:
        task.done = _gain(position, 1 - task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return -0.8 * amount


def _gain(position: Position, seat: int, amount: int) -> int:
    return 0 if is_barred(position, seat, CANNOT_GAIN) else position.change_bambini(seat, amount)
