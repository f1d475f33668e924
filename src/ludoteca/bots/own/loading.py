"""From a name such as `my_module:MyBot` to a bot."""

import functools
import importlib
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Final

from ludoteca.core.errors import BadSetting
from ludoteca.core.protocols import Bot, Game
from ludoteca.core.text import suggestion

HOW_TO_NAME: Final = "For the class MyBot in the file my_bot.py, write my_bot:MyBot."


class NoSuchBot(BadSetting):
    """The name leads to no bot. That is the user's slip, and not a fault of the bot's code."""


def is_own(name: str) -> bool:
    return ":" in name and not name.startswith("hard:")


def parts_of(name: str) -> tuple[str, str]:
    module, _, maker = name.partition(":")
    if not (maker.isidentifier() and all(map(str.isidentifier, module.split(".")))):
        raise NoSuchBot(f'"{name[:200]}" is not a bot. {HOW_TO_NAME}')
    return module, maker


def find_maker(name: str) -> Callable[..., Bot]:
    """The current directory is searched first, as `python -m` does and an installed script does not."""
    module_name, maker_name = parts_of(name)
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    importlib.invalidate_caches()
    try:
        module = importlib.import_module(module_name)
    except ModuleNotFoundError as missing:
        if not f"{module_name}.".startswith(f"{missing.name}."):
            raise
        advice = 'Leave out ".py".' if module_name.endswith(".py") else "Check the name, or install it."
        raise NoSuchBot(
            f"{name}: there is no module {module_name} in {here} or among the installed packages. {advice}"
        ) from None
    maker: Callable[..., Bot] | None = getattr(module, maker_name, None)
    if not callable(maker):
        known = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        advice = str(suggestion(maker_name, known)) if known else "It needs one with a method choose(view)."
        where = getattr(module, "__file__", None) or module_name
        raise NoSuchBot(f"{name}: {where} has no class {maker_name}. {advice}")
    return maker


def make(maker: Callable[..., Bot], name: str, game: Game, seed: int | None) -> Bot:
    made = _with_arguments(maker, name, game, seed)()
    if not callable(getattr(made, "choose", None)):
        raise NoSuchBot(f"{name} has no method choose. Add one that takes a view and returns a move.")
    return made


def _with_arguments(maker: Callable[..., Bot], name: str, game: Game, seed: int | None) -> Callable[[], Bot]:
    """Whichever of `game` and `seed` it names; or both, in that order, if it calls them something else."""
    try:
        signature = inspect.signature(maker)
    except ValueError:  # Some compiled classes do not tell.
        return lambda: maker(game, seed)
    named = {key: value for key, value in (("game", game), ("seed", seed)) if key in signature.parameters}
    for placed, by_name in (((), named), ((game, seed), {})):
        try:
            call = signature.bind(*placed, **by_name)
        except TypeError:
            continue
        return functools.partial(maker, *call.args, **call.kwargs)
    raise NoSuchBot(f"{name} takes {signature}. A bot's constructor takes game, seed, both or neither.")
