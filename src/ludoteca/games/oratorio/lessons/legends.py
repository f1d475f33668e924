"""The sheets on which Oratorio's guided first game explains cards, symbols and phases."""

from typing import Final

from ludoteca.core.text import Text, joined
from ludoteca.games.oratorio.terms import MATERIALI
from ludoteca.games.oratorio.text.card_text import TYPE_PICTURES
from ludoteca.games.oratorio.text.glossary import GLOSSARY
from ludoteca.games.oratorio.text.names import KIND_PICTURES, MATERIALE_NAMES, PHASE_NAMES, TURN_PHASES
from ludoteca.learning.exercise import Legend

_IN_EACH_PHASE: Final = (
    ("1️⃣", Text("You draw a card, and your Materiali get ready. This happens by itself.")),
    ("2️⃣", Text("Bring in Animatori.")),
    ("3️⃣", Text("Stock up to two Materiali.")),
    ("4️⃣", Text("Attack, and play your other cards.")),
    ("5️⃣", Text("It is your opponent’s turn.")),
)

PHASES: Final = Legend(
    Text("A turn has five phases"),
    tuple(
        (number, joined(PHASE_NAMES[phase], what, between=": "))
        for phase, (number, what) in zip(TURN_PHASES, _IN_EACH_PHASE, strict=True)
    ),
)

MATERIALE_SYMBOLS: Final = Legend(
    Text("The symbols in a cost"),
    (
        *((TYPE_PICTURES[kind], MATERIALE_NAMES[kind]) for kind in MATERIALI),
        (TYPE_PICTURES["qualsiasi"], Text("Any type: you pick which Materiale pays.")),
    ),
)

KINDS: Final = Legend(
    Text("The symbol in a card’s corner"),
    (
        (KIND_PICTURES["luogo"], Text("A Luogo is a place. It helps you for as long as it stands.")),
        (KIND_PICTURES["gioco"], Text("A Gioco is a secret activity. Lay it now, and use it later.")),
        (KIND_PICTURES["tema"], Text("A Tema makes a Gioco stronger.")),
        (KIND_PICTURES["imprevisto"], Text("An Imprevisto is a surprise. It works at once, one in a turn.")),
    ),
)

TABLE_SYMBOLS: Final = Legend(
    Text("The symbols on the table"),
    (
        ("💤", Text("This Animatore has attacked this turn.")),
        ("⏳", Text("This Gioco is ready from the next turn.")),
        ("🔒", Text("This card’s bonus does not count yet. The card says what it needs.")),
        ("✋", Text("How many cards a player holds.")),
        ("🎴", Text("How many cards are left in the deck.")),
        (GLOSSARY["scarti"].picture, joined("Scarti", GLOSSARY["scarti"].meaning, between=": ")),
    ),
)


def reading(card_id: str) -> Legend:
    """Of an Animatore in the learner's hand."""
    return Legend(
        Text("How to read a card"),
        card=f'.hand .card[data-key="{card_id}"]',
        parts=(
            (".corner", Text("Its job. A star marks a Team leader, and a crown a Boss.")),
            (".bs", Text("BS is its energy. At 0 it goes home.")),
            (".cost", Text("The Materiali that its attack costs.")),
            (".damage", Text("The damage that its attack does.")),
        ),
    )
