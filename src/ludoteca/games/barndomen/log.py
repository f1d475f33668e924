"""Turns what the engine does into events. Search runs without one."""

from collections.abc import Sequence

from ludoteca.core.events import Event, Json
from ludoteca.games.barndomen import notation
from ludoteca.games.barndomen.engine.board import Board
from ludoteca.games.barndomen.engine.cards import NO_CARD, CardSet
from ludoteca.games.barndomen.terms import CATEGORY_IDS, by_category


class Log:
    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self._events: list[Event] = []
        self._told_hopeless = False

    def copy(self) -> "Log":
        twin = Log(self._cards)
        twin._events = self._events.copy()
        twin._told_hopeless = self._told_hopeless
        return twin

    def take(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def children_dealt(self, board: Board) -> None:
        self._public("children", None, children=[self._child(child.card) for child in board.children])

    def hand_dealt(self, seat: int, hand: Sequence[int]) -> None:
        self._private("dealt", seat, {"count": len(hand)}, cards=self._resources(hand))

    def round_began(self, number: int) -> None:
        self._public("round", None, round=number)

    def showed(self, seat: int, card: int) -> None:
        self._public("showed", seat, card=self._resource(card))

    def threat_turned_up(self, threat: int) -> None:
        self._public("threat", None, card=self._threat(threat))

    def committed(self, seat: int, open_card: int, hidden: Sequence[int]) -> None:
        categories = [CATEGORY_IDS[self._cards.resources[card].category] for card in hidden]
        facts = {"open": self._resource(open_card), "hidden": categories}
        self._private("committed", seat, facts, cards=self._resources(hidden))

    def revealed(self, seat: int, hidden: Sequence[int]) -> None:
        self._public("revealed", seat, cards=self._resources(hidden))

    def threat_faced(self, board: Board, totals: Sequence[int], eliminated: bool) -> None:
        needs = self._cards.threats[board.threat].needs
        safe = [self._cards.children[child.card] for child in board.children if child.is_safe()]
        bonuses = [child.face.id for child in safe if child.bonus_amount and needs[child.bonus_category]]
        facts = {"card": self._threat(board.threat), "totals": by_category(totals)}
        kind = "eliminated" if eliminated else "missed"
        self._events.append(Event(kind, None, facts, notes={"bonuses": bonuses} if bonuses else {}))

    def voted(self, seat: int, move: int) -> None:
        verb, card = notation.parts(self._cards, move)
        self._public("voted", seat, vote=verb, card=None if card is None else card.id)

    def placed(self, threat: int, child: int, safe: bool) -> None:
        self._public("placed", None, card=self._threat(threat), child=self._child(child))
        if safe:
            self._public("safe", None, child=self._child(child))

    def set_aside(self, threat: int, picked_up: int) -> None:
        self._public("set_aside", None, card=self._threat(threat))
        if picked_up != NO_CARD:
            self._public("returned", None, card=self._threat(picked_up))

    def hopeless(self) -> None:
        """Said once, though it stays true."""
        if not self._told_hopeless:
            self._told_hopeless = True
            self._public("hopeless", None)

    def reshuffled(self) -> None:
        self._public("reshuffled", None)

    def drew(self, seat: int, card: int) -> None:
        self._private("drew", seat, {}, card=self._resource(card))

    def ended(self, ending: str, scores: list[float], by: int | None) -> None:
        self._public("ended", None, ending=ending, scores=scores, **({} if by is None else {"by": by}))

    def _public(self, kind: str, seat: int | None, **facts: object) -> None:
        self._events.append(Event(kind, seat, facts))

    def _private(self, kind: str, seat: int, facts: Json, **secrets: object) -> None:
        self._events.append(Event(kind, seat, facts, secrets, (seat,)))

    def _resource(self, card: int) -> str | None:
        return None if card == NO_CARD else self._cards.resources[card].face.id

    def _resources(self, cards: Sequence[int]) -> list[str | None]:
        return [self._resource(card) for card in cards]

    def _threat(self, card: int) -> str:
        return self._cards.threats[card].face.id

    def _child(self, card: int) -> str:
        return self._cards.children[card].face.id
