"""What the `hard` bot tries: its options, the deals that fit the partners' moves, and a round played out."""

from typing import Final

from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.bots.judge import Judge
from ludoteca.games.barndomen.bots.offers import Offer, steps_of
from ludoteca.games.barndomen.bots.planning import best_plan, hopeful_plans
from ludoteca.games.barndomen.bots.rule_of_thumb import STYLES, most_telling_card
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine import rules
from ludoteca.games.barndomen.engine.board import OVER, PLAY, SHOW
from ludoteca.games.barndomen.engine.cards import ABSTAIN, CATEGORIES, DONE, FIRST_SHOW
from ludoteca.games.barndomen.engine.sampling import sample
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.engine.view import BarndomenView, view_of

MOST_PLANS: Final = 15
# A deal in which a partner's move is not the rule of thumb's is kept this many times in 100.
BENEFIT_OF_THE_DOUBT: Final = 15
MOST_REDEALS: Final = 8


class Playouts:
    """Every partner in a playout decides from its own view of the deal, so none sees the searcher's hand."""

    def __init__(self, view: BarndomenView, judge: Judge, rng: Rng) -> None:
        self._view = view
        self._judge = judge
        self._rng = rng

    def options(self) -> list[tuple[int, ...]]:
        """The moves to compare, with the rule-of-thumb bot's choice first."""
        view = self._view
        usual = _usual_steps(view)
        if view.board.phase == PLAY:
            plans = hopeful_plans(view, STYLES["normal"], MOST_PLANS)
            return [in_order(usual), (DONE,)] + [in_order(steps_of(view, plan)) for plan in plans]
        return [usual] + [(move,) for move in view.moves if move != ABSTAIN]

    def deal(self) -> BarndomenState:
        """Samples a deal, favouring those that explain the partners' moves. People may play otherwise."""
        state = sample(self._view, self._rng.fork())
        for _ in range(MOST_REDEALS):
            if self._explains_the_round(state):
                break
            state = sample(self._view, self._rng.fork())
        return state

    def play_out(self, dealt: BarndomenState, steps: tuple[int, ...]) -> float:
        """Plays to the end of the round, and returns the judge's estimate."""
        state = dealt.copy()
        for step in steps:
            rules.make_move(state, step)
        finish_round(state, dealt.board.round)
        return self._judge.chance(state)

    def _explains_the_round(self, dealt: BarndomenState) -> bool:
        board = dealt.board
        if board.phase != PLAY or board.mover == board.first:
            return True
        earlier = dealt.copy()
        rules.take_back(earlier.players[board.mover])
        for place in range(board.place_of(board.mover) - 1, -1, -1):
            seat = earlier.board.mover = board.seat_at(place)
            rules.take_back(earlier.players[seat])
            plan = best_plan(view_of(earlier, seat), STYLES["normal"])
            if not _is_plan(dealt, seat, plan) and self._rng.below(100) >= BENEFIT_OF_THE_DOUBT:
                return False
        return True


def finish_round(state: BarndomenState, number: int) -> None:
    board = state.board
    while board.round == number and board.phase != OVER:
        for step in _usual_steps(view_of(state, board.mover)):
            rules.make_move(state, step)


def _usual_steps(view: BarndomenView) -> tuple[int, ...]:
    if view.board.phase == PLAY:
        return steps_of(view, best_plan(view, STYLES["normal"]))
    return (FIRST_SHOW + most_telling_card(view) if view.board.phase == SHOW else best_vote(view),)


def in_order(steps: tuple[int, ...]) -> tuple[int, ...]:
    """The order of a move's cards makes no difference (BR5), so each move is written in one."""
    return tuple(sorted(steps[:-1])) + steps[-1:]


def _is_plan(state: BarndomenState, seat: int, plan: list[Offer]) -> bool:
    player = state.players[seat]
    given = [0] * CATEGORIES
    for card in [player.open, *player.hidden] if player.open_played else player.hidden:
        state.board.cards.resources[card].add_to(given)
    return given == [offer.value for offer in plan]
