"""A view from one seat's side, with rough values for what is on the field. One point is about one Bambino."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.games.oratorio.engine import materiali
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import ANIMATORE, Card
from ludoteca.games.oratorio.engine.club import Animatore
from ludoteca.games.oratorio.engine.effect import ATTACK, ON_ENTRY, ON_KO, PIERCE, TO_ATTACK, TO_PLAY
from ludoteca.games.oratorio.engine.modifiers import (
    FOR_ATTACKS,
    FOR_DEFENCE,
    Bonus,
    after_defences,
    changed,
    in_force,
    is_among,
)
from ludoteca.games.oratorio.engine.player import Player
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sizes import hand_size
from ludoteca.games.oratorio.engine.view import OratorioView

WIN: Final = 1000.0
UNKNOWN: Final = -1
ONE_OFF: Final = 1 << ON_ENTRY | 1 << ON_KO | 1 << TO_PLAY | 1 << TO_ATTACK


def punch(card: Card) -> int:
    return card.damage * 7 // 2 if card.damage_per_pip else card.damage


def passiva_worth(card: Card) -> float:
    """A flat guess, for one that goes on working while the Animatore stays."""
    return 6.0 if card.subjects != 0 or card.triggers & ~ONE_OFF != 0 else 0.0


@mypyc_attr(acyclic=True)
class Evaluator:
    def __init__(self, board: Board, seat: i64, own: Player, sizes: i64) -> None:
        self.board = board
        self.seat = seat
        self.mine = board.clubs[seat]
        self.theirs = board.clubs[1 - seat]
        # Of its deck a bot may count the cards, but never read their order.
        self.own = own
        self.sizes = sizes
        # Kept once asked for, since each attack that is weighed needs them again.
        self._bonuses: list[list[Bonus] | None] = [None, None]
        self._costs_to_come: i64 = UNKNOWN

    def card(self, piece: i64) -> Card:
        return self.board.cards.of(piece)

    def their_hand_size(self) -> int:
        return hand_size(self.sizes, 1 - self.seat)

    def presence(self, animatore: Animatore) -> float:
        """What having it on the field is worth to its club, which can soon fill the slot of a weak one."""
        card = self.card(animatore.piece)
        return max(1.0, 0.45 * punch(card) - 14.0 + 0.06 * animatore.bs + passiva_worth(card))

    def harm(self, animatore: Animatore, damage: int) -> float:
        """What this much damage costs its club."""
        loss = self.card(animatore.piece).ko_loss()
        if damage < animatore.bs:
            return 0.75 * (loss + self.presence(animatore)) * max(0, damage) / animatore.bs
        return self.bambini_loss(animatore.seat(), loss) + self.presence(animatore)

    def bambini_loss(self, seat: i64, amount: int) -> float:
        return WIN if amount >= self.board.clubs[seat].bambini else float(max(0, amount))

    def damage(self, attacker: Animatore, target: Animatore | None, boost: int) -> int:
        """The mean damage of an attack, if nothing hidden gets in its way."""
        board, seat = self.board, attacker.seat()
        damage = punch(self.card(attacker.piece)) + boost
        if board.may_change(seat, FOR_ATTACKS):
            bonuses = self._in_force(seat)
            damage = changed(damage, ATTACK, attacker, bonuses, board)
            if is_among(PIERCE, attacker, bonuses, board):
                return max(0, damage)
        if board.may_change(1 - seat, FOR_DEFENCE):
            damage = after_defences(damage, target, self._in_force(1 - seat), board)
        return max(0, damage)

    def _in_force(self, seat: i64) -> list[Bonus]:
        bonuses = self._bonuses[seat]
        if bonuses is None:
            bonuses = in_force(FOR_ATTACKS | FOR_DEFENCE, self.board, seat, self.sizes)
            self._bonuses[seat] = bonuses
        return bonuses

    def yet_to_attack(self, seat: i64) -> list[Animatore]:
        if seat != self.board.active:
            return []
        return [
            one
            for one in self.board.clubs[seat].animatori
            if one is not None and one.is_fit_to_attack(self.board.turn)
        ]

    def costs_to_come(self, seat: i64) -> i64:
        """The total cost of the attacks that the seat has yet to make this turn, as one bag."""
        if seat != self.board.active:
            return 0
        if self._costs_to_come == UNKNOWN:
            self._costs_to_come = 0
            for animatore in self.yet_to_attack(seat):
                self._costs_to_come += self.card(animatore.piece).cost
        return self._costs_to_come

    def spare(self, seat: i64, kind: i64) -> float:
        """The ready Materiali of a type beyond what this turn's remaining attacks need."""
        needed = materiali.count(self.costs_to_come(seat), kind)
        return float(materiali.count(self.board.clubs[seat].ready, kind) - needed)

    def worth_of_saving(self, saved: int) -> float:
        """The worth of having this many more Materiali for this turn's remaining attacks."""
        short = max(0, materiali.total(self.costs_to_come(self.seat)) - materiali.total(self.mine.ready))
        return 8.0 * min(short, saved)

    def animatori_in_hand(self) -> list[Card]:
        return [self.card(piece) for piece in self.own.hand if self.card(piece).kind == ANIMATORE]

    def want_of(self, kind: i64) -> float:
        """How much one more Materiale of this type would help."""
        stock = self.mine.ready + self.mine.turned
        more = stock + materiali.one(kind)
        costs = [self.card(animatore.piece).cost for animatore in self.mine.in_play()]
        want = 2.0 * (sum([materiali.count(cost, kind) for cost in costs]) - materiali.count(stock, kind))
        for cost in costs:
            if materiali.can_pay(more, cost) and not materiali.can_pay(stock, cost):
                want += 10.0
        for card in self.animatori_in_hand():
            if materiali.count(card.cost, kind) > materiali.count(stock, kind):
                want += 2.0
        return want

    def lead(self) -> float:
        """Above zero when this seat thinks that it is ahead."""
        lead = float(self.mine.bambini - self.theirs.bambini)
        lead += 4.0 * (len(self.own.hand) - self.their_hand_size())
        lead += 4.0 * (len(self.mine.magazzino) - len(self.theirs.magazzino))
        lead += sum([self.presence(animatore) for animatore in self.mine.in_play()])
        return lead - sum([self.presence(animatore) for animatore in self.theirs.in_play()])


def evaluator_of(view: OratorioView, seat: i64) -> Evaluator:
    return Evaluator(view.board, seat, view.known[seat], view.sizes())


def evaluator_in(dealt: Position) -> Evaluator:
    """The mover's evaluator in a sampled position. It avoids the copy that making a view would take."""
    seat = dealt.board.to_move
    return Evaluator(dealt.board, seat, dealt.players[seat], dealt.sizes())
