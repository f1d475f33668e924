"""What one seat knows: the board, its own cards, and what it has seen of the others'."""

from mypy_extensions import mypyc_attr

from ludoteca.core.events import Json
from ludoteca.games.barndomen import notation, view_data
from ludoteca.games.barndomen.engine.board import NOBODY, OVER, Board
from ludoteca.games.barndomen.engine.cards import NO_CARD
from ludoteca.games.barndomen.engine.legal import legal_moves
from ludoteca.games.barndomen.engine.position import Position


@mypyc_attr(serializable=True, acyclic=True)
class SeatView:
    """A player as the viewer sees them."""

    def __init__(self, hand_size: int, open_card: int, known: tuple[int, ...]) -> None:
        self.hand_size = hand_size
        self.open = open_card
        self.known = known
        self.open_played = False
        self.hidden_categories: tuple[int, ...] = ()
        # The hidden cards themselves, if they are the viewer's own or have been turned up.
        self.hidden_cards: tuple[int, ...] = ()

    def facts(self) -> tuple[object, ...]:
        return (
            (self.hand_size, self.open, self.known),
            (self.open_played, self.hidden_categories, self.hidden_cards),
        )


@mypyc_attr(serializable=True, acyclic=True)
class BarndomenView:
    """Starts as a spectator's view; `view_of` adds what only the seat knows."""

    def __init__(self, board: Board, seats: list[SeatView], threats_left: int, resources_left: int) -> None:
        self.board = board
        self.seats = seats
        self.threats_left = threats_left
        self.resources_left = resources_left
        self.seat: int | None = None
        self.hand: tuple[int, ...] = ()
        self.drawn: tuple[int, ...] = ()
        self.moves: tuple[int, ...] = ()

    @property
    def to_move(self) -> int | None:
        return None if self.board.mover == NOBODY else self.board.mover

    def legal_moves(self) -> list[int]:
        return list(self.moves)

    def notation(self, move: int) -> str:
        return notation.write(self.board.cards, move)

    def to_dict(self, language: str = "sv", *, shared: bool = False) -> Json:
        return view_data.describe(self, language, shared)

    def threats_to_spare(self) -> int:
        return self.board.threats_to_spare(self.threats_left)

    def is_hopeless(self) -> bool:
        return self.board.phase != OVER and self.threats_to_spare() < 0

    def unseen_resources(self) -> list[int]:
        """How many copies of each resource this seat cannot place: in the pile, or held by others."""
        unseen = [card.copies for card in self.board.cards.resources]
        for card in self.board.resource_discard:
            unseen[card] = unseen[card] - 1
        for card in self.hand:
            unseen[card] = unseen[card] - 1
        for seat, player in enumerate(self.seats):
            if player.open != NO_CARD:
                unseen[player.open] = unseen[player.open] - 1
            for card in player.hidden_cards:
                unseen[card] = unseen[card] - 1
            if seat != self.seat:
                for card in player.known:
                    unseen[card] = unseen[card] - 1
        return unseen

    def _facts(self) -> tuple[object, ...]:
        return (
            (self.seat, self.hand, self.drawn, self.moves, self.threats_left, self.resources_left),
            tuple([player.facts() for player in self.seats]),
            self.board.facts(),
            self.board.cards.ids,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BarndomenView) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())


def view_of(position: Position, viewer: int) -> BarndomenView:
    """`viewer` is a seat, or NOBODY for a spectator."""
    seats = [_seat_view(position, seat, seat == viewer) for seat in range(len(position.players))]
    view = BarndomenView(position.board.copy(), seats, len(position.threat_pile), len(position.resource_pile))
    if viewer != NOBODY:
        view.seat = viewer
        view.hand = tuple(position.players[viewer].hand)
        view.drawn = tuple(position.players[viewer].drawn)
        if viewer == position.board.mover:
            view.moves = tuple(legal_moves(position))
    return view


def _seat_view(position: Position, seat: int, is_own: bool) -> SeatView:
    player = position.players[seat]
    if position.is_choosing_cards(seat) and not is_own:
        return SeatView(len(player.hand) + len(player.hidden), player.open, tuple(player.known))
    seen = SeatView(len(player.hand), player.open, tuple(player.known))
    seen.open_played = player.open_played
    if player.hidden:
        seen.hidden_categories = tuple(
            [position.board.cards.resources[card].category for card in player.hidden]
        )
        if is_own or position.board.turned_up:
            seen.hidden_cards = tuple(player.hidden)
    return seen
