"""The verbs that act on Materiali."""

from ludoteca.core.text import Plural, Text
from ludoteca.games.oratorio.bots.effect_worth import A_CARD
from ludoteca.games.oratorio.bots.evaluator import Outlook
from ludoteca.games.oratorio.effects.verbs.bases import MaterialeVerb
from ludoteca.games.oratorio.engine import materiali, moves
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.verb import (
    ITEMS,
    NO_TAGS,
    Force,
)


class StealMateriale(MaterialeVerb):
    """The thief takes a ready one where there is one, and it arrives turned (OR15)."""

    name = "steal_materiale"
    number = 14
    pattern = "steal N materiale"
    unit = ITEMS
    text = Plural("steal a Materiale", "steal {n} Materiali")
    tags = NO_TAGS
    force = Force(cards=1.0)
    deck_worth = 14.0
    question = Text("{card}: choose a Materiale to steal.")

    def bag(self, board: Board, seat: int) -> int:
        return board.clubs[1 - seat].ready + board.clubs[1 - seat].turned

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        board, kind = duel.board, move - moves.CHOOSE_TYPE
        mine, theirs, one = board.clubs[chooser], board.clubs[1 - chooser], materiali.one(kind)
        if materiali.count(theirs.ready, kind) > 0:
            theirs.turn_materiali(one)
        theirs.turned -= one
        mine.turned += one
        piece = [piece for piece in theirs.magazzino if board.cards.of(piece).type == kind][-1]
        theirs.magazzino.remove(piece)
        mine.magazzino.append(piece)
        duel.log.card("stole_materiale", chooser, piece)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return 1.6 * A_CARD * min(amount, len(look.theirs.magazzino))

    def choice_worth(self, look: Outlook, move: int, amount: int) -> float:
        kind = move - moves.CHOOSE_TYPE
        return look.want_of(kind) - materiali.count(self.bag(look.board, look.seat), kind)


class Ready(MaterialeVerb):
    name = "ready"
    number = 16
    pattern = "ready N materiale"
    unit = ITEMS
    text = Plural("ready one of your Materiali", "ready {n} of your Materiali")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.5
    question = Text("{card}: choose a Materiale to ready.")

    def bag(self, board: Board, seat: int) -> int:
        return board.clubs[seat].turned

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        one = materiali.one(move - moves.CHOOSE_TYPE)
        duel.board.clubs[chooser].ready_materiali(one)
        duel.log.materiali("readied", chooser, one)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        return look.worth_of_saving(min(amount, materiali.total(look.mine.turned)))

    def choice_worth(self, look: Outlook, move: int, amount: int) -> float:
        return -look.spare(look.seat, move - moves.CHOOSE_TYPE)


class Turn(MaterialeVerb):
    name = "turn"
    number = 17
    pattern = "turn N materiale"
    unit = ITEMS
    text = Plural("turn one of the opponent's Materiali", "turn {n} of the opponent's Materiali")
    tags = NO_TAGS
    force = Force()
    deck_worth = 0.5
    question = Text("{card}: choose which of the opponent's Materiali to turn.")

    def bag(self, board: Board, seat: int) -> int:
        return board.clubs[1 - seat].ready

    def pick(self, duel: Duel, chooser: int, move: int) -> None:
        one = materiali.one(move - moves.CHOOSE_TYPE)
        duel.board.clubs[1 - chooser].turn_materiali(one)
        duel.log.materiali("turned", 1 - chooser, one)

    def worth(self, look: Outlook, step: Step, amount: int, source: int) -> float:
        if not look.yet_to_attack(1 - look.seat):
            return 0.0
        return 5.0 * min(amount, materiali.total(look.theirs.ready))

    def choice_worth(self, look: Outlook, move: int, amount: int) -> float:
        return -look.spare(1 - look.seat, move - moves.CHOOSE_TYPE)
