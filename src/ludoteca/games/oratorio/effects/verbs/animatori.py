"""The verbs that act on Animatori."""

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.evaluator import Evaluator, punch
from ludoteca.games.oratorio.effects.verbs.bases import ONLY_YOUR_OWN, PICK_QUESTION, AnimatoreVerb
from ludoteca.games.oratorio.engine import groups, moving
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import UNBLOCKABLE, Step
from ludoteca.games.oratorio.engine.lasting import Status
from ludoteca.games.oratorio.engine.modifiers import bonus_of, has
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.triggers import knock_out_the_worn
from ludoteca.games.oratorio.engine.upkeep import heal, hurt
from ludoteca.games.oratorio.engine.verb import (
    AGGRESSIVE,
    DAMAGES,
    KIND,
    NO_AMOUNT,
    NO_TAGS,
    PAYABLE,
    POINTS,
    RECRUITS,
    RESTORES,
    RETURNS,
    UNNUMBERED,
    Force,
)


class Damage(AnimatoreVerb):
    name = "damage"
    number = 0
    pattern = "damage WHO N"
    unit = POINTS
    text = Text("{who} loses {n} BS")
    tags = DAMAGES | AGGRESSIVE | PAYABLE
    force = Force(harm=1.0)
    deck_worth = 0.13
    question = Text("{card}: choose who loses {n} BS.")
    plus_text = Text("{effects} do {n} more damage")
    times_text = Text("{effects} do {times} as much damage")

    def helps(self, step: Step) -> bool:
        return step.group.side == groups.THEIRS or step.group.is_free_choice()

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += hurt(position, animatore, task.amount)

    def finish(self, position: Position) -> None:
        knock_out_the_worn(position)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return -evaluator.harm(animatore, amount)


class Heal(AnimatoreVerb):
    name = "heal"
    number = 1
    pattern = "heal WHO N"
    unit = POINTS
    text = Text("{who} regains {n} BS")
    tags = RESTORES | KIND
    force = Force(help=1.0)
    deck_worth = 0.07
    question = Text("{card}: choose who regains {n} BS.")
    plus_text = Text("{effects} restore {n} more BS")
    times_text = Text("{effects} restore {times} as many BS")

    def helps(self, step: Step) -> bool:
        return step.group.side == groups.MINE or step.group.is_free_choice()

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += heal(position, animatore, task.amount)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return _healing_worth(evaluator, animatore, amount)


