"""Barndomen with fewer threats, for children who need fewer. The other cards stay as they are."""

from collections.abc import Collection, Mapping

from ludoteca import games
from ludoteca.core.protocols import Game
from ludoteca.games.barndomen.terms import TYPE_IDS


def small_box(
    cards: str, name: str, threats: Collection[str], needs: Mapping[str, Mapping[str, int]]
) -> Game:
    """From the built-in set `cards`. `needs` is by child, and then by type."""
    setup, rows = games.load("barndomen", cards=cards).setup(), []
    for row in setup["cards"]["rows"]:
        if row["kind"] == "child":
            rest = {column: cell for column, cell in row.items() if column not in TYPE_IDS}
            rows.append(rest | {kind: str(count) for kind, count in needs[row["id"]].items()})
        elif row["kind"] != "threat" or row["id"] in threats:
            rows.append(row)
    return games.restore("barndomen", setup | {"cards": {"name": name, "rows": rows}})
