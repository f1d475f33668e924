"""Barndomen's observation. The manual's page on training explains each field."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.events import Json
from ludoteca.encodings.layout import (
    NUMBER,
    Amounts,
    Counts,
    OneOf,
    Record,
    Row,
    cards_played_by,
    from_own_seat,
)
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.terms import CATEGORY_IDS, PHASE_IDS, TYPE_IDS

SEATS: Final = 3
CHILDREN: Final = 3


def layout(actions: Sequence[str | None]) -> Record:
    resources, threats, children = (cards_played_by(actions, verb) for verb in ("show", "swap", "place"))
    seat, by_category = OneOf(range(SEATS)), Amounts(CATEGORY_IDS)
    some_resources, some_threats = Counts(resources), Counts(threats)
    child = Record(
        id=OneOf(children), needs=Amounts(TYPE_IDS), safe=NUMBER, bonus=by_category, under=some_threats
    )
    player = Record(
        hand_size=NUMBER,
        open=OneOf(resources),
        open_played=NUMBER,
        hidden=Counts(CATEGORY_IDS),
        hidden_cards=some_resources,
        known=some_resources,
        vote=OneOf(("place", "swap", "keep", "abstain")),
        voted_child=OneOf(children),
        voted_threat=OneOf(threats),
    )
    return Record(
        seat=seat,
        to_move=seat,
        first_player=seat,
        phase=OneOf(PHASE_IDS),
        round=NUMBER,
        rules=Record(refill=NUMBER, rotate=NUMBER),
        hopeless=NUMBER,
        threats_to_spare=NUMBER,
        threats_left=NUMBER,
        resources_left=NUMBER,
        hand=some_resources,
        threat=Record(id=OneOf(threats), type=OneOf(TYPE_IDS), needs=by_category),
        bonus=by_category,
        totals=by_category,
        threat_discard=some_threats,
        set_aside=some_threats,
        threats_returned=some_threats,
        first_returned=OneOf(threats),
        resource_discard=some_resources,
        reshuffled=some_resources,
        drawn_since_reshuffle=some_resources,
        children=Row(CHILDREN, child),
        seats=Row(SEATS, player),
    )


def arrange(view: Json) -> Json:
    votes = {vote["seat"]: vote for vote in view["votes"]}
    seats = [player | _vote(votes.get(seat, {})) for seat, player in enumerate(view["seats"])]
    added = {"seats": seats, "first_returned": next(iter(view["threats_returned"]), None)}
    return from_own_seat(view | added, "to_move", "first_player")


def _vote(vote: Json) -> Json:
    verb = vote.get("vote")
    return {
        "vote": verb,
        "voted_child": vote["card"] if verb == "place" else None,
        "voted_threat": vote["card"] if verb == "swap" else None,
    }


def longest_game(game: Barndomen) -> int:
    """BR7 bounds the rounds. In each, a seat shows, finishes and votes, and no card is played twice."""
    threats, resources = (
        sum(card["copies"] for card in game.card_list().values() if card["kind"] == kind)
        for kind in ("threat", "resource")
    )
    return int(2 * threats * (3 * game.seats + resources))
