"""The verbs that act on Materiali."""

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD
from ludoteca.games.oratorio.bots.evaluator import Evaluator
from ludoteca.games.oratorio.effects.verbs.bases import MaterialeVerb
from ludoteca.games.oratorio.engine import materiali, moves, moving
from ludoteca.games.oratorio.engine.club import Club
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.verb import ITEMS, NO_TAGS, Force


class StealMateriale(MaterialeVerb):
    name = "steal_materiale"
    number = 14
    pattern = "steal N Materiali"
    unit = ITEMS
    text = Plural("steal a Materiale", "steal {n} Materiali")
    tags = NO_TAGS
    force = Force(cards=1.0)
    deck_worth = 14.0
    question = Text("{card}: choose a Materiale to steal.")

    def bag(self, club: Club) -> int:
        return club.ready + club.turned

    def pick(self, position: Position, chooser: int, move: int) -> None:
        moving.steal_materiale(position, chooser, move - moves.CHOOSE_TYPE)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return 1.6 * A_CARD * min(amount, len(evaluator.theirs.magazzino))

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        kind = move - moves.CHOOSE_TYPE
        return evaluator.want_of(kind) - materiali.count(self.bag(evaluator.theirs), kind)


class Ready(MaterialeVerb):
    name = "ready"
    number = 16
    pattern = "ready N Materiali"
    unit = ITEMS
    text = Plural("ready one of your Materiali", "ready {n} of your Materiali")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.5
    question = Text("{card}: choose a Materiale to ready.")

    def bag(self, club: Club) -> int:
        return club.turned

    def owner(self, seat: int) -> int:
        return seat

    def pick(self, position: Position, chooser: int, move: int) -> None:
        one = materiali.one(move - moves.CHOOSE_TYPE)
        position.board.clubs[chooser].ready_materiali(one)
        position.log.materiali("readied", chooser, one)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        return evaluator.worth_of_saving(min(amount, materiali.total(evaluator.mine.turned)))

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        return -evaluator.spare(evaluator.seat, move - moves.CHOOSE_TYPE)


class Turn(MaterialeVerb):
    name = "turn"
    number = 17
    pattern = "turn N Materiali"
    unit = ITEMS
    text = Plural("turn one of the opponent's Materiali", "turn {n} of the opponent's Materiali")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.5
    question = Text("{card}: choose which of the opponent's Materiali to turn.")

    def bag(self, club: Club) -> int:
        return club.ready

    def pick(self, position: Position, chooser: int, move: int) -> None:
        one = materiali.one(move - moves.CHOOSE_TYPE)
        position.board.clubs[1 - chooser].turn_materiali(one)
        position.log.materiali("turned", 1 - chooser, one)

    def worth(self, evaluator: Evaluator, step: Step, amount: int, task: Task) -> float:
        if not evaluator.yet_to_attack(1 - evaluator.seat):
            return 0.0
        return 5.0 * min(amount, materiali.total(evaluator.theirs.ready))

    def choice_worth(self, evaluator: Evaluator, task: Task, step: Step, move: int) -> float:
        return -evaluator.spare(1 - evaluator.seat, move - moves.CHOOSE_TYPE)
