"""The verbs that leave something on the board: a modifier for a while, or steps for later."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.effect_worth import steps_worth
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.bots.modifier_worth import worth_over
from ludoteca.games.oratorio.effects.verbs.bases import PICK_QUESTION, AnimatoreVerb
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine import groups
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.conditions import scaled
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.lasting import Status
from ludoteca.games.oratorio.engine.matching import members
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.targets import within_reach
from ludoteca.games.oratorio.engine.verb import NO_AMOUNT, NO_TAGS, POINTS, Force, Verb

# More than this do nothing, so that no loop can fill the board (OR21).
MOST_STATUSES: Final = 40
NO_END: Final = 1000


class Give(AnimatoreVerb):
    """Given to all of a group, it also holds for those who come later."""

    name = "give"
    pattern = "give WHO BOON EACH? DURATION"
    unit = POINTS
    text = Text("{boon} {duration}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0
    question = PICK_QUESTION

    def helps(self, step: Step) -> bool:
        modifier = step.modifier
        assert modifier is not None
        is_kind = modifier.worth_with(modifier.plus.number) > 0.0
        return step.group.is_free_choice() or step.group.side == (groups.MINE if is_kind else groups.THEIRS)

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if step.group.aim == groups.ALL:
            _leave(position, task, step, None)
        else:
            super().begin(position, task, step)

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        _leave(position, task, step, animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        modifier = step.modifier
        assert modifier is not None
        span = span_of(step, evaluator.board, evaluator.seat, animatore.seat())
        if step.duration == fx.ONE_ATTACK:
            span = span[0], span[0] + 2
        plus = _signed(step, amount) if step.amount.number else modifier.plus.usual()
        return worth_over(evaluator, modifier, plus, animatore.seat(), animatore, span)


class ChangeARule(Verb):
    name = "change_a_rule"
    pattern = "RULE DURATION"
    unit = NO_AMOUNT
    text = Text("{rule} {duration}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _leave(position, task, step, None)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        modifier, worth = step.modifier, 0.0
        assert modifier is not None
        for seat in range(2):
            if modifier.group.reaches(evaluator.seat, seat):
                span = span_of(step, evaluator.board, evaluator.seat, seat)
                there = worth_over(evaluator, modifier, modifier.plus.usual(), seat, None, span)
                worth += there if seat == evaluator.seat else -there
        return worth


class Later(Verb):
    name = "later"
    pattern = "MOMENT : steps=ACTIONS"
    unit = NO_AMOUNT
    text = Text("{moment}, {steps}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0
    waits = True

    def begin(self, position: Position, task: Task, step: Step) -> None:
        _leave(position, task, step, None)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 0.8 * max(1, step.number) * steps_worth(evaluator, step.branches[0], task.copy())


def span_of(step: Step, board: Board, seat: int, concerned: int) -> tuple[int, int]:
    """Its first and its last turn, if `seat` did the step now."""
    now, duration = board.turn, step.duration
    my_next = now + (2 if board.active == seat else 1)
    their_next = now + (1 if board.active == seat else 2)
    if duration == fx.THIS_TURN or (duration == fx.ONE_ATTACK and step.verb.waits):
        return now, now
    if duration == fx.UNTIL_MY_TURN:
        return now, my_next - 1
    if duration == fx.IN_MY_NEXT_TURN:
        return my_next, my_next
    if duration == fx.IN_THEIR_NEXT_TURN:
        return their_next, their_next
    if duration == fx.SOME_TURNS:
        # What comes as a turn starts has missed this one, and gets one more.
        modifier = step.modifier
        missed = concerned == board.active and (modifier is None or modifier.subject == fx.BS_EACH_TURN)
        return now, now + 2 * step.number - (0 if missed else 1)
    return now, NO_END


def _leave(position: Position, task: Task, step: Step, target: Animatore | None) -> None:
    board, modifier = position.board, step.modifier
    if len(board.statuses) >= MOST_STATUSES:
        return
    plus, concerned = 0, task.seat
    if modifier is not None:
        plus = scaled(modifier.plus, modifier.plus.number, board, position.sizes(), task)
        plus = _signed(step, task.amount) if step.amount.number else plus
        concerned = task.seat ^ (modifier.group.side & 1) if target is None else target.seat()
    since, through = span_of(step, board, task.seat, concerned)
    giver, spared = task.copy(), []
    if step.group.aim == groups.ALL:
        reach = within_reach(step, board, position.sizes(), task)
        spared = [one.ref for one in members(step.group, board, task) if one not in reach]
    giver.picks = giver.looked_at = 0
    board.statuses = [
        *board.statuses,
        Status(giver, EMPTY if target is None else target.ref, plus, since, through, spared),
    ]
    position.log.lasting(task, target, plus)
    task.done += int(modifier is not None)


def _signed(step: Step, amount: int) -> int:
    return -amount if step.modifier is not None and step.modifier.plus.number < 0 else amount
