"""The games for OpenSpiel. Importing this registers each as `ludoteca_NAME`."""

from ludoteca.adapters.common import needing_extra

with needing_extra("openspiel"):
    import pyspiel

from ludoteca.adapters.openspiel.games import game_class
from ludoteca.adapters.openspiel.state import SpielState
from ludoteca.core.registry import GAMES

__all__ = ["SpielState"]

for _game in map(game_class, GAMES):
    pyspiel.register_game(_game.TYPE, _game)
