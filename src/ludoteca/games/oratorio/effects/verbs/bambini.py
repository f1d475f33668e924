"""The verbs that change a club's Bambini."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import AGGRESSIVE, MAY_WIN, POINTS, RESTORES, Force, Verb


class Gain(Verb):
    name = "gain"
    number = 4
    pattern = "gain N bambini"
    unit = POINTS
    text = Text("gain {n} Bambini")
    tags = RESTORES
    force = Force(help=1.0)
    deck_worth = 0.08
    modifier_text = Text("Bambini that you gain")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        position.change_bambini(task.seat, task.amount)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return 0.8 * amount


class Lose(Verb):
    name = "lose"
    number = 5
    pattern = "lose N bambini"
    unit = POINTS
    text = Text("lose {n} Bambini")
    tags = MAY_WIN
    force = Force()
    deck_worth = -0.08
    is_price = True

    def begin(self, position: Position, task: Task, step: Step) -> None:
        position.change_bambini(task.seat, -task.amount)
        position.close_empty_clubs()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return -0.8 * evaluator.bambini_loss(evaluator.seat, amount)


class OpponentLoses(Verb):
    name = "opponent_loses"
    number = 6
    pattern = "opponent loses N bambini"
    unit = POINTS
    text = Text("the opponent loses {n} Bambini")
    tags = MAY_WIN | AGGRESSIVE
    force = Force(harm=1.0)
    deck_worth = 0.12

    def begin(self, position: Position, task: Task, step: Step) -> None:
        position.change_bambini(1 - task.seat, -task.amount)
        position.close_empty_clubs()

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        return evaluator.bambini_loss(1 - evaluator.seat, amount)
