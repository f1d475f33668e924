"""People's own bots, named `module:Class`. Loading one runs its code.

So only a name that the user typed may come here. `ludoteca.bots.bot` knows the built-in bots alone, and is
what takes the names from pages, databases and saved games.
"""

from typing import Final

from ludoteca import bots
from ludoteca.bots.own.loading import HOW_TO_NAME, find_maker, is_own, make, parts_of
from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Bot, Game

# For each decision.
DEFAULT_SECONDS: Final = 5.0
# A bot that hangs or dies this many times in a row is not asked again.
STRIKES: Final = 3


def bot(name: str, game: Game, seed: int | None = None) -> Bot:
    """A built-in bot, or `module:Class`, which is imported and runs in this process, unguarded."""
    if is_own(name):
        return make(find_maker(name), name, game.without_secrets(), seed)
    return bots.bot(name, game, seed)


def check_name(name: str, game: Game) -> None:
    """Refuses what cannot be a bot, without importing anything."""
    if is_own(name):
        parts_of(name)
        return
    try:
        bots.bot(name, game)
    except BadSetting as refusal:
        if name.startswith("hard:"):
            raise
        raise BadSetting(f"{refusal} {HOW_TO_NAME}") from None
