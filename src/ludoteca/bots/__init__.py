"""Players that are programs. Each decides from a view alone."""

from collections.abc import Sequence
from typing import Final

from ludoteca.bots.random_bot import RandomBot
from ludoteca.bots.search_bot import SearchBot
from ludoteca.core.errors import BadSetting
from ludoteca.core.options import Option
from ludoteca.core.protocols import Bot, Game, View
from ludoteca.core.text import Text, joined, suggestion

# Weakest first.
BOTS: Final = ("random", "easy", "normal", "hard")
MOST_PLAYOUTS: Final = 1_000_000


def bot(name: str, game: Game, seed: int | None = None) -> Bot:
    """A built-in bot. No name makes this import anything, so it may come from a page or a file."""
    if name.startswith("hard:"):
        return SearchBot(game, seed, _playouts(name.removeprefix("hard:")))
    if name not in BOTS:
        raise BadSetting(joined(Text('"{name}" is not a bot.', name=name), suggestion(name, BOTS)))
    if name == "random":
        return RandomBot(seed, judge=game.rule_of_thumb("easy", seed))
    if name == "hard":
        return SearchBot(game, seed)
    return game.rule_of_thumb(name, seed)


def planned_steps(player: Bot, view: View) -> tuple[int, ...]:
    """Its next step. One search gives all the steps of a move, so that no plan is forgotten half way."""
    if isinstance(player, SearchBot) and len(view.legal_moves()) > 1:
        return player.weigh(view)[0].steps
    return (player.choose(view),)


def weigh(
    game: Game, view: View, *, playouts: int | None = None, seed: int | None = None, also: Sequence[int] = ()
) -> list[Option]:
    """What `hard` thinks of the view's moves, its own choice first. The steps in `also` are among them."""
    return SearchBot(game, seed, None if playouts is None else _playouts(str(playouts))).weigh(view, also)


def _playouts(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and 1 <= int(text) <= MOST_PLAYOUTS):
        raise BadSetting(
            f'"{text[:40]}" is not a number of playouts from 1 to {MOST_PLAYOUTS:,}. Write it as in hard:500.'
        )
    return int(text)
