"""Oratorio's observation. The manual's page on training explains each field."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.events import Json
from ludoteca.encodings.layout import (
    NUMBER,
    Amounts,
    Counts,
    OneOf,
    Part,
    Record,
    Row,
    cards_played_by,
    from_own_seat,
)
from ludoteca.games.oratorio.effects.forms.modifiers import BOON, RULE
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine.turn import LAST_TURN
from ludoteca.games.oratorio.engine.verb import UNNUMBERED, AskingVerb
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.terms import MATERIALI, PHASES, PLACES, QUESTIONS, STAGES

SEATS: Final = 2
ANIMATORE_SLOTS: Final = (1, 2, 3, 4)
GIOCO_SLOTS: Final = 3
TOP_CARDS: Final = 3


def layout(actions: Sequence[str | None]) -> Record:
    cards = cards_played_by(actions, "deploy", "stock", "lay", "build", "theme", "event", "react")
    animatori, giochi, luoghi, temi = (
        cards_played_by(actions, verb) for verb in ("deploy", "lay", "build", "theme")
    )
    is_extended = "choose option 1" in actions
    verbs = [
        name
        for name, verb in VERBS.items()
        if verb.number != UNNUMBERED or (is_extended and isinstance(verb, AskingVerb))
    ]

    def extended(**parts: Part) -> dict[str, Part]:
        return parts if is_extended else {}

    def lasting(*types: str) -> dict[str, Part]:
        return extended(lasting_amounts=Amounts(types), lasting_turns=Amounts(types))

    boons = [form.name for form in BOON]
    seat, some_cards = OneOf(range(SEATS)), Counts(cards)
    animatore = Record(
        card=OneOf(animatori),
        bs=NUMBER,
        attacked=NUMBER,
        blocked_turns=NUMBER,
        **extended(full_bs=NUMBER, attacks_again=NUMBER, has_stood=NUMBER),
        **lasting(*boons),
    )
    gioco = Record(
        order=NUMBER,
        card=OneOf(giochi),
        tema=OneOf(temi),
        live=NUMBER,
        let_an_attack_pass=NUMBER,
        **extended(revealed=NUMBER),
    )
    club = Record(
        bambini=NUMBER,
        hand_size=NUMBER,
        deck_size=NUMBER,
        cost_change=NUMBER,
        imprevisto_played=NUMBER,
        ready=Counts(MATERIALI),
        turned=Counts(MATERIALI),
        luoghi=Counts(luoghi),
        scarti=some_cards,
        seen_in_hand=some_cards,
        seen_in_hand_or_laid=Counts(giochi),
        animatori=Row(len(ANIMATORE_SLOTS), animatore),
        giochi=Row(GIOCO_SLOTS, gioco),
        **extended(
            deck_top=Row(TOP_CARDS, OneOf(cards)),
            locked=Amounts(MATERIALI),
            used=Counts((*ANIMATORE_SLOTS, *PLACES)),
        ),
        **lasting(*boons, *(form.name for form in RULE), "later"),
    )
    attack = Record(
        stage=OneOf(STAGES),
        attacker=OneOf(ANIMATORE_SLOTS),
        attacker_card=OneOf(animatori),
        target=OneOf((*ANIMATORE_SLOTS, "gate")),
        target_card=OneOf(animatori),
        boost=NUMBER,
        reduction=NUMBER,
        cancelled=NUMBER,
        **extended(doublings=NUMBER, halvings=NUMBER),
    )
    return Record(
        seat=seat,
        to_move=seat,
        active=seat,
        first_player=seat,
        phase=OneOf(PHASES),
        asking=OneOf(QUESTIONS),
        turn=NUMBER,
        rules=Record(bambini=NUMBER, stallo=NUMBER, first_turn_attack=NUMBER),
        stocked=NUMBER,
        built=Counts(PLACES),
        decisions=NUMBER,
        chain_steps=NUMBER,
        quiet_turns=NUMBER,
        hand=some_cards,
        deck=some_cards,
        attack=attack,
        choice=Record(
            source=OneOf(cards), step=OneOf(verbs), amount=NUMBER, cards=some_cards, **extended(picks=NUMBER)
        ),
        pending=some_cards,
        seats=Row(SEATS, club),
        **extended(played=some_cards),
    )


def arrange(view: Json) -> Json:
    added = {
        "seats": [_club(club, view["turn"]) for club in view["seats"]],
        "pending": [task["card"] for task in view["pending"]],
    }
    return from_own_seat(view | added, "to_move", "active", "first_player")


def _club(club: Json, turn: int) -> Json:
    return (
        club
        | _lasting(club, turn)
        | {
            "ready": [one["card"]["type"] for one in club["magazzino"] if one["ready"]],
            "turned": [one["card"]["type"] for one in club["magazzino"] if not one["ready"]],
            "luoghi": filter(None, club["luoghi"].values()),
            "animatori": [one and _animatore(one, turn) for one in club["animatori"]],
        }
    )


def _animatore(animatore: Json, turn: int) -> Json:
    blocked_turns = animatore["blocked_through"] - turn + 1 if animatore["blocked"] else 0
    return animatore | _lasting(animatore, turn) | {"blocked_turns": blocked_turns}


def _lasting(holder: Json, turn: int) -> Json:
    """By type, the amounts added up, where one with no amount is 1; and the most turns that are left."""
    amounts: dict[str, int] = {}
    turns: dict[str, int] = {}
    for one in holder["lasting"]:
        amounts[one["type"]] = amounts.get(one["type"], 0) + (one["amount"] or 1)
        turns[one["type"]] = max(turns.get(one["type"], 0), (one["through"] or LAST_TURN) - turn + 1)
    return {"lasting_amounts": amounts, "lasting_turns": turns}


def longest_game(game: Oratorio) -> int:
    """OR17: 200 turns, each cut off after 300 decisions, with room for the attack and chain under way."""
    return 200 * 1000
