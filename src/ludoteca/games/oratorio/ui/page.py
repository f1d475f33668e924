"""Oratorio at the table."""

import secrets
from collections.abc import Mapping
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.house_rules import unusual
from ludoteca.core.protocols import Game
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks import Deck
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.codes import code_in, read_share_code
from ludoteca.games.oratorio.decks.offers import Offer, offers, offers_in
from ludoteca.games.oratorio.decks.opened import open_deck
from ludoteca.games.oratorio.decks.rules import not_legal
from ludoteca.games.oratorio.engine.card_set import CardSet
from ludoteca.games.oratorio.game import HOUSE_RULES, Oratorio
from ludoteca.games.oratorio.text import names
from ludoteca.games.oratorio.text.card_text import printed_by_id, tokens
from ludoteca.games.oratorio.ui.picks import choices
from ludoteca.pages.forms import house_rules, known_choice, one_of
from ludoteca.pages.table.sight import Sight
from ludoteca.server.user_cards import BUILT_IN, UserCards, set_id_of

__all__ = [
    "NAMES",
    "SETS",
    "choices",
    "extras",
    "guest_decks",
    "laid_open",
    "load",
    "options",
    "rules_of",
    "with_deck",
]

NAMES: Final = names
SETS: Final = (BUILT_IN,)
SURPRISE: Final = "surprise"
AUTOMATIC: Final = "automatic"


def options(user_cards: UserCards, cards: str | None = None) -> Json:
    return {
        "cards": cards or BUILT_IN,
        "own_sets": {} if cards else user_cards.sets.names("oratorio"),
        "decks": offers(user_cards, set_id_of(cards)),
        "surprise": SURPRISE,
        "automatic": AUTOMATIC,
        "rules": {rule.name: rule for rule in HOUSE_RULES},
    }


def load(form: Mapping[str, str], user_cards: UserCards) -> Game:
    sets = [*SETS, *user_cards.sets.names("oratorio")]
    set_id = set_id_of(one_of(form, "cards", sets, BUILT_IN))
    cards, offered = user_cards.oratorio_cards(set_id), offers(user_cards, set_id)
    _refuse_own_illegal_deck(form, user_cards)
    mine, other = form.get("deck") or next(iter(offered)), form.get("other_deck") or SURPRISE
    if other == SURPRISE:
        other = secrets.choice([name for name, offer in offered.items() if name != mine and not offer.own])
    decks = [_deck(mine, "deck", offered, cards), _deck(other, "other_deck", offered, cards)]
    return Oratorio(cards, decks[::-1] if form.get("seat") == "1" else decks, house_rules(form))


def rules_of(game: Game) -> Json:
    assert isinstance(game, Oratorio)
    return unusual(HOUSE_RULES, game.rules)


def guest_decks(game: Game, user_cards: UserCards) -> Json:
    assert isinstance(game, Oratorio)
    named = {name: offer.name for name, offer in offers_in(game.cards, user_cards).items()}
    return named | {AUTOMATIC: Text("A new automatic deck")}


def with_deck(game: Game, seat: int, deck: str, user_cards: UserCards) -> Game:
    assert isinstance(game, Oratorio)
    brought = _deck(deck, "deck", offers_in(game.cards, user_cards), game.cards)
    return Oratorio(
        game.cards, [brought if n == seat else each for n, each in enumerate(game.decks)], game.rules
    )


def _deck(name: str, field: str, offered: Mapping[str, Offer], cards: CardSet) -> Deck:
    if (code := code_in(name)) is not None:
        return read_share_code(code, cards)
    known_choice(name, field, [*offered, AUTOMATIC])
    return build_deck(cards) if name == AUTOMATIC else offered[name].deck


def _refuse_own_illegal_deck(form: Mapping[str, str], user_cards: UserCards) -> None:
    """It may have been legal when the form was shown."""
    for saved in user_cards.decks.all():
        if saved.id in (form.get("deck"), form.get("other_deck")) and (
            found := open_deck(saved, user_cards).problems
        ):
            raise not_legal(saved.name, found)


def extras(sight: Sight) -> Json:
    assert isinstance(sight.game, Oratorio)
    cards, translate = sight.game.cards, sight.translate
    return {
        "cards": printed_by_id(cards, translate),
        "tokens": tokens(cards, translate),
        "attack": _attack(sight),
        "spotlight": _spotlight(sight),
        "stacks": [_stacks(club["magazzino"]) for club in sight.plain["seats"]],
    }


def _stacks(magazzino: list[Json]) -> dict[str, tuple[str, int, int]]:
    """By type of Materiale: the first card's id, how many are ready, and how many there are."""
    stacks: dict[str, tuple[str, int, int]] = {}
    for each in magazzino:
        card = each["card"]
        top, ready, size = stacks.get(card["type"], (card["id"], 0, 0))
        stacks[card["type"]] = top, ready + each["ready"], size + 1
    return stacks


def _attack(sight: Sight) -> Json | None:
    """The attack that is under way or has just been made, by its seat and slots."""
    if attack := sight.plain["attack"]:
        return {"seat": sight.plain["active"], "slot": attack["attacker"], "target": attack["target"]}
    return next((event for event in sight.fresh if event["kind"] == "attacked"), None)


def _spotlight(sight: Sight) -> list[Json]:
    """The dice just rolled, and the cards just used that the player did not pick and would never see."""
    shown = []
    for event in sight.fresh:
        kind, mine = event["kind"], event["seat"] == sight.plain["seat"]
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


def laid_open(views: list[Json], seat: int) -> Json:
    return views[seat] | {"seats": [view["seats"][view["seat"]] for view in views]}
