"""Barndomen at the table."""

import functools
from collections.abc import Mapping
from typing import Final

from ludoteca.core import registry
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.house_rules import settle, unusual
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text
from ludoteca.games.barndomen import game as game_module
from ludoteca.games.barndomen.game import DEFAULT_SET, HOUSE_RULES, Barndomen
from ludoteca.games.barndomen.text import card_text as faces
from ludoteca.games.barndomen.text.narrator import box_of
from ludoteca.games.barndomen.ui.tally import meters_of, outcome_of
from ludoteca.pages.choices import Choices, places_of
from ludoteca.pages.forms import house_rules, one_of
from ludoteca.pages.table.sight import Sight
from ludoteca.server.user_cards import UserCards

NAMES: Final = faces
SETS: Final = game_module.SETS


def options(user_cards: UserCards, cards: str | None = None) -> Json:
    own = user_cards.sets.names("barndomen")
    return {"cards": cards, "sets": [*SETS, *own], "own_sets": own, "default_set": DEFAULT_SET}


def load(form: Mapping[str, str], user_cards: UserCards) -> Game:
    cards = one_of(form, "cards", options(user_cards)["sets"], DEFAULT_SET)
    sheet = _built_in(cards) if cards in SETS else user_cards.sets.find(cards)[1].to_dict()
    return registry.restore("barndomen", {"cards": sheet, "rules": settle(HOUSE_RULES, house_rules(form))})


@functools.cache
def _built_in(name: str) -> object:
    return registry.load("barndomen", cards=name).setup()["cards"]


def rules_of(game: Game) -> Json:
    assert isinstance(game, Barndomen)
    return unusual(HOUSE_RULES, game.rules)


def guest_decks(game: Game, user_cards: UserCards) -> Json:
    return {}


def with_deck(game: Game, seat: int, deck: str, user_cards: UserCards) -> Game:
    raise BadSetting(Text("Barndomen has no decks: the players share one card set."))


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
    box = box_of(sight.game, sight.translate.language)
    outcome = outcome_of(sight.events_backwards(), box, sight.fresh)
    return {"box": box, "outcome": outcome, "meters": meters_of(sight.plain, outcome)}


def laid_open(views: list[Json], seat: int) -> Json:
    places, totals = [view["seats"][view["seat"]] for view in views], dict(views[seat]["totals"])
    for whole, seen in zip(places, views[seat]["seats"], strict=True):
        for card in whole["hidden_cards"][len(seen["hidden_cards"]) :]:
            totals[card["category"]] += card["value"]
    return views[seat] | {"seats": places, "totals": totals}
