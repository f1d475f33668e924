"""What the `hard` bot tries: its options, the deals that fit the partners' moves, and a round played out."""

from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.bots.conventions import cards_to_show
from ludoteca.games.barndomen.bots.judge import Judge
from ludoteca.games.barndomen.bots.offers import steps_of
from ludoteca.games.barndomen.bots.partners import Partner, is_plan
from ludoteca.games.barndomen.bots.planning import best_plan, hopeful_plans
from ludoteca.games.barndomen.bots.styles import HARD, STYLES, Style
from ludoteca.games.barndomen.bots.voting import best_vote
from ludoteca.games.barndomen.engine import rules
from ludoteca.games.barndomen.engine.board import OVER, PLAY, SEATS, SHOW
from ludoteca.games.barndomen.engine.cards import ABSTAIN, FIRST_SHOW, NO_CARD, CardSet
from ludoteca.games.barndomen.engine.position import Player
from ludoteca.games.barndomen.engine.sampling import sample
from ludoteca.games.barndomen.engine.state import BarndomenState
from ludoteca.games.barndomen.engine.view import BarndomenView, view_of

MOST_PLANS: Final = 15
# A deal is kept this many times in 100 if a partner's style does not explain its move, or its open card.
DOUBT_ABOUT_A_MOVE: Final = 5
DOUBT_ABOUT_AN_OPEN_CARD: Final = 15
MOST_REDEALS: Final = 16


@mypyc_attr(acyclic=True)
class Deal:
    """A guess at the unseen cards, and at how each seat plays."""

    def __init__(self, state: BarndomenState, styles: list[Style]) -> None:
        self.state = state
        self.styles = styles


class Playouts:
    """Every partner in a playout decides from its own view of the deal, so none sees the searcher's hand."""

    def __init__(self, view: BarndomenView, judge: Judge, rng: Rng) -> None:
        self._view = view
        self._judge = judge
        self._rng = rng
        # Only an answer to a threat is worth the time that reading them takes.
        others = [seat for seat in range(SEATS) if seat != view.board.mover and view.board.phase == PLAY]
        self._partners = {seat: Partner(view, seat, rng) for seat in others}

    def options(self) -> list[tuple[int, ...]]:
        """The moves that keep to the conventions, with the rule of thumb's choice first."""
        view = self._view
        usual = _usual_steps(view, HARD)
        if view.board.phase == PLAY:
            plans = hopeful_plans(view, HARD, MOST_PLANS)
            return [in_order(usual)] + [in_order(steps_of(view, plan)) for plan in plans]
        if view.board.phase == SHOW:
            return [usual] + [(FIRST_SHOW + card,) for card in cards_to_show(view)]
        return [usual] + [(move,) for move in view.moves if move != ABSTAIN]

    def deal(self) -> Deal:
        """Samples a deal, favouring those that explain the partners' moves. People may play otherwise."""
        dealt = self._guess()
        for _ in range(MOST_REDEALS):
            if self._explains_the_open_cards(dealt) and self._explains_the_round(dealt):
                break
            dealt = self._guess()
        return dealt

    def play_out(self, dealt: Deal, steps: tuple[int, ...]) -> float:
        """Plays to the end of the round, and returns the judge's estimate."""
        state = dealt.state.copy()
        for step in steps:
            rules.make_move(state, step)
        finish_round(state, dealt.state.board.round, dealt.styles)
        return self._judge.chance(state)

    def _guess(self) -> Deal:
        styles = [HARD if seat == self._view.board.mover else STYLES["normal"] for seat in range(SEATS)]
        for seat, partner in self._partners.items():
            styles[seat] = partner.likely_style(self._rng)
        return Deal(sample(self._view, self._rng.fork()), styles)

    def _explains_the_open_cards(self, dealt: Deal) -> bool:
        board = dealt.state.board
        for seat, player in enumerate(dealt.state.players):
            should_keep_line_1 = seat != board.mover and dealt.styles[seat].conventional
            breaks_it = should_keep_line_1 and _holds_a_stronger_card(board.cards, player)
            if breaks_it and self._rng.below(100) >= DOUBT_ABOUT_AN_OPEN_CARD:
                return False
        return True

    def _explains_the_round(self, dealt: Deal) -> bool:
        board = dealt.state.board
        if board.phase != PLAY or board.mover == board.first:
            return True
        earlier = dealt.state.copy()
        rules.take_back(earlier.players[board.mover])
        for place in range(board.place_of(board.mover) - 1, -1, -1):
            seat = earlier.board.mover = board.seat_at(place)
            rules.take_back(earlier.players[seat])
            plan = best_plan(view_of(earlier, seat), dealt.styles[seat])
            player = dealt.state.players[seat]
            played = (*player.hidden, player.open) if player.open_played else tuple(player.hidden)
            if not is_plan(board.cards, played, plan) and self._rng.below(100) >= DOUBT_ABOUT_A_MOVE:
                return False
        return True


def _holds_a_stronger_card(cards: CardSet, player: Player) -> bool:
    """Than its open card, among those that the others have not seen."""
    if player.open == NO_CARD:
        return False
    held, shown = player.hand + player.hidden, cards.resources[player.open].value
    return any(
        cards.resources[card].value > shown and held.count(card) > player.known.count(card) for card in held
    )


def finish_round(state: BarndomenState, number: int, styles: list[Style] | None = None) -> None:
    """Each seat plays in its style, or else as `normal`."""
    board = state.board
    while board.round == number and board.phase != OVER:
        style = STYLES["normal"] if styles is None else styles[board.mover]
        for step in _usual_steps(view_of(state, board.mover), style):
            rules.make_move(state, step)


def _usual_steps(view: BarndomenView, style: Style) -> tuple[int, ...]:
    if view.board.phase == PLAY:
        return steps_of(view, best_plan(view, style))
    return (FIRST_SHOW + cards_to_show(view)[-1] if view.board.phase == SHOW else best_vote(view),)


def in_order(steps: tuple[int, ...]) -> tuple[int, ...]:
    """The order of a move's cards makes no difference (BR5), so each move is written in one."""
    return tuple(sorted(steps[:-1])) + steps[-1:]
