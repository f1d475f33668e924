"""Each game cut down for a ten-minute break."""

from collections import Counter
from typing import Final

from ludoteca.core import registry
from ludoteca.core.house_rules import unusual
from ludoteca.core.protocols import Game
from ludoteca.games.barndomen.engine.board import CHILDREN
from ludoteca.games.barndomen.engine.cards import TYPES
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.games.barndomen.lessons.short_game import cut_down
from ludoteca.games.oratorio.game import HOUSE_RULES

# The fewer the Bambini, the more it is worth to strike first, so the first turn has no attacks.
ORATORIO_RULES: Final = {"bambini": 100, "first_turn_attack": False}
NEEDS_OF_A_CHILD: Final = 3
MOST_THREATS_PER_NEED: Final = 2


def shortened(game: Game) -> Game:
    """With the same cards and decks. A house rule that was chosen stays."""
    if isinstance(game, Barndomen):
        return _short_barndomen(game)
    setup = game.setup()
    rules = setup["rules"] | ORATORIO_RULES | unusual(HOUSE_RULES, setup["rules"])
    return registry.restore(game.name, setup | {"rules": rules})


def _short_barndomen(game: Barndomen) -> Game:
    """The children need fewer threats, and each type shrinks as much. Its lightest threats stay."""
    box = game.box
    needs = {child.face.id: _fewer(child.needs) for child in box.children}
    kept: Counter[str] = Counter()
    for kind in range(TYPES):
        before = sum(sorted(child.needs[kind] for child in box.children)[-CHILDREN:])
        after = sum(sorted(each[kind] for each in needs.values())[-CHILDREN:])
        threats = [box.threats[card] for card in box.threat_deck if box.threats[card].type == kind]
        count = min(round(len(threats) * after / max(before, 1)), MOST_THREATS_PER_NEED * after)
        kept.update(threat.face.id for threat in sorted(threats, key=lambda each: sum(each.needs))[:count])
    return cut_down(game, kept, needs)


def _fewer(needs: tuple[int, ...]) -> list[int]:
    """In proportion. Ties go round from the child's main type, so that no type loses all its threats."""
    total, main = sum(needs), needs.index(max(needs))
    wanted, fewer = min(total, NEEDS_OF_A_CHILD), [0] * TYPES
    kinds = [(main + step) % TYPES for step in range(TYPES)]
    for _ in range(wanted):
        fewer[max(kinds, key=lambda kind: needs[kind] * wanted - fewer[kind] * total)] += 1
    return fewer
