"""Finding a move that wins within this turn, whatever the opponent hides and the dice say.

The search plays one line in many deals at once. Deals part only where the player could tell them apart, so a
line never rests on a secret, and it must win against every answer that the opponent has.
"""

import time
from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.oratorio.bots.move_worth import move_worth
from ludoteca.games.oratorio.bots.evaluator import outlook_in
from ludoteca.games.oratorio.bots.damage_bound import Reach
from ludoteca.games.oratorio.engine import moves
from ludoteca.games.oratorio.engine.board import ACTION, ANIMATORI, OVER, POMERIGGIO
from ludoteca.games.oratorio.engine.cards import EMPTY, IMPREVISTO, LUOGO, MATERIALE
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.legal import legal_moves
from ludoteca.games.oratorio.engine.play import play
from ludoteca.games.oratorio.engine.sampling import wary_sample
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
    view: OratorioView, reach: Reach, luck: Rng, seconds: float, most_tries: int = MOST_TRIES
) -> int:
    """The first move of such a line, or EMPTY."""
    if view.board.to_move != view.board.active or view.board.turn == 0:
        return EMPTY
    deals: list[Duel] = []
    while len(deals) < FEW_DEALS:
        deals.append(wary_sample(view, luck.fork()))
        if reach.falls_short(deals[-1]):
            return EMPTY
    deals.sort(key=lambda deal: not reach.rival_can_cancel(deal))
    deals[0] = _gloomy(deals[0])
    search = Search(view, reach, time.monotonic() + seconds, most_tries)
    try:
        if search.winning_move(deals[:1]) == EMPTY or search.winning_move(deals) == EMPTY:
            return EMPTY
        face_down = GIOCO_SLOTS - view.board.clubs[1 - view.board.active].giochi.count(None)
        while len(deals) < MANY_DEALS[face_down]:
            deals.append(wary_sample(view, luck.fork()))
        return search.winning_move(deals)
    except OutOfTime:
        return EMPTY


def _gloomy(deal: Duel) -> Duel:
    """Every die shows one, and the next draws are Materiali. Trying it first rules most lines out."""
    cards, own = deal.board.cards, deal.holdings[deal.board.active]
    own.deck.sort(key=lambda piece: cards.of(piece).kind == MATERIALE)
    deal.luck = Rng(0, 0, 0, 0)
    return deal


class Search:
    def __init__(self, view: OratorioView, reach: Reach, deadline: float, most_tries: int) -> None:
        self._seat = view.board.active
        self._turn = view.board.turn
        self._reach = reach
        self._deadline = deadline
        self._tries_left = most_tries
        # One deal in which a position cannot be won is proof enough that it is not sure.
        self._not_sure: set[tuple[int, ...]] = set()

    def winning_move(self, deals: list[Duel]) -> int:
        """The deals look alike to the player, who is to move."""
        first = deals[0] if len(deals) == 1 else _gloomy(deals[0].copy())
        if self._reach.falls_short(first):
            return EMPTY
        look = outlook_in(first)
        for _, move in sorted([(-move_worth(look, move), move) for move in self._useful_moves(first)]):
            if self._wins([first], move) and (len(deals) == 1 or self._wins(deals, move)):
                return move
        return EMPTY

    def _useful_moves(self, duel: Duel) -> list[int]:
        board = duel.board
        if board.phase == ANIMATORI and board.asking == ACTION and board.decisions > LONGEST_ARRIVAL:
            return [moves.NEXT]
        return [move for move in legal_moves(duel) if not self._reach.is_idle(duel, move)]

    def _wins(self, deals: list[Duel], move: int) -> bool:
        alike: dict[tuple[int, ...], list[Duel]] = {}
        for deal in deals:
            if not self._follow(deal, move, alike):
                return False
        for seen, group in alike.items():
            if self.winning_move(group) == EMPTY:
                self._not_sure.add(seen)
                return False
        return True

    def _follow(self, before: Duel, move: int, alike: dict[tuple[int, ...], list[Duel]]) -> bool:
        """Sorts what the move can lead to by what the player then sees. False if the win is already gone."""
        self._tries_left -= 1
        if self._tries_left < 0 or (self._tries_left % 64 == 0 and time.monotonic() > self._deadline):
            raise OutOfTime
        duel = before.copy()
        play(duel, move)
        board = duel.board
        if board.phase == OVER or board.turn != self._turn:
            return board.winner == self._seat
        if board.to_move != self._seat:
            return all(self._follow(duel, answer, alike) for answer in _answers(duel))
        seen = tuple(_in_sight(duel, self._seat) + self._useful_moves(duel))
        alike.setdefault(seen, []).append(duel)
        return seen not in self._not_sure


def _answers(duel: Duel) -> list[int]:
    """Where the opponent picks a card, all that are no Reazione come to the same for this turn."""
    answers: list[int] = []
    any_other = True
    for move in legal_moves(duel):
        if move < moves.FIRST_CARD_MOVE or duel.board.cards.cards[moves.card_of(move)].is_reazione():
            answers.append(move)
        elif any_other:
            answers.append(move)
            any_other = False
    return answers


def _in_sight(duel: Duel, seat: int) -> list[int]:
    """What the seat sees that matters for the rest of the turn. The order of its moves so far does not."""
    board, own = duel.board, duel.holdings[seat]
    seen = [board.phase, board.asking, board.stocked, board.places_built, board.last_change_turn]
    seen += [duel.hand_size(1 - seat), len(own.hand), *own.laid]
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
        seen += [task.piece, task.ability, task.source, task.next_step, task.amount]
    attack = board.attack
    if attack is not None:
        seen += [attack.attacker, attack.target, attack.stage, attack.boost, attack.reduction]
        seen += [int(attack.cancelled), *attack.ways_to_pay]
    seen.append(EMPTY)
    return seen
