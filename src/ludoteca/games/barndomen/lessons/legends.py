"""The sheets on which Barndomen's guided first game explains cards, symbols and the bots' conventions."""

from typing import Final

from ludoteca.core.text import Text
from ludoteca.games.barndomen.text import conventions
from ludoteca.games.barndomen.text.card_text import TYPE_NAMES, TYPE_PICTURES
from ludoteca.learning.exercise import Legend

RESOURCE: Final = Legend(
    Text("How to read a resource"),
    card='.hand .card[data-key="nagon-som-lyssnar"]',
    parts=(
        (".symbols", Text("Count the symbols: two orange triangles are Safety 2.")),
        (".kind", Text("Its category. Pink hearts are Health, and blue squares Knowledge.")),
    ),
)

THREAT: Final = Legend(
    Text("How to read a threat"),
    card=".faced .card",
    parts=(
        (".badge", Text("Its type. It helps a child who has the same sign.")),
        (".asks", Text("What it takes: your cards together must reach each number.")),
    ),
)

CONVENTIONS: Final = Legend(
    conventions.TITLE,
    (*zip(("1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣"), conventions.LINES, strict=True), ("🤖", conventions.OURS)),
)

CHILD_SYMBOLS: Final = Legend(
    Text("The symbols on a child’s card"),
    (
        *(
            (TYPE_PICTURES[kind], Text("The child needs a threat of the type {type} eliminated.", type=name))
            for kind, name in TYPE_NAMES.items()
        ),
        ("✔️", Text("That threat is dealt with.")),
        ("🔒", Text("The bonus does not count until the child is safe.")),
    ),
)

TABLE_SYMBOLS: Final = Legend(
    Text("The symbols around the table"),
    (
        ("🌩️", Text("Threats left")),
        ("🛟", Text("How many threats the team can still miss.")),
        ("🎁", Text("Resources left")),
        ("✋", Text("Cards in hand")),
        ("👁️", Text("Cards that a player showed earlier, and still holds.")),
        ("🤖", conventions.TITLE),
    ),
)
