"""What one seat knows: the open board, its own secrets, and what it has seen of the other's."""

import json

from mypy_extensions import mypyc_attr

from ludoteca.core.events import Json
from ludoteca.games.oratorio import notation, view_data
from ludoteca.games.oratorio.engine.board import Board
from ludoteca.games.oratorio.engine.cards import EMPTY
from ludoteca.games.oratorio.engine.club import GIOCO_SLOTS
from ludoteca.games.oratorio.engine.position import Duel
from ludoteca.games.oratorio.engine.player import Holding


@mypyc_attr(serializable=True, acyclic=True)
class OratorioView:
    def __init__(self, duel: Duel, seat: int | None, legal: list[int]) -> None:
        self.seat = seat
        self.board: Board = duel.board.copy()
        self.hand_sizes = [len(holding.hand) for holding in duel.holdings]
        self.deck_sizes = [len(holding.deck) for holding in duel.holdings]
        # For each seat, as much of its holding as this seat knows.
        self.known = [_known_part(holding, owner, seat) for owner, holding in enumerate(duel.holdings)]
        self._legal = legal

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


def _known_part(holding: Holding, owner: int, seat: int | None) -> Holding:
    seen = holding.seen_by_all if seat is None else holding.seen
    known = Holding([], [], [EMPTY] * GIOCO_SLOTS, seen, holding.seen_by_all)
    if seat == owner:
        known.hand = holding.hand.copy()
        known.laid = holding.laid.copy()
        # A player knows their deck list, and so what is left of it, but not its order.
        known.deck = sorted(holding.deck)
    return known
