"""Oratorio's observation. The manual's page on training explains each field."""

from collections.abc import Sequence
from typing import Final

from ludoteca.core.events import Json
from ludoteca.encodings.layout import NUMBER, Counts, OneOf, Record, Row, cards_played_by, from_own_seat
from ludoteca.games.oratorio.effects.verbs import VERBS
from ludoteca.games.oratorio.engine.verb import UNNUMBERED
from ludoteca.games.oratorio.game import Oratorio
from ludoteca.games.oratorio.terms import MATERIALI, PHASES, PLACES, QUESTIONS, STAGES

SEATS: Final = 2
ANIMATORE_SLOTS: Final = (1, 2, 3, 4)
GIOCO_SLOTS: Final = 3


def layout(actions: Sequence[str | None]) -> Record:
    cards = cards_played_by(actions, "deploy", "stock", "lay", "build", "theme", "event", "react")
    animatori, giochi, luoghi, temi = (
        cards_played_by(actions, verb) for verb in ("deploy", "lay", "build", "theme")
    )
    verbs = [name for name, verb in VERBS.items() if verb.number != UNNUMBERED]
    seat, some_cards = OneOf(range(SEATS)), Counts(cards)
    animatore = Record(card=OneOf(animatori), bs=NUMBER, attacked=NUMBER, blocked_turns=NUMBER)
    gioco = Record(order=NUMBER, card=OneOf(giochi), tema=OneOf(temi), live=NUMBER, let_an_attack_pass=NUMBER)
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
        choice=Record(source=OneOf(cards), step=OneOf(verbs), amount=NUMBER, cards=some_cards),
        pending=some_cards,
        seats=Row(SEATS, club),
    )


def arrange(view: Json) -> Json:
    added = {
        "seats": [_club(club, view["turn"]) for club in view["seats"]],
        "pending": [task["card"] for task in view["pending"]],
    }
    return from_own_seat(view | added, "to_move", "active", "first_player")


def _club(club: Json, turn: int) -> Json:
    return club | {
        "ready": [one["card"]["type"] for one in club["magazzino"] if one["ready"]],
        "turned": [one["card"]["type"] for one in club["magazzino"] if not one["ready"]],
        "luoghi": filter(None, club["luoghi"].values()),
        "animatori": [one and _animatore(one, turn) for one in club["animatori"]],
    }


def _animatore(animatore: Json, turn: int) -> Json:
    blocked_turns = animatore["blocked_through"] - turn + 1 if animatore["blocked"] else 0
    return animatore | {"blocked_turns": blocked_turns}


def longest_game(game: Oratorio) -> int:
    """OR17: 200 turns, each cut off after 300 decisions, with room for the attack and chain under way."""
    return 200 * 1000