class StealAnimatore(AnimatoreVerb):
    name = "steal_animatore"
    number = 15
    pattern = "steal WHO"
    unit = NO_AMOUNT
    text = Text("{who} joins your club")
    tags = RECRUITS
    force = Force(help=3.0)
    deck_worth = 12.0
    question = Text("{card}: choose who joins your club.")

    def misuse(self, step: Step) -> Text | None:
        return (
            None if step.group.side == groups.THEIRS else Text("Only the opponent's Animatori can be stolen.")
        )

    def suits(self, position: Position, task: Task, animatore: Animatore) -> bool:
        return position.board.clubs[1 - animatore.seat()].free_animatore_slot() != EMPTY

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        if animatore.seat() != task.seat and self.suits(position, task, animatore):
            position.vacate(animatore)
            _join_the_other_club(position, task, animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        if evaluator.mine.free_animatore_slot() == EMPTY:
            return 0.0
        return (
            evaluator.card(animatore.piece).ko_loss()
            - 2.0 * evaluator.presence(animatore)
            - 0.2 * animatore.bs
        )


class Block(AnimatoreVerb):
    """It cannot attack until its owner's next turn has ended (OR14)."""

    name = "block"
    number = 20
    pattern = "block WHO"
    unit = NO_AMOUNT
    text = Text("{who} cannot attack in its next turn")
    tags = NO_TAGS
    force = Force(help=3.0)
    deck_worth = 1.5
    question = Text("{card}: choose who is blocked.")

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        board = position.board
        if has(animatore, UNBLOCKABLE, board, position.sizes()):
            return
        task.done += 1
        animatore.blocked_through = board.turn + (2 if animatore.seat() == board.active else 1)
        position.log.animatore("blocked", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        already = animatore.blocked_through > evaluator.board.turn
        return 0.0 if already else -0.45 * punch(evaluator.card(animatore.piece))


class Return(AnimatoreVerb):
    name = "return"
    number = 21
    pattern = "return WHO"
    unit = NO_AMOUNT
    text = Text("{who} goes back to hand")
    tags = RETURNS | PAYABLE
    force = Force()
    deck_worth = 1.0
    question = Text("{card}: choose who goes back to hand.")

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        player = position.players[animatore.seat()]
        if player.has_room():
            task.done += 1
            position.leave(animatore)
            player.add_openly(animatore.piece)
            position.log.animatore("returned", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return _healing_worth(evaluator, animatore, POINTS.most) - 0.25 * evaluator.presence(animatore)


class KnockOut(AnimatoreVerb):
    name = "knock_out"
    pattern = "ko WHO"
    unit = NO_AMOUNT
    text = Text("{who} is knocked out")
    tags = RETURNS | AGGRESSIVE | PAYABLE
    force = Force(harm=5.0)
    deck_worth = 9.0
    question = Text("{card}: choose who is knocked out.")

    def helps(self, step: Step) -> bool:
        return step.group.side == groups.THEIRS or step.group.is_free_choice()

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += 1
        position.change_bs(animatore, -animatore.bs)

    def finish(self, position: Position) -> None:
        knock_out_the_worn(position)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return -evaluator.harm(animatore, animatore.bs)


class HalveBs(AnimatoreVerb):
    name = "halve_bs"
    pattern = "halve WHO"
    unit = NO_AMOUNT
    text = Text("{who} loses half of its BS")
    tags = DAMAGES | AGGRESSIVE
    force = Force(harm=2.5)
    deck_worth = 3.0
    question = Text("{card}: choose who loses half of their BS.")

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += hurt(position, animatore, animatore.bs // 2)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return -evaluator.harm(animatore, animatore.bs // 2)


class HealFully(AnimatoreVerb):
    name = "heal_fully"
    pattern = "heal WHO fully"
    unit = NO_AMOUNT
    text = Text("{who} regains all its BS")
    tags = RESTORES | KIND
    force = Force(help=4.0)
    deck_worth = 2.5
    question = Text("{card}: choose who regains all their BS.")

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += heal(position, animatore, position.board.full_bs(animatore))

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return _healing_worth(evaluator, animatore, POINTS.most)


class Dismiss(AnimatoreVerb):
    name = "dismiss"
    pattern = "dismiss WHO"
    unit = NO_AMOUNT
    text = Text("{who} goes to the Scarti without a K.O.")
    tags = RETURNS | PAYABLE
    force = Force(help=3.0)
    deck_worth = 7.0
    question = Text("{card}: choose who goes to the Scarti.")
    place: int = groups.IN_SCARTI

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += 1
        position.leave(animatore)
        moving.put(position, task.seat, animatore.piece, self.place, moving.EVERYONE)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return -evaluator.presence(animatore)


class ShuffleAway(Dismiss):
    name = "shuffle_away"
    pattern = "shuffle WHO into deck"
    text = Text("shuffle {who} into its owner’s deck")
    question = Text("{card}: choose who goes back into the deck.")
    place = groups.IN_DECK


class Cure(AnimatoreVerb):
    name = "cure"
    pattern = "cure WHO"
    unit = NO_AMOUNT
    text = Text("{who} is rid of any block and of harmful lasting effects")
    tags = RESTORES | KIND
    force = Force(help=1.0)
    deck_worth = 0.7
    question = PICK_QUESTION

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        board = position.board
        task.done += 1
        animatore.blocked_through = 0
        board.statuses = [one for one in board.statuses if not _harms(one, animatore, board)]
        position.log.animatore("cured", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        board = evaluator.board
        harms = len([one for one in board.statuses if _harms(one, animatore, board)])
        return 8.0 * (harms + int(animatore.blocked_through >= board.turn))


class Refresh(AnimatoreVerb):
    name = "refresh"
    pattern = "ready WHO"
    unit = NO_AMOUNT
    text = Text("{who} may attack again this turn")
    tags = AGGRESSIVE | KIND
    force = Force(harm=2.0)
    deck_worth = 2.5
    question = Text("{card}: choose who may attack again.")

    def suits(self, position: Position, task: Task, animatore: Animatore) -> bool:
        return animatore.rests_through == position.board.turn

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        if self.suits(position, task, animatore):
            task.done += 1
            animatore.rests_through = 0
            position.log.animatore("refreshed", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return (
            0.6 * punch(evaluator.card(animatore.piece))
            if animatore.rests_through == evaluator.board.turn
            else 0.0
        )


class Rest(AnimatoreVerb):
    name = "rest"
    pattern = "rest WHO"
    unit = NO_AMOUNT
    text = Text("{who} does not attack this turn")
    tags = PAYABLE
    force = Force()
    deck_worth = 1.5
    question = Text("{card}: choose who does not attack this turn.")

    def suits(self, position: Position, task: Task, animatore: Animatore) -> bool:
        return animatore.is_fit_to_attack(position.board.turn)

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += 1
        animatore.rests_through = animatore.attacked_twice_in = position.board.turn
        position.log.animatore("rested", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        waits = animatore in evaluator.yet_to_attack(animatore.seat())
        return -0.45 * punch(evaluator.card(animatore.piece)) if waits else 0.0


class Pick(AnimatoreVerb):
    """It only makes an Animatore "it", for the steps that follow."""

    name = "pick"
    pattern = "pick WHO"
    unit = NO_AMOUNT
    text = Text("choose {who}")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.0
    question = PICK_QUESTION
    names_it = True

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        task.done += 1
        position.log.animatore("picked", animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return 0.0


class GiveAway(StealAnimatore):
    name = "give_away"
    number = UNNUMBERED
    pattern = "give away WHO"
    text = Text("{who} joins the opponent’s club")
    tags = PAYABLE
    force = Force(help=-3.0)
    question = PICK_QUESTION

    def misuse(self, step: Step) -> Text | None:
        return None if step.group.side == groups.MINE else ONLY_YOUR_OWN

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        if animatore.seat() == task.seat and self.suits(position, task, animatore):
            position.vacate(animatore)
            _join_the_other_club(position, task, animatore)


class Swap(AnimatoreVerb):
    name = "swap"
    pattern = "swap it with WHO"
    unit = NO_AMOUNT
    text = Text("that Animatore changes clubs with {who}")
    tags = RECRUITS
    force = Force(help=2.0)
    deck_worth = 5.0
    question = PICK_QUESTION

    def suits(self, position: Position, task: Task, animatore: Animatore) -> bool:
        other = position.board.find(task.it)
        return other is not None and other.seat() != animatore.seat()

    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        other = position.board.find(task.it)
        if other is not None and self.suits(position, task, animatore):
            position.vacate(other)
            position.vacate(animatore)
            _join_the_other_club(position, task, other)
            _join_the_other_club(position, task, animatore)

    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        return -2.0 * evaluator.presence(animatore)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        other = evaluator.board.find(task.it)
        if other is None:
            return 0.0
        given = 2.0 * evaluator.presence(other) * (-1.0 if other.seat() == evaluator.seat else 1.0)
        return given + super().worth(evaluator, step, amount, task)


def _join_the_other_club(position: Position, task: Task, left: Animatore) -> None:
    """It keeps its damage, its block and its attack, and loses its lasting effects. It never leaves play."""
    joined = position.occupy(1 - left.seat(), left.piece, left.bs)
    joined.rests_through, joined.blocked_through = left.rests_through, left.blocked_through
    joined.extra_bs = left.extra_bs
    position.log.animatore("stole_animatore", joined)
    task.it, task.it_piece = joined.ref, joined.piece
    task.done += 1


def _healing_worth(evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
    lost = evaluator.board.full_bs(animatore) - animatore.bs
    return min(amount, lost) * (0.2 + evaluator.card(animatore.piece).ko_loss() / 100)


def _harms(status: Status, animatore: Animatore, board: Board) -> bool:
    bonus = bonus_of(status, animatore.seat(), board) if status.target == animatore.ref else None
    return bonus is not None and bonus.modifier.worth_with(bonus.plus) < 0.0
