"""The bots' conventions in five lines. bots/conventions.py keeps to them."""

from typing import Final

from ludoteca.core.text import Text

TITLE: Final = Text("How to read the bots")
OURS: Final = Text("Our own habits, not the game’s rules.")
LEVELS: Final = Text("Normal and hard bots keep to all five lines. Easy bots keep only to line 3.")

LINES: Final = (
    Text("I show my strongest card that you have not seen yet."),
    Text("If I hide a card before your turn, its colour is full once the open cards are played."),
    Text("If my open card can finish a threat that we need, I finish it."),
    Text(
        "If you begin on a threat that we need and I am last, "
        "I trust your hidden cards and add the rest if I can."
    ),
    Text("When we can miss no more threats, I may also hide cards that fill no colour."),
)
LINES_WITH_REFILL: Final = (
    LINES[0],
    Text("We draw back up to three cards, so my hidden cards promise nothing."),
    LINES[2],
    Text("If you begin on a threat that we need and I am last, I finish it if I can."),
    Text("I also play cards that do not help, to trade them for new ones."),
)


def lines(refill: bool) -> tuple[Text, ...]:
    return LINES_WITH_REFILL if refill else LINES
