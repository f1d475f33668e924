"""Barndomen with fewer threats, for children who need fewer. The other cards stay as they are."""

from collections.abc import Mapping, Sequence

from ludoteca.games.barndomen.card_sheet import VOCABULARY
from ludoteca.games.barndomen.game import Barndomen, restore
from ludoteca.games.barndomen.terms import TYPE_IDS
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings


def cut_down(game: Barndomen, copies: Mapping[str, int], needs: Mapping[str, Sequence[int]]) -> Barndomen:
    """`copies` is by threat, and `needs` by child, in the order of the types."""
    threats, rows = {threat.face.id for threat in game.box.threats}, []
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
