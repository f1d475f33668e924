"""Oratorio at the table."""

import secrets
from collections.abc import Mapping
from typing import Final

from ludoteca import games
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.faces.oratorio import names
from ludoteca.faces.oratorio.printed import printed_by_id, tokens
from ludoteca.games.oratorio import HOUSE_RULES, READY_DECKS, Oratorio
from ludoteca.web.boards.oratorio_picks import choices
from ludoteca.web.boards.sight import Sight
from ludoteca.web.forms import house_rules, one_of

__all__ = ["choices", "extras", "load", "options"]

NAMES: Final = names
SURPRISE: Final = "surprise"


def options() -> Json:
    return {"decks": READY_DECKS, "surprise": SURPRISE, "rules": {rule.name: rule for rule in HOUSE_RULES}}


def load(form: Mapping[str, str]) -> Game:
    mine = one_of(form, "deck", READY_DECKS, READY_DECKS[0])
    other = one_of(form, "other_deck", (SURPRISE, *READY_DECKS), SURPRISE)
    if other == SURPRISE:
        other = secrets.choice([deck for deck in READY_DECKS if deck != mine])
    decks = (other, mine) if form.get("seat") == "1" else (mine, other)
    cards = one_of(form, "cards", ["standard"], "standard")
    return games.load("oratorio", cards=cards, decks=decks, rules=house_rules(form))


def extras(sight: Sight) -> Json:
    assert isinstance(sight.game, Oratorio)
    cards, translate = sight.game.cards, sight.translate
    return {
        "cards": printed_by_id(cards, translate),
        "tokens": tokens(cards, translate),
        "attack": _attack(sight),
        "spotlight": _spotlight(sight),
    }


def _attack(sight: Sight) -> Json | None:
    """The attack that is under way or has just been made, by its seat and slots."""
    if attack := sight.plain["attack"]:
        return {"seat": sight.plain["active"], "slot": attack["attacker"], "target": attack["target"]}
    return next((event for event in sight.fresh if event["kind"] == "attacked"), None)


def _spotlight(sight: Sight) -> list[Json]:
    """The dice just rolled, and the cards just used that the player did not pick and would never see."""
    shown = []
    for event in sight.fresh:
        kind, mine = event["kind"], event["seat"] == sight.view.seat
        if kind in ("called", "rolled"):
            what = {"die": event["die" if kind == "called" else "amount"]}
        elif kind in ("played", "reacted", "fired") and not (mine and event is sight.fresh[0]):
            what = {"card": event["card"]}
        else:
            continue
        redraws = [each for each in sight.fresh if each["kind"] == "chiuso" and kind == "called"]
        caption = dict.fromkeys(map(sight.narrator.tell, [event, *redraws]))
        shown.append(what | {"caption": " ".join(caption)})
    return shown
