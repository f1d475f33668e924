"""Players that are programs. Each decides from a view alone."""

from typing import Final

from ludoteca.bots.random_bot import RandomBot
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Bot, Game
from ludoteca.core.text import suggestion

# Weakest first.
BOTS: Final = ("random", "easy", "normal")


def bot(name: str, game: Game, seed: int | None = None) -> Bot:
    if name not in BOTS:
        raise BadSetting(f'"{name}" is not a bot. {suggestion(name, BOTS)}')
    if name == "random":
        return RandomBot(seed, judge=game.rule_of_thumb("easy", seed))
    return game.rule_of_thumb(name, seed)
