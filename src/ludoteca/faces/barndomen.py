"""The words and colours on Barndomen's cards."""

from collections.abc import Mapping, Sequence
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.games.barndomen.engine.cards import Child
from ludoteca.games.barndomen.plain_view import describe_card
from ludoteca.games.barndomen.set_checks import AnyCard
from ludoteca.locale import Translator

CATEGORY_NAMES: Final = {"halsa": Text("Health"), "trygghet": Text("Safety"), "kunskap": Text("Knowledge")}
TYPE_NAMES: Final = {"klimat": Text("Climate"), "katastrof": Text("Disaster"), "konflikt": Text("Conflict")}
TYPE_PICTURES: Final = {"klimat": "🌍", "katastrof": "🚨", "konflikt": "⚔️"}
THREAT_BACK: Final = "🌩️"

# The rules give the colours: pink, orange and blue. The shapes tell them apart without colour.
CATEGORY_COLOURS: Final = {"halsa": "#e0569b", "trygghet": "#e8851c", "kunskap": "#3d8fe0"}
CATEGORY_SYMBOLS: Final = {"halsa": "♥", "trygghet": "▲", "kunskap": "■"}


def printed_cards(cards: Sequence[AnyCard], translate: Translator) -> list[Json]:
    """All that is printed on each card, and how many of it the box holds."""
    return [
        describe_card(card, translate.language)
        | {
            "names": dict(card.face.name.by_language),
            "free_text": translate.say(card.face.free_text),
            "copies": 1 if isinstance(card, Child) else card.copies,
        }
        for card in cards
    ]


def amounts_text(amounts: Mapping[str, int], translate: Translator) -> str:
    """Amounts by category or by threat type, as in "Health 2, Safety 1". Zeroes are left out."""
    names = CATEGORY_NAMES | TYPE_NAMES
    return ", ".join(f"{translate.say(names[key])} {amount}" for key, amount in amounts.items() if amount)
