"""Finding a move that wins within this turn, whatever the opponent hides and the dice say.

The search plays one line in many deals at once. Deals split only where the player could tell them apart, so a
line never rests on a secret, and it must win against every answer that the opponent has.
"""

import time
from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.bots.damage_bound import DamageBound
from ludoteca.games.oratorio.bots.evaluator import evaluator_in
from ludoteca.games.oratorio.bots.move_worth import move_worth
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ACTION, ANIMATORI, OVER, POMERIGGIO
from ludoteca.games.oratorio.engine.cards import EMPTY, IMPREVISTO, LUOGO, MATERIALE
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.legal import legal_moves
from ludoteca.games.oratorio.engine.play import play
from ludoteca.games.oratorio.engine.position import Position
from ludoteca.games.oratorio.engine.sampling import cautious_sample
from ludoteca.games.oratorio.engine.view import OratorioView

# Most lines that are not sure fail among the first few deals.
FEW_DEALS: Final = 10
# By the opponent's face-down Giochi, each of which multiplies the ways to be stopped.
MANY_DEALS: Final = (80, 150, 600, 1000)
MOST_TRIES: Final = 100_000
# Only Animatori that go back to hand can make a line go round in circles, and then past this many decisions.
LONGEST_ARRIVAL: Final = 20


class OutOfTime(Exception):
    pass


def sure_win(
    view: OratorioView, bound: DamageBound, rng: Rng, seconds: float, most_tries: int = MOST_TRIES
) -> int:
    """The first move of such a line, or EMPTY."""
    if view.board.to_move != view.board.active or view.board.turn == 0:
        return EMPTY
    deals: list[Position] = []
    while len(deals) < FEW_DEALS:
        deals.append(cautious_sample(view, rng.fork()))
        if bound.falls_short(deals[-1]):
            return EMPTY
    deals.sort(key=lambda deal: not bound.rival_can_cancel(deal))
    deals[0] = _worst_case(deals[0])
    search = Search(view, bound, time.monotonic() + seconds, most_tries)
    try:
        if search.winning_move(deals[:1]) == EMPTY or search.winning_move(deals) == EMPTY:
            return EMPTY
        face_down = GIOCO_SLOTS - view.board.clubs[1 - view.board.active].giochi.count(None)
        while len(deals) < MANY_DEALS[face_down]:
            deals.append(cautious_sample(view, rng.fork()))
        return search.winning_move(deals)
    except OutOfTime:
        return EMPTY


def _worst_case(deal: Position) -> Position:
    """Every die shows one, and the next draws are Materiali. Trying it first rules most lines out."""
    cards, own = deal.board.cards, deal.players[deal.board.active]
    own.deck.sort(key=lambda piece: cards.of(piece).kind == MATERIALE)
    deal.rng = Rng(0, 0, 0, 0)
    return deal


class Search:
    def __init__(self, view: OratorioView, bound: DamageBound, deadline: float, most_tries: int) -> None:
        self._seat = view.board.active
        self._turn = view.board.turn
        self._bound = bound
        self._deadline = deadline
        self._tries_left = most_tries
        # One deal in which a position cannot be won is proof enough that it is not sure.
        self._not_sure: set[tuple[int, ...]] = set()

    def winning_move(self, deals: list[Position]) -> int:
        """A move that wins in all these deals, which look alike to the player to move; or EMPTY."""
        first = deals[0] if len(deals) == 1 else _worst_case(deals[0].copy())
        if self._bound.falls_short(first):
            return EMPTY
        evaluator = evaluator_in(first)
        for _, move in sorted([(-move_worth(evaluator, move), move) for move in self._useful_moves(first)]):
            if self._wins([first], move) and (len(deals) == 1 or self._wins(deals, move)):
                return move
        return EMPTY

    def _useful_moves(self, position: Position) -> list[int]:
        board = position.board
        if board.phase == ANIMATORI and board.asking == ACTION and board.decisions > LONGEST_ARRIVAL:
            return [moves.NEXT]
        return [move for move in legal_moves(position) if not self._bound.is_idle(position, move)]

    def _wins(self, deals: list[Position], move: int) -> bool:
        alike: dict[tuple[int, ...], list[Position]] = {}
        for deal in deals:
            if not self._follow(deal, move, alike):
                return False
        for seen, group in alike.items():
            if self.winning_move(group) == EMPTY:
                self._not_sure.add(seen)
                return False
        return True

    def _follow(self, before: Position, move: int, alike: dict[tuple[int, ...], list[Position]]) -> bool:
        """Sorts what the move can lead to by what the player then sees. False if the win is already gone."""
        self._tries_left -= 1
        if self._tries_left < 0 or (self._tries_left % 64 == 0 and time.monotonic() > self._deadline):
            raise OutOfTime
        position = before.copy()
        play(position, move)
        board = position.board
        if board.phase == OVER or board.turn != self._turn:
            return board.winner == self._seat
        if board.to_move != self._seat:
            return all(self._follow(position, answer, alike) for answer in _answers(position))
        seen = tuple(_in_sight(position, self._seat) + self._useful_moves(position))
        alike.setdefault(seen, []).append(position)
        return seen not in self._not_sure


def _answers(position: Position) -> list[int]:
    """Where the opponent picks a card, all that are no Reazione come to the same for this turn."""
    answers: list[int] = []
    any_other = True
    for move in legal_moves(position):
        names_a_card = moves.FIRST_CARD_MOVE <= move < position.board.cards.first_extra_move
        if not names_a_card or position.board.cards.cards[moves.card_of(move)].is_reazione():
            answers.append(move)
        elif any_other:
            answers.append(move)
            any_other = False
    return answers


def _in_sight(position: Position, seat: int) -> list[int]:
    """What the seat sees that matters for the rest of the turn. The order of its moves so far does not."""
    board, own = position.board, position.players[seat]
    seen = [board.phase, board.asking, board.stocked, board.places_built, board.last_change_turn]
    seen += [position.hand_size(1 - seat), len(own.hand), *own.laid]
    for piece in own.hand:
        kind = board.cards.of(piece).kind
        if kind in (LUOGO, IMPREVISTO) or board.phase < POMERIGGIO:
            seen.append(piece)
    seen.append(EMPTY)
    for club in board.clubs:
        seen += [club.bambini, club.ready, club.cost_change, club.last_imprevisto_turn, *club.luoghi]
        for one in club.animatori:
            seen += [EMPTY] if one is None else [one.piece, one.bs, int(one.is_fit_to_attack(board.turn))]
        for gioco in club.giochi:
            seen += [EMPTY] if gioco is None else [gioco.waits_through, gioco.tema]
    for task in board.tasks:
        seen += [task.piece, task.ability, task.source, task.next_step, task.amount, task.picks, task.it]
    attack = board.attack
    if attack is not None:
        seen += [attack.attacker, attack.target, attack.stage, attack.boost, attack.reduction]
        seen += [int(attack.cancelled), *attack.ways_to_pay]
    seen.append(EMPTY)
    if board.cards.is_extended:
        seen += [board.imprevisti, *board.used_this_turn, *own.hand]
        seen += [one.attacked_twice_in for one in board.clubs[seat].in_play()]
        for status in board.statuses:
            seen += [status.task.piece, status.task.step, status.target, status.plus]
    return seen
