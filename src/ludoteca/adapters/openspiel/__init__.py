"""Both games for OpenSpiel. Importing this registers `ludoteca_barndomen` and `ludoteca_oratorio`."""

from ludoteca.adapters.common import needing_extra

with needing_extra("openspiel"):
    import pyspiel

from ludoteca.adapters.openspiel.games import BarndomenGame, OratorioGame
from ludoteca.adapters.openspiel.state import SpielState

__all__ = ["BarndomenGame", "OratorioGame", "SpielState"]

for _game in (BarndomenGame, OratorioGame):
    pyspiel.register_game(_game.TYPE, _game)
