"""What verbs that ask have in common. A verb that asks nothing derives from `Verb` itself."""

from abc import abstractmethod

from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.bots.move_worth import keeping_worth
from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.board import CHOICE, Board
from ludoteca.games.oratorio.engine.club import Animatore, Club
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.targets import is_chosen, within_reach
from ludoteca.games.oratorio.engine.verb import AskingVerb


def _ask_if_possible(verb: AskingVerb, position: Position, task: Task, step: Step) -> None:
    """With nothing to pick from, the step has done as much as it can (OR16)."""
    if verb.has_options(position, task, step):
        position.board.ask(verb.chooser(task.seat), CHOICE)


class AnimatoreVerb(AskingVerb):
    """It acts on each Animatore that its WHO names, and asks if that is "a friend" or "an enemy"."""

    @abstractmethod
    def act_on(self, position: Position, seat: int, animatore: Animatore, amount: int) -> None:
        """`seat` is the card's player."""

    @abstractmethod
    def worth_to_its_club(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        """Below zero if it hurts the Animatore."""

    def finish(self, position: Position) -> None:
        """Called once, after every target."""

    def begin(self, position: Position, task: Task, step: Step) -> None:
        if is_chosen(step):
            _ask_if_possible(self, position, task, step)
            return
        for animatore in within_reach(step, position.board, task.seat, task.source):
            self.act_on(position, task.seat, animatore, task.amount)
        self.finish(position)

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        return [
            (moves.CHOOSE_FRIEND if animatore.seat() == task.seat else moves.CHOOSE_ENEMY) + animatore.slot()
            for animatore in within_reach(step, position.board, task.seat, task.source)
        ]

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        self.act_on(position, task.seat, _chosen(position.board, task.seat, move), task.amount)
        self.finish(position)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, source: int) -> float:
        reach = within_reach(step, evaluator.board, evaluator.seat, source)
        worths = [self._worth_on(evaluator, animatore, amount) for animatore in reach]
        return max(worths) if worths and is_chosen(step) else float(sum(worths))

    def choice_worth(self, evaluator: Evaluator, move: int, amount: int) -> float:
        return self._worth_on(evaluator, _chosen(evaluator.board, evaluator.seat, move), amount)

    def _worth_on(self, evaluator: Evaluator, animatore: Animatore, amount: int) -> float:
        worth = self.worth_to_its_club(evaluator, animatore, amount)
        return worth if animatore.seat() == evaluator.seat else -worth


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
        _ask_if_possible(self, position, task, step)

    def choose(self, position: Position, task: Task, step: Step, move: int) -> None:
        self.pick(position, self.chooser(task.seat), move)
        if move != moves.CHOOSE_NONE:
            task.amount -= 1
            if task.amount > 0:
                _ask_if_possible(self, position, task, step)


class CardVerb(PickingVerb):
    """Its player picks cards from a pile."""

    @abstractmethod
    def pile(self, position: Position, chooser: int) -> list[int]:
        """The pieces to pick from."""

    def options(self, position: Position, task: Task, step: Step) -> list[int]:
        """Sorted, so that a search does not show the order of the deck (OR6)."""
        cards, pile = position.board.cards, self.pile(position, self.chooser(task.seat))
        return sorted({moves.choose_card(one >> 1) for one in pile if cards.of(one).has_trait(step.trait)})

    def choice_worth(self, evaluator: Evaluator, move: int, amount: int) -> float:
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
        bag = self.bag(position.board.clubs[self.owner(task.seat)])
        return [moves.CHOOSE_TYPE + kind for kind in materiali.types_in(bag)]
