"""What verbs that ask have in common. A verb that asks nothing derives from `Verb` itself."""

from abc import abstractmethod
from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.oratorio.bots.effect_worth import worth_after
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.bots.move_worth import keeping_worth
from ludoteca.games.oratorio.engine import groups, materiali, moves
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.club import Animatore, Club
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.targets import is_protected, within_reach
from ludoteca.games.oratorio.engine.things import FIRST_MATERIALE
from ludoteca.games.oratorio.engine.verb import AskingVerb

PICK_QUESTION: Final = Text("{card}: choose an Animatore.")
ONLY_YOUR_OWN: Final = Text("This works only on your own cards.")


class AnimatoreVerb(AskingVerb):
    """It acts on each Animatore that its WHO names, and asks where that leaves a choice."""

    @abstractmethod
    def act_on(self, position: Position, task: Task, step: Step, animatore: Animatore) -> None:
        """It adds what it did to `task.done`."""

    @abstractmethod
    def worth_to_its_club(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        """Below zero if it hurts the Animatore."""

    def suits(self, position: Position, task: Task, animatore: Animatore) -> bool:
        """Whether it may be picked."""
        return True

    def finish(self, position: Position) -> None:
        """Called after all the targets that are hit together."""

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if step.group.is_picked():
            task.picks = step.group.size
            return
        reach = within_reach(step, position.board, position.sizes(), task)
        if step.group.aim == groups.AT_RANDOM and reach:
            reach = [reach[position.rng.below(len(reach))]]
        for animatore in reach:
            if step.group.aim == groups.AT_RANDOM or self.names_it:
                task.it, task.it_piece = animatore.ref, animatore.piece
            self.act_on(position, task, step, animatore)
        self.finish(position)

    def chooser(self, seat: int, step: Step) -> int:
        return 1 - seat if step.group.aim == groups.PICKED_BY_OPPONENT else seat

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        chooser = self.chooser(task.seat, step)
        return [
            (moves.CHOOSE_FRIEND if one.seat() == chooser else moves.CHOOSE_ENEMY) + one.slot()
            for one in within_reach(step, position.board, position.sizes(), task)
            if (task.picked == 0 or task.picked & _bit_of(one) == 0) and self.suits(position, task, one)
        ]

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        chosen = _chosen(position.board, self.chooser(task.seat, step), move)
        task.picks -= 1
        task.picked |= _bit_of(chosen)
        earlier = task.it
        self.act_on(position, task, step, chosen)
        # One that has changed sides has a new ref, which its verb has noted.
        if task.it == earlier:
            task.it, task.it_piece = chosen.ref, chosen.piece
        self.finish(position)

    def can_pay(self, position: Position, task: Task, step: Step) -> bool:
        reach = within_reach(step, position.board, position.sizes(), task)
        return len([one for one in reach if self.suits(position, task, one)]) >= step.group.size

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        reach, aim = within_reach(step, evaluator.board, evaluator.sizes, task), step.group.aim
        worths = [self._worth_on(evaluator, step, animatore, amount) for animatore in reach]
        if aim == groups.ALL or not worths:
            return float(sum(worths))
        best = min(worths) if aim == groups.PICKED_BY_OPPONENT else max(worths)
        if not step.group.is_named() or self.names_it:
            likeliest = reach[worths.index(best)]
            task.it, task.it_piece = likeliest.ref, likeliest.piece
        if aim == groups.AT_RANDOM:
            return sum(worths) / len(worths)
        return best if step.group.size == 1 else float(sum(sorted(worths)[-step.group.size :]))

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        chosen = _chosen(evaluator.board, evaluator.seat, move)
        worth = self._worth_on(evaluator, step, chosen, task.amount)
        if evaluator.board.ability_of(task).refers_back and task.seat == evaluator.seat:
            task.it, task.it_piece = chosen.ref, chosen.piece
            worth += worth_after(evaluator, step, task)
        return worth

    def _worth_on(self, evaluator: Evaluator, step: Step, animatore: Animatore, amount: int) -> float:
        worth = self.worth_to_its_club(evaluator, step, animatore, amount)
        return worth if animatore.seat() == evaluator.seat else -worth


def _bit_of(animatore: Animatore) -> int:
    return 1 << (4 * animatore.seat() + animatore.slot())


def _chosen(board: Board, seat: int, move: int) -> Animatore:
    friend = move < moves.CHOOSE_ENEMY
    slot = move - (moves.CHOOSE_FRIEND if friend else moves.CHOOSE_ENEMY)
    chosen = board.clubs[seat if friend else 1 - seat].animatori[slot]
    assert chosen is not None
    return chosen


class PickingVerb(AskingVerb):
    """It asks once for each 1 of its amount."""

    @abstractmethod
    def pick(self, position: Position, chooser: int, move: int) -> None:
        """Carry out one pick."""

    def begin(self, position: Position, task: Task, step: Step) -> None:
        self.ask(position, task, step)

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        self.pick(position, self.chooser(task.seat, step), move)
        if move != moves.CHOOSE_NONE:
            task.amount -= 1
            task.done += 1
            if task.amount > 0:
                self.ask(position, task, step)


class CardVerb(PickingVerb):
    """Its player picks cards from a pile."""

    # Whether everyone can see the pile.
    is_open: bool = False

    @abstractmethod
    def pile(self, position: Position, chooser: int) -> list[int]:
        """The pieces to pick from."""

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        """Sorted, so that a search does not show the order of the deck (OR6)."""
        cards, pile = position.board.cards, self.pile(position, self.chooser(task.seat, step))
        found = sorted({moves.choose_card(one >> 1) for one in pile if cards.of(one).is_in(step.group)})
        # It asks even where a hidden pile has no such card, or the opponent would learn that.
        return found if found or not pile or self.is_open else [moves.CHOOSE_NONE]

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        if move == moves.CHOOSE_NONE:
            return 0.0
        keeping = keeping_worth(evaluator, evaluator.board.cards.cards[moves.card_of(move)])
        return keeping if self.cards_gained > 0 else -keeping


class MaterialeVerb(PickingVerb):
    """Its player picks types of Materiale. The type is `move - moves.CHOOSE_TYPE`."""

    @abstractmethod
    def bag(self, club: Club) -> int:
        """The club's Materiali that can be picked."""

    def owner(self, seat: int) -> int:
        """Whose they are, when the card is `seat`'s."""
        return 1 - seat

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        board, owner = position.board, self.owner(task.seat)
        kinds = materiali.types_in(self.bag(board.clubs[owner]))
        if board.cards.is_extended and owner != task.seat:
            kinds = [
                one
                for one in kinds
                if not is_protected(FIRST_MATERIALE + one, owner, board, position.sizes())
            ]
        return [moves.CHOOSE_TYPE + kind for kind in kinds]
