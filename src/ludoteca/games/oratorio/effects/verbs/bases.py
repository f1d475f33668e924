"""What verbs that ask have in common. A verb that asks nothing derives from `Verb` itself."""

from abc import abstractmethod

from ludoteca.games.oratorio.bots.move_worth import keeping_worth
from ludoteca.games.oratorio.bots.evaluator import Outlook
from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.board import CHOICE, Board
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.targets import is_chosen, within_reach
from ludoteca.games.oratorio.engine.verb import AskingVerb


def _ask_if_possible(verb: AskingVerb, duel: Duel, task: Task, step: Step) -> None:
    """With nothing to pick from, the step has done as much as it can (OR16)."""
    if verb.options(duel, task, step):
        duel.board.ask(verb.chooser(task.seat), CHOICE)


class AnimatoreVerb(AskingVerb):
    """It acts on each Animatore that its WHO names, and asks if that is "a friend" or "an enemy"."""

    @abstractmethod
    def act_on(self, duel: Duel, seat: int, animatore: Animatore, amount: int) -> None:
        """`seat` is the card's player."""

    @abstractmethod
    def worth_to_its_club(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        """Below zero if it hurts the Animatore."""

    def finish(self, duel: Duel) -> None:
        """Called once, after every target."""

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        if is_chosen(step):
            _ask_if_possible(self, duel, task, step)
            return
        for animatore in within_reach(step, duel.board, task.seat, task.source):
            self.act_on(duel, task.seat, animatore, task.amount)
        self.finish(duel)

    def options(self, duel: Duel, task: Task, step: Step) -> list[int]:
        return [
            (moves.CHOOSE_FRIEND if animatore.seat() == task.seat else moves.CHOOSE_ENEMY) + animatore.slot()
            for animatore in within_reach(step, duel.board, task.seat, task.source)
        ]

    def choose(self, duel: Duel, task: Task, step: Step, move: int) -> None:
        self.act_on(duel, task.seat, _chosen(duel.board, task.seat, move), task.amount)
        self.finish(duel)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        reach = within_reach(step, look.board, look.seat, source)
        worths = [self._worth_on(look, animatore, amount) for animatore in reach]
        return max(worths) if worths and is_chosen(step) else float(sum(worths))

    def choice_worth(self, look: Outlook, move: int, amount: int) -> float:
        return self._worth_on(look, _chosen(look.board, look.seat, move), amount)

    def _worth_on(self, look: Outlook, animatore: Animatore, amount: int) -> float:
        worth = self.worth_to_its_club(look, animatore, amount)
        return worth if animatore.seat() == look.seat else -worth


def _chosen(board: Board, seat: int, move: int) -> Animatore:
    friend = move < moves.CHOOSE_ENEMY
    slot = move - (moves.CHOOSE_FRIEND if friend else moves.CHOOSE_ENEMY)
    chosen = board.clubs[seat if friend else 1 - seat].animatori[slot]
    assert chosen is not None
    return chosen


class PickingVerb(AskingVerb):
    """It asks once for each 1 of its amount."""

    @abstractmethod
    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        """Carry out one pick."""

    def begin(self, duel: Duel, task: Task, step: Step) -> None:
        _ask_if_possible(self, duel, task, step)

    def choose(self, duel: Duel, task: Task, step: Step, move: int) -> None:
        self.pick(duel, self.chooser(task.seat), move)
        if move != moves.CHOOSE_NONE:
            task.amount -= 1
            if task.amount > 0:
                _ask_if_possible(self, duel, task, step)


class CardVerb(PickingVerb):
    """Its player picks cards from a pile."""

    @abstractmethod
    def pile(self, duel: Duel, chooser: int) -> list[int]:
        """The pieces to pick from."""

    def options(self, duel: Duel, task: Task, step: Step) -> list[int]:
        """Sorted, so that a search does not show the order of the deck (OR6)."""
        cards, pile = duel.board.cards, self.pile(duel, self.chooser(task.seat))
        return sorted({moves.choose_card(one >> 1) for one in pile if cards.of(one).has_trait(step.trait)})

    def choice_worth(self, look: Outlook, move: int, amount: int) -> float:
        if move == moves.CHOOSE_NONE:
            return 0.0
        keeping = keeping_worth(look, look.board.cards.cards[moves.card_of(move)])
        return keeping if self.cards_gained > 0 else -keeping


class MaterialeVerb(PickingVerb):
    """Its player picks types of Materiale. The type is `move - moves.CHOOSE_TYPE`."""

    @abstractmethod
    def bag(self, board: Board, seat: int) -> int:
        """The Materiali to pick from."""

    def options(self, duel: Duel, task: Task, step: Step) -> list[int]:
        return [moves.CHOOSE_TYPE + kind for kind in materiali.types_in(self.bag(duel.board, task.seat))]
