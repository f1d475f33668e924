"""Each game's rules as data still to be translated, for a booklet or a page. Each game has a module here."""

import importlib

from ludoteca.printing.rules.book import Rulebook


def rulebook(game: str) -> Rulebook:
    book: Rulebook = importlib.import_module(f"{__name__}.{game}").RULEBOOK
    return book
