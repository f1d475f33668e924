"""Barndomen with fewer threats, for children who need fewer. The other cards stay as they are."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from ludoteca.games.barndomen.card_sheet import VOCABULARY
from ludoteca.games.barndomen.engine.board import CHILDREN
from ludoteca.games.barndomen.engine.cards import TYPES
from ludoteca.games.barndomen.game import Barndomen, restore
from ludoteca.games.barndomen.terms import TYPE_IDS
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings

NEEDS_OF_A_CHILD: Final = 3
MOST_THREATS_PER_NEED: Final = 2


def shortened(game: Barndomen) -> Barndomen:
    """The children need fewer threats, and each type shrinks as much. Its lightest threats stay."""
    card_set = game.cards
    needs = {child.face.id: _fewer(child.needs) for child in card_set.children}
    kept: Counter[str] = Counter()
    for kind in range(TYPES):
        before = sum(sorted(child.needs[kind] for child in card_set.children)[-CHILDREN:])
        after = sum(sorted(each[kind] for each in needs.values())[-CHILDREN:])
        threats = [
            card_set.threats[card] for card in card_set.threat_deck if card_set.threats[card].type == kind
        ]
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


def cut_down(game: Barndomen, copies: Mapping[str, int], needs: Mapping[str, Sequence[int]]) -> Barndomen:
    """`copies` is by threat, and `needs` by child, in the order of the types."""
    threats, rows = {threat.face.id for threat in game.cards.threats}, []
    for row in game.sheet.rows:
        # A sheet may leave a card's id to be made from its name.
        cells = Cells(row, VOCABULARY, Findings())
        card = cells.identifier(cells.name())
        if card in needs:
            rows.append({**row.cells} | dict(zip(TYPE_IDS, map(str, needs[card]), strict=True)))
        elif card not in threats:
            rows.append({**row.cells})
        elif card in copies:
            rows.append({**row.cells, "copies": str(copies[card])})
    return restore(game.setup() | {"cards": {"name": game.sheet.name, "rows": rows}})
