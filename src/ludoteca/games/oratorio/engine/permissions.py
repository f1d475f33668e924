"""What cards in play forbid, and what a card's own text asks before it may be used (OR20)."""

from mypy_extensions import i64

from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY, GIOCO, Card
from ludoteca.games.oratorio.engine.conditions import holds
from ludoteca.games.oratorio.engine.effect import Step
from ludoteca.games.oratorio.engine.modifiers import in_force
from ludoteca.games.oratorio.engine.pending import Task
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sizes import with_a_card_played


def is_forbidden(card: Card, board: Board, seat: i64, sizes: i64) -> bool:
    return any(card.is_in(one.modifier.group) for one in in_force(1 << fx.CANNOT_PLAY, board, seat, sizes))


def meets_requirement(piece: i64, board: Board, seat: i64, sizes: i64) -> bool:
    """A card that is being played no longer counts as in the hand."""
    task = Task(seat, piece, 0, EMPTY)
    return holds(board.cards.of(piece).requirement, board, with_a_card_played(sizes, seat), task)


def may_play(position: Position, seat: i64, card: Card) -> bool:
    """A Gioco's price is due when it is activated, since paying it now would give the Gioco away."""
    board, sizes = position.board, position.sizes()
    piece = position.players[seat].copy_to_use(card.index, seat)
    if is_forbidden(card, board, seat, sizes) or not meets_requirement(piece, board, seat, sizes):
        return False
    if card.kind == GIOCO or not card.fires(fx.TO_PLAY):
        return True
    players = [player.copy() for player in position.players]
    players[seat].hand.remove(piece)
    return can_afford(Position(board, players, position.rng, position.log), fx.TO_PLAY, seat, piece, EMPTY)


def can_afford(position: Position, trigger: i64, seat: i64, piece: i64, source: i64) -> bool:
    card = position.board.cards.of(piece)
    if not card.fires(trigger):
        return True
    index = card.ability_for(trigger)
    return can_pay(position, Task(seat, piece, index, source), card.abilities[index].costs)


def can_pay(position: Position, task: Task, costs: list[Step]) -> bool:
    return all(cost.verb.can_pay(position, task, cost) for cost in costs)
