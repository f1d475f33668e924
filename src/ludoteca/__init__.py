"""Two card games about children, with exact rules and fair bots."""

from os import PathLike

from ludoteca.bots import weigh
from ludoteca.bots.own import bot
from ludoteca.core.errors import BadCards, BadDeck, BadRecord, BadSetting, IllegalMove, LudotecaError
from ludoteca.core.events import Json
from ludoteca.core.match import Match
from ludoteca.core.options import Option
from ludoteca.core.protocols import Bot, Game, State, View
from ludoteca.core.record import save_record
from ludoteca.core.registry import load, open_record

__all__ = [
    "BadCards",
    "BadDeck",
    "BadRecord",
    "BadSetting",
    "Bot",
    "Game",
    "IllegalMove",
    "LudotecaError",
    "Match",
    "Option",
    "State",
    "View",
    "bot",
    "list_cards",
    "load",
    "open_record",
    "save_record",
    "weigh",
]


def list_cards(name: str, *, cards: str | PathLike[str] = "standard", language: str = "en") -> list[Json]:
    """Each card of a built-in set or a file, with its rules text and its parsed abilities."""
    # Importing it with the package would make every start slow.
    from ludoteca.card_sets.card_data import read_card_data

    return read_card_data(name, cards, language)
