"""Barndomen at the table."""

from collections.abc import Mapping
from typing import Final

from ludoteca import games
from ludoteca.core.events import Json
from ludoteca.core.protocols import Game
from ludoteca.faces import barndomen as faces
from ludoteca.games.barndomen.game import DEFAULT_SET, SETS, Barndomen
from ludoteca.web.boards.sight import Sight
from ludoteca.web.choices import Choices, places_of
from ludoteca.web.forms import house_rules, one_of
from ludoteca.web.shelves import Shelves

NAMES: Final = faces


def options(shelves: Shelves, cards: str | None = None) -> Json:
    own = shelves.sets.names("barndomen")
    return {"cards": cards, "sets": [*SETS, *own], "own_sets": own, "default_set": DEFAULT_SET}


def load(form: Mapping[str, str], shelves: Shelves) -> Game:
    cards = one_of(form, "cards", options(shelves)["sets"], DEFAULT_SET)
    if cards in SETS:
        return games.load("barndomen", cards=cards, rules=house_rules(form))
    return Barndomen(shelves.sets.find(cards)[1], house_rules(form))


def choices(sight: Sight) -> Choices:
    """`open` and `hide` are no paths: the page marks them as extras, which go with `done`."""
    _, view, offered = sight.translate, sight.plain, Choices()
    zones = {"show": "hand", "place": "children", "swap": "threat_discard"}
    for notation, label in sight.moves().items():
        verb, _space, card = notation.partition(" ")
        if verb in zones:
            confirm = offered.button(verb, _("Show this card") if verb == "show" else _("Vote for this"))
            for place in places_of(card, view[zones[verb]], zones[verb]):
                offered.add([place, confirm], [notation])
                offered.hint([place], label)
        elif verb == "done":
            offered.add(["done"], [notation])
        elif not card and verb != "open":
            offered.add([offered.button(verb, label)], [notation])
    return offered


def extras(sight: Sight) -> Json:
    assert isinstance(sight.game, Barndomen)
    box = sight.game.cards(sight.translate.language)
    return {"box": list(box.values()), "outcome": _outcome(sight.events, box)}


def _outcome(events: list[Json], box: dict[str, Json]) -> Json | None:
    """How the latest threat went, once its cards are turned up. It stays in sight until the next threat."""
    outcome: Json | None = None
    played: dict[int, list[Json]] = {}
    for event in events:
        match event["kind"]:
            case "threat":
                outcome, played = None, {}
            case "committed":
                played[event["seat"]] = [box[event["open"]]] if event["open"] else []
            case "revealed":
                played[event["seat"]] += [box[card] for card in event["cards"]]
            case "eliminated" | "missed" as kind:
                outcome = {
                    "threat": box[event["card"]],
                    "eliminated": kind == "eliminated",
                    "totals": event["totals"],
                    "played": played,
                }
    return outcome
