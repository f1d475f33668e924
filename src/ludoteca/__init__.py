"""Two card games about children, with exact rules and fair bots."""

from ludoteca.bots import weigh
from ludoteca.bots.own import bot
from ludoteca.core.errors import BadCards, BadDeck, BadRecord, BadSetting, IllegalMove, LudotecaError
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
    "load",
    "open_record",
    "save_record",
    "weigh",
]
