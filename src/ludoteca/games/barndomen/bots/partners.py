"""How `hard` reads its partners: the more of a partner's moves a style explains, the likelier it is."""

from typing import Final

from ludoteca.core.hands import take_out
from ludoteca.core.rng import Rng
from ludoteca.games.barndomen.bots.conventions import gives_freely
from ludoteca.games.barndomen.bots.offers import Offer
from ludoteca.games.barndomen.bots.planning import best_plan
from ludoteca.games.barndomen.bots.styles import HARD, PEOPLE, STYLES, Style
from ludoteca.games.barndomen.engine.board import PLAY, SEATS, Board, PastMove, PastRound
from ludoteca.games.barndomen.engine.cards import CATEGORIES, CardSet, without
from ludoteca.games.barndomen.engine.view import BarndomenView, SeatView

CANDIDATES: Final = [STYLES["normal"], HARD, STYLES["easy"], *PEOPLE]
# Before any move is seen. Most partners are bots.
PRIORS: Final = [4.0, 2.0, 1.0] + [1.0] * len(PEOPLE)
ROUNDS_REMEMBERED: Final = 12
# What is left of a style's weight after a move that it does not explain.
UNEXPLAINED: Final = 0.2
# People play otherwise when the game is at stake, so a round of the other kind says less.
UNEXPLAINED_AT_OTHER_STAKES: Final = 0.6
# The weights are drawn from as whole numbers.
SCALE: Final = 1000


class Partner:
    def __init__(self, view: BarndomenView, seat: int, rng: Rng) -> None:
        weights = PRIORS.copy()
        for past in view.board.past[-ROUNDS_REMEMBERED:]:
            move, then = past.moves[seat], _view_then(view.board, past, seat, rng)
            played = (*move.hidden, move.open) if move.open_played else move.hidden
            same_stakes = gives_freely(then) == gives_freely(view)
            for at, style in enumerate(CANDIDATES):
                if not is_plan(view.board.cards, played, best_plan(then, style)):
                    weights[at] *= UNEXPLAINED if same_stakes else UNEXPLAINED_AT_OTHER_STAKES
        most = max(weights)
        self._weights = [int(SCALE * weight / most) for weight in weights]

    def likely_style(self, rng: Rng) -> Style:
        drawn, at = rng.below(sum(self._weights)), 0
        while drawn >= self._weights[at]:
            drawn -= self._weights[at]
            at += 1
        return CANDIDATES[at]


def is_plan(cards: CardSet, played: tuple[int, ...], plan: list[Offer]) -> bool:
    given = [0] * CATEGORIES
    for card in played:
        cards.resources[card].add_to(given)
    return given == [offer.value for offer in plan]


def _view_then(now: Board, past: PastRound, seat: int, rng: Rng) -> BarndomenView:
    """Roughly what the seat saw at its move in that round: the discarded resources are left out."""
    board = Board(now.cards, now.refill, now.rotate, ())
    board.set_children(past.children)
    board.phase, board.first, board.mover = PLAY, past.first, seat
    board.threat, board.threat_discard = past.threat, past.threat_discard
    seats = [
        _seat_then(board.cards, past.moves[other], board.place_of(other) < board.place_of(seat))
        for other in range(SEATS)
    ]
    then = BarndomenView(board, seats, past.threats_left, 0)
    then.seat, then.hand = seat, _hand_then(board.cards, past, past.moves[seat], rng)
    return then


def _seat_then(cards: CardSet, move: PastMove, has_moved: bool) -> SeatView:
    seen = SeatView(move.cards_kept + (0 if has_moved else len(move.hidden)), move.open, move.known)
    if has_moved:
        seen.open_played = move.open_played
        seen.hidden_categories = tuple([cards.resources[card].category for card in move.hidden])
    return seen


def _hand_then(cards: CardSet, past: PastRound, move: PastMove, rng: Rng) -> tuple[int, ...]:
    """The cards that the seat showed or played. If it hid none, those that it kept are guessed too."""
    kept = move.known
    for card in move.hidden:
        kept = without(kept, card)
    if not move.hidden:
        unseen = list(cards.resource_deck)
        for other in past.moves:
            for card in (other.open, *other.known, *other.hidden):
                take_out(unseen, card)
        rng.shuffle(unseen)
        kept += tuple(unseen[: move.cards_kept - len(kept)])
    return tuple(sorted(kept + move.hidden))
