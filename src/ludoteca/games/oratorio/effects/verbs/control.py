"""The verbs that hold other steps, and decide which of them are done."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.effect_worth import chance, steps_worth
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.engine import groups, moves
from ludoteca.games.oratorio.engine.abilities import begin_step, roll_for
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.permissions import can_pay
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import NO_AMOUNT, NO_TAGS, REVEALS, AskingVerb, Force, Verb


class If(Verb):
    name = "if"
    pattern = "if CONDITION then steps=ACTIONS <else otherwise=ACTIONS>"
    unit = NO_AMOUNT
    text = Text("{condition}, {steps}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if step.rolls and step.condition is not None:
            roll_for(step.condition, position, task)
        if holds(step.condition, position.board, position.sizes(), task):
            begin_step(position, task, step.branches[0][0])
        elif len(step.branches) > 1:
            begin_step(position, task, step.branches[1][0])

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        likely = chance(evaluator, step.condition, task)
        worth = likely * steps_worth(evaluator, step.branches[0], task) if likely > 0.0 else 0.0
        if len(step.branches) > 1 and likely < 1.0:
            worth += (1.0 - likely) * steps_worth(evaluator, step.branches[1], task)
        return worth


class ChooseOne(AskingVerb):
    name = "choose_one"
    pattern = "choose one : OPTIONS"
    unit = NO_AMOUNT
    text = Text("choose one: {options}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0
    question = Text("{card}: choose one.")

    def begin(self, position: Position, task: Task, step: Step) -> None:
        self.ask(position, task, step)

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        first = position.board.cards.first_extra_move + moves.CHOOSE_OPTION
        return [first + at for at in range(len(step.branches))]

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        if move == moves.CHOOSE_NONE:
            task.done = 0
            position.log.card("declined", task.seat, task.piece)
            return
        option = _option_of(move, position.board)
        task.next_step = step.branches[option][0].index
        if len(step.branches) > 1:
            position.log.option(self.chooser(task.seat, step), task, option)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        worths = [steps_worth(evaluator, branch, task.copy()) for branch in step.branches]
        return max(worths) if self.chooser(task.seat, step) == task.seat else min(worths)

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        if move == moves.CHOOSE_NONE:
            return 0.0
        branch = step.branches[_option_of(move, evaluator.board)]
        if task.seat == evaluator.seat:
            return steps_worth(evaluator, branch, task)
        # The bot cannot judge from the other side's cards, so it goes by what such steps usually do.
        return -sum([one.verb.deck_worth * max(1, one.amount.usual()) for one in branch])


class OpponentChooses(ChooseOne):
    name = "opponent_chooses"
    pattern = "opponent chooses one : OPTIONS"
    text = Text("the opponent chooses one for you: {options}")

    def chooser(self, seat: int, step: Step) -> int:
        return 1 - seat


class May(ChooseOne):
    name = "may"
    pattern = "you may steps=ACTIONS"
    text = Text("if you wish, {steps}")
    question = Text("{card}: {offer} Do you want to?")

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        if not can_pay(position, task, step.costs):
            # Unless everyone can see why, it still asks, or the opponent would learn of the hand.
            is_secret = any(
                cost.group.zone in (groups.IN_HAND, groups.IN_DECK)
                and (cost.group.is_narrowed() or cost.verb.has(REVEALS))
                for cost in step.costs
            )
            return [moves.CHOOSE_NONE] if is_secret else []
        return [*super().options(position, task, step), moves.CHOOSE_NONE]

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return max(0.0, super().worth(evaluator, step, amount, task))


class MayPay(May):
    name = "may_pay"
    pattern = "you may COSTS then steps=ACTIONS"
    text = Text("if you wish, {costs}; if you do, {steps}")


def _option_of(move: int, board: Board) -> int:
    return move - board.cards.first_extra_move - moves.CHOOSE_OPTION
