"""Listing, making, copying, importing and sharing decks, on a server and in the app."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from ludoteca.card_sets.errors import UnusableSet
from ludoteca.card_sets.user_cards import BUILT_IN, Offer, SavedDeck, UserCards, name_from, set_id_of
from ludoteca.core.errors import BadDeck, LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.codes import read_share_code, set_mark
from ludoteca.games.oratorio.decks.offers import ready_offers
from ludoteca.games.oratorio.decks.opened import OpenedDeck, cards_of, open_deck
from ludoteca.games.oratorio.decks.origins import Origin
from ludoteca.games.oratorio.decks.own_ready import own_ready_decks
from ludoteca.games.oratorio.decks.sources import own_ready_key
from ludoteca.games.oratorio.text.card_text import printed_by_id
from ludoteca.games.oratorio.ui.deck_files import (
    MAX_IMPORT_BYTES,
    decks_from,
)
from ludoteca.games.oratorio.ui.page import AUTOMATIC
from ludoteca.locale import translator
from ludoteca.pages.forms import known_choice

EMPTY: Final = "empty"


def list_context(
    user_cards: UserCards,
    language: str,
    set_id: str | None,
    text: str = "",
    error: LudotecaError | None = None,
) -> Json:
    """New decks are made in that set. After an import that failed, `text` is still in its box."""
    decks, set_aside = [], []
    for saved in user_cards.decks.all():
        try:
            decks.append(open_deck(saved, user_cards))
        except UnusableSet as unusable:
            set_aside.append((saved, unusable))
    return _starts(user_cards, set_id) | {
        "decks": decks,
        "set_aside": set_aside,
        "sets": user_cards.sets.names("oratorio"),
        "cards": set_id or BUILT_IN,
        "max_bytes": MAX_IMPORT_BYTES,
        "pasted": text,
        "once": secrets.token_hex(8),
        "trouble": translator(language).say(error.reason).splitlines() if error else [],
    }


def _starts(user_cards: UserCards, set_id: str | None) -> Json:
    """The ready decks to start from, or why there can be no new deck in that set."""
    try:
        cards, offered = cards_of(user_cards, set_id), ready_offers(user_cards, set_id)
    except UnusableSet as unusable:
        return {"unusable": unusable}
    ready = {name: OpenedDeck(SavedDeck("", set_id, offer.deck), cards) for name, offer in offered.items()}
    return {"unusable": None, "ready": ready, "offers": offered}


def new_deck(
    user_cards: UserCards, language: str, cards: str, start: str, code: str, name: str, once: str
) -> str:
    """From a share code, or else from `start`. Gives its id."""
    _, set_id = translator(language), set_id_of(cards)
    card_set, ready = cards_of(user_cards, set_id), ready_offers(user_cards, set_id)
    # Also the set's own that are illegal, so that their designer can mend them.
    for key, own in own_ready_decks(card_set).items():
        ready.setdefault(key, Offer(own.deck, own.column.name, own.column.plan))
    if start not in (EMPTY, AUTOMATIC):
        start = known_choice(
            own_ready_key(start, card_set) or start or EMPTY, "start", (EMPTY, AUTOMATIC, *ready)
        )
    if code:
        usual, counts = _("Shared deck"), read_share_code(code, card_set)
    elif start in ready:
        usual, counts = _.say(ready[start].name), ready[start].deck
    else:
        usual = _("Deck {n}", n=len(user_cards.decks.all()) + 1)
        counts = build_deck(card_set) if start == AUTOMATIC else {}
    deck = SavedDeck(name_from(name, name_from(usual, "")), set_id, counts)
    return user_cards.decks.add([deck], once and f"{once} {set_id} {start} {code}")[0]


def copy_deck(user_cards: UserCards, language: str, deck_id: str, once: str) -> str:
    _, saved = translator(language), user_cards.decks.find(deck_id)
    name = name_from(_("Copy of {deck}", deck=saved.name), "")
    return user_cards.decks.add([replace(saved, name=name)], once and f"{once} {saved}")[0]


def import_decks(
    user_cards: UserCards,
    language: str,
    text: str,
    files: Mapping[str, Sequence[str] | BadDeck],
    set_id: str | None,
    once: str,
) -> str:
    """Saves all of them or none, and gives the page to go on to."""
    decks = decks_from(text, files, set_id, user_cards, translator(language))
    ids = user_cards.decks.add(decks, once and f"{once} {decks}")
    return f"/decks/{ids[0]}" if len(ids) == 1 else "/decks"


def shared_page(
    user_cards: UserCards, language: str, code: str, cards: str, name: str, set_name: str
) -> tuple[str, Json]:
    """The template and its context: the deck in the set that it was made with, or that this is missing."""
    _, own = translator(language), user_cards.sets.names("oratorio")
    origin = Origin(name_from(name, _("Shared deck")), cards, set_name, code)
    fitting = origin.sets_with_its_cards(user_cards)
    found = origin.its_set(user_cards) if origin.names_a_set else next(iter(fitting), BUILT_IN)
    context: Json = {
        "title": origin.title,
        "query": {"cards": cards, "name": name, "set": set_name},
        "sets": {each: own.get(each) or _("Standard") for each in fitting},
    }
    if found is None:
        missing = {"cause": origin.set_is_missing(_("This deck")), "code": code}
        return "oratorio/decks/missing_set.html", context | missing
    card_set = cards_of(user_cards, set_id_of(found))
    if found not in fitting and found != cards and found in user_cards.sets.related(cards):
        raise BadDeck(
            Text(
                "This deck has cards that your version of {name} lacks. "
                "Its designer may not have published them yet.",
                name=own[found],
            )
        )
    return "oratorio/decks/shared.html", context | {
        "deck": OpenedDeck(
            SavedDeck(origin.title, set_id_of(found), read_share_code(code, card_set)), card_set
        ),
        "faces": printed_by_id(card_set, _),
        "other_cards": origin.mark not in (None, set_mark(card_set)),
        "once": secrets.token_hex(8),
    }
