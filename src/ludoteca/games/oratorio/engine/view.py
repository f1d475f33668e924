"""What one seat knows: the open board, its own secrets, and what it has seen of the other's."""

import json
from typing import Final

from mypy_extensions import mypyc_attr

from ludoteca.core.events import Json
from ludoteca.games.oratorio import notation, view_data
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.player import Player
from ludoteca.games.oratorio.engine.position import Position

_NOTHING: Final[list[int]] = []


@mypyc_attr(serializable=True, acyclic=True)
class OratorioView:
    def __init__(self, position: Position, seat: int | None, legal: list[int]) -> None:
        self.seat = seat
        self.board: Board = position.board.copy()
        self.hand_sizes = [len(player.hand) for player in position.players]
        self.deck_sizes = [len(player.deck) for player in position.players]
        # For each seat, as much of its cards as this seat knows.
        self.known = [_known_part(player, owner, seat) for owner, player in enumerate(position.players)]
        # For each seat, the top cards of its deck that this seat knows. The top one is the last.
        self.tops = [_known_top(position, owner, seat) for owner in range(2)]
        self._legal = legal

    def sizes(self) -> int:
        hands, decks = self.hand_sizes, self.deck_sizes
        return hands[0] | hands[1] << 8 | decks[0] << 16 | decks[1] << 24

    @property
    def to_move(self) -> int | None:
        return None if self.board.to_move == EMPTY else self.board.to_move

    def legal_moves(self) -> list[int]:
        return self._legal.copy()

    def notation(self, move: int) -> str:
        return notation.write(move, self.board.cards)

    def to_dict(self, language: str = "it", *, shared: bool = False) -> Json:
        return view_data.describe(self, language, shared)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OratorioView) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(json.dumps(self.to_dict()))


@mypyc_attr(acyclic=True)
class Glance:
    """One view that follows a game for its seat. It shares the board and the seat's own cards with it."""

    def __init__(self, position: Position, seat: int) -> None:
        self._position = position
        self._seat = seat
        self._view = OratorioView(position, seat, [])
        self._view.board = position.board
        # The deck as it was when the view's was last sorted.
        self._deck = position.players[seat].deck.copy()

    def view(self, legal: list[int]) -> OratorioView:
        view = self._view
        view._legal = legal
        for owner, player in enumerate(self._position.players):
            view.hand_sizes[owner] = len(player.hand)
            view.deck_sizes[owner] = len(player.deck)
            known = view.known[owner]
            known.seen, known.seen_by_all = player.seen, player.seen_by_all
            if view.board.cards.is_extended:
                view.tops[owner] = _known_top(self._position, owner, self._seat)
            if owner == self._seat:
                known.hand, known.laid = player.hand, player.laid
                if player.deck != self._deck:
                    self._deck, known.deck = player.deck.copy(), sorted(player.deck)
        return view


def _known_top(position: Position, owner: int, seat: int | None) -> list[int]:
    club = position.board.clubs[owner]
    count = 0 if seat is None else club.top_known if seat == owner else club.top_known_to_rival
    return position.players[owner].deck[-count:] if count else _NOTHING


def _known_part(player: Player, owner: int, seat: int | None) -> Player:
    seen = player.seen_by_all if seat is None else player.seen
    known = Player([], [], [EMPTY] * GIOCO_SLOTS, seen, player.seen_by_all)
    if seat == owner:
        known.hand = player.hand.copy()
        known.laid = player.laid.copy()
        # A player knows their deck list, and so what is left of it, but not its order.
        known.deck = sorted(player.deck)
    return known
