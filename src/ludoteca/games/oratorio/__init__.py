"""Oratorio: a duel between two youth clubs."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Final

from ludoteca.core.events import Json
from ludoteca.games.oratorio.card_sheet import card_set, card_set_from_text
from ludoteca.games.oratorio.decks import READY_DECKS, DeckSource
from ludoteca.games.oratorio.decks.sources import usual_rivals
from ludoteca.games.oratorio.game import HOUSE_RULES, RULES_VERSION, Oratorio
from ludoteca.sheets.reader import find_sheet, read_sheet

__all__ = ["HOUSE_RULES", "READY_DECKS", "RULES_VERSION", "Oratorio", "load", "restore"]

DATA: Final = Path(__file__).parent / "data"


def load(
    cards: str | PathLike[str] | None = None,
    decks: Sequence[DeckSource] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Oratorio:
    sheet = read_sheet(find_sheet("standard" if cards is None else cards, DATA))
    chosen = card_set(sheet)
    return Oratorio(chosen, list(usual_rivals(chosen, 2).values()) if decks is None else decks, rules)


def restore(setup: Json) -> Oratorio:
    cards = card_set_from_text(json.dumps(setup["cards"], ensure_ascii=False))
    # As mappings, so that a saved game can never name a file to read.
    return Oratorio(cards, [dict(deck) for deck in setup["decks"]], setup["rules"])
