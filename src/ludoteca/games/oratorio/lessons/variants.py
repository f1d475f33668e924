"""The short game, and the game of the day."""

from typing import Final

from ludoteca.core.house_rules import unusual
from ludoteca.core.rng import seeded
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.games.oratorio.game import HOUSE_RULES, Oratorio, load

# The fewer the Bambini, the more it is worth to strike first, so the first turn has no attacks.
SHORT_RULES: Final = {"bambini": 100, "first_turn_attack": False}


def shortened(game: Oratorio) -> Oratorio:
    return Oratorio(game.cards, game.decks, game.rules | SHORT_RULES | unusual(HOUSE_RULES, game.rules))


def daily_game(seed: int) -> Oratorio:
    """The day also picks two of the ready decks."""
    decks = sorted(READY_DECKS)
    seeded(seed, "decks").shuffle(decks)
    return load(decks=decks[:2])
