"""What a card looks like: its words, colours and picture. Each game has a module here."""

import importlib

from ludoteca.core.events import Json
from ludoteca.locale import Translator


def printed_cards(game: str, cards: object, translate: Translator) -> list[Json]:
    """`cards` is what the game's `examine` gave."""
    printed: list[Json] = importlib.import_module(f"{__name__}.{game}").printed_cards(cards, translate)
    return printed
