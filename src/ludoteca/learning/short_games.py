"""Each game cut down for a ten-minute break."""

import functools
from typing import Final

from ludoteca import games
from ludoteca.core.protocols import Game
from ludoteca.learning.small_boxes import small_box

# The fewer the Bambini, the more it is worth to strike first, so the first turn has no attacks.
ORATORIO_RULES: Final = {"bambini": 100, "first_turn_attack": False}

THREATS: Final = (
    *("torka", "varmebolja", "missvaxt", "skogsbrand"),
    *("vulkanutbrott", "jordskred", "snostorm", "cyklon"),
    *("splittrad-familj", "stangd-skola", "sparrad-vag", "oroliga-natter"),
)
NEEDS: Final = {
    "amina": {"klimat": 2, "katastrof": 1},
    "mateo": {"katastrof": 2, "konflikt": 1},
    "daria": {"konflikt": 2, "klimat": 1},
}


def shortened(game: Game) -> Game:
    """Oratorio keeps its cards and decks. Barndomen keeps its house rules, and gets a box of its own."""
    setup = game.setup()
    if game.name == "oratorio":
        return games.restore(game.name, setup | {"rules": setup["rules"] | ORATORIO_RULES})
    return games.restore(game.name, setup | {"cards": _short_box().setup()["cards"]})


@functools.cache
def _short_box() -> Game:
    return small_box("standard", "short", THREATS, NEEDS)
