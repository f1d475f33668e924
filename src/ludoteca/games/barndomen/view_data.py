"""A view and its cards as plain JSON data."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ludoteca.core.constant_json import ConstantJson
from ludoteca.core.events import Json
from ludoteca.core.set_caches import set_cache
from ludoteca.games.barndomen import notation
from ludoteca.games.barndomen.engine.board import ChildInPlay
from ludoteca.games.barndomen.engine.cards import NO_CARD, CardSet, Child, Resource, Threat
from ludoteca.games.barndomen.terms import CATEGORY_IDS, PHASE_IDS, TYPE_IDS, by_category, by_type

if TYPE_CHECKING:
    from ludoteca.games.barndomen.engine.view import BarndomenView, SeatView


def describe(view: "BarndomenView", language: str, shared: bool) -> Json:
    board = view.board
    cards = _Cards(board.cards, language, shared)
    return {
        "game": "barndomen",
        "seat": view.seat,
        "to_move": view.to_move,
        "legal_moves": view.legal_moves(),
        "rules": {"refill": board.refill, "rotate": board.rotate},
        "round": board.round,
        "phase": PHASE_IDS[board.phase],
        "first_player": board.first,
        "ending": board.ending,
        "hopeless": view.is_hopeless(),
        "threats_to_spare": view.threats_to_spare(),
        "hand": cards.resources(view.hand),
        "threat": None if board.threat == NO_CARD else cards.threats([board.threat])[0],
        "bonus": by_category(list(board.bonus)),
        "totals": by_category(_totals_in_sight(view)),
        "votes": [_vote(view, place) for place in range(len(board.votes))],
        "threats_left": view.threats_left,
        "resources_left": view.resources_left,
        "threat_discard": cards.threats(board.threat_discard),
        "resource_discard": cards.resources(board.resource_discard),
        "set_aside": cards.threats(board.set_aside),
        "threats_returned": cards.threats(board.returned),
        "reshuffled": cards.resources(board.reshuffled),
        "drawn_since_reshuffle": cards.resources(view.drawn),
        "children": [_child(child, cards) for child in board.children],
        "seats": [_seat(seat, cards) for seat in view.seats],
    }


def describe_card(card: Resource | Threat | Child, language: str) -> Json:
    face = card.face
    words = {
        "id": face.id,
        "name": face.name.get(language),
        "text": face.text.get(language),
        "picture": face.picture,
    }
    if isinstance(card, Resource):
        return words | {"kind": "resource", "category": CATEGORY_IDS[card.category], "value": card.value}
    if isinstance(card, Threat):
        needs = {category: amount for category, amount in by_category(card.needs).items() if amount}
        return words | {"kind": "threat", "type": TYPE_IDS[card.type], "needs": needs}
    bonus = {CATEGORY_IDS[card.bonus_category]: card.bonus_amount}
    return words | {"kind": "child", "printed_needs": by_type(card.needs), "bonus": bonus}


@set_cache(8192)
def shared_card(card: Resource | Threat | Child, language: str) -> Json:
    return ConstantJson(describe_card(card, language))


class _Cards:
    def __init__(self, cards: CardSet, language: str, shared: bool) -> None:
        self.describe = shared_card if shared else describe_card
        self.cards = cards
        self.language = language

    def resources(self, cards: Iterable[int]) -> list[Json]:
        return [self.describe(self.cards.resources[card], self.language) for card in cards]

    def threats(self, cards: Iterable[int]) -> list[Json]:
        return [self.describe(self.cards.threats[card], self.language) for card in cards]


def _child(child: ChildInPlay, cards: _Cards) -> Json:
    printed = cards.describe(cards.cards.children[child.card], cards.language)
    return printed | {
        "needs": by_type(child.missing),
        "safe": child.is_safe(),
        "under": cards.threats(child.under),
    }


def _seat(seat: "SeatView", cards: _Cards) -> Json:
    return {
        "hand_size": seat.hand_size,
        "open": None if seat.open == NO_CARD else cards.resources([seat.open])[0],
        "open_played": seat.open_played,
        "hidden": [CATEGORY_IDS[category] for category in seat.hidden_categories],
        "hidden_cards": cards.resources(seat.hidden_cards),
        "known": cards.resources(seat.known),
    }


def _vote(view: "BarndomenView", place: int) -> Json:
    verb, card = notation.parts(view.board.cards, view.board.votes[place])
    return {"seat": view.board.seat_at(place), "vote": verb, "card": None if card is None else card.id}


def _totals_in_sight(view: "BarndomenView") -> list[int]:
    """The bonuses, and the played cards whose value this seat can see."""
    totals = list(view.board.bonus)
    for seat in view.seats:
        for card in (*seat.hidden_cards, seat.open) if seat.open_played else seat.hidden_cards:
            resource = view.board.cards.resources[card]
            totals[resource.category] += resource.value
    return totals
