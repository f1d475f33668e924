"""Oratorio: a duel between two youth clubs."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike

from ludoteca.core.events import Json
from ludoteca.games.oratorio.card_sheet import built_in_set, card_set, card_set_from_text, examine
from ludoteca.games.oratorio.decks import READY_DECKS, DeckSource
from ludoteca.games.oratorio.decks.sources import usual_rivals
from ludoteca.games.oratorio.game import HOUSE_RULES, RULES_VERSION, Oratorio
from ludoteca.games.oratorio.sheet_words import DATA, VOCABULARY
from ludoteca.sheets.reader import find_sheet, read_sheet

__all__ = [
    "DATA",
    "HOUSE_RULES",
    "READY_DECKS",
    "RULES_VERSION",
    "VOCABULARY",
    "Oratorio",
    "examine",
    "load",
    "restore",
]


def load(
    cards: str | PathLike[str] | None = None,
    decks: Sequence[DeckSource] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Oratorio:
    chosen = built_in_set() if cards is None else card_set(read_sheet(find_sheet(cards, DATA), VOCABULARY))
    return Oratorio(chosen, list(usual_rivals(chosen, 2).values()) if decks is None else decks, rules)


def restore(setup: Json) -> Oratorio:
    cards = card_set_from_text(json.dumps(setup["cards"], ensure_ascii=False))
    # As mappings, so that a saved game can never name a file to read.
    return Oratorio(cards, [dict(deck) for deck in setup["decks"]], setup["rules"], setup.get("position"))
