"""The verbs that change a die between its roll and what it is for."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import HARMLESS, NO_AMOUNT, NO_TAGS, Force, Verb


class Reroll(Verb):
    name = "reroll"
    pattern = "reroll"
    unit = NO_AMOUNT
    text = Text("roll that die again")
    tags = HARMLESS
    force = Force(help=1.0)
    deck_worth = 1.0

    def new_face(self, position: Position, step: Step, seat: int, die: int) -> int:
        return position.roll(seat)

    def likely_change(self, step: Step, die: int) -> float:
        return 3.5 - die

    def begin(self, position: Position, task: Task, step: Step) -> None:
        roller, attack = _roller(position.board), position.board.attack
        if roller is not None:
            roller.open_die = self.new_face(position, step, roller.seat, roller.open_die)
        elif attack is not None and attack.open_die > 0:
            attack.open_die = self.new_face(position, step, position.board.active, attack.open_die)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        """A higher face is taken to be a better one."""
        board, roller = evaluator.board, _roller(evaluator.board)
        die = roller.open_die if roller is not None else 0 if board.attack is None else board.attack.open_die
        is_own = (board.active if roller is None else roller.seat) == evaluator.seat
        return (5.0 if is_own else -5.0) * self.likely_change(step, die) if die else 0.0


class RaiseDie(Reroll):
    name = "raise_die"
    pattern = "raise the die by n=1..5"
    text = Text("that die counts {n} higher, but never over 6")
    tags = NO_TAGS
    sign: int = 1

    def new_face(self, position: Position, step: Step, seat: int, die: int) -> int:
        face = die + int(self.likely_change(step, die))
        position.log.number("die_changed", seat, face)
        return face

    def likely_change(self, step: Step, die: int) -> float:
        return float(max(1, min(6, die + self.sign * step.number)) - die)


class LowerDie(RaiseDie):
    name = "lower_die"
    pattern = "lower the die by n=1..5"
    text = Text("that die counts {n} lower, but never under 1")
    sign = -1


def _roller(board: Board) -> Task | None:
    waiting = [task for task in board.tasks if task.open_die > 0]
    return waiting[-1] if waiting else None
