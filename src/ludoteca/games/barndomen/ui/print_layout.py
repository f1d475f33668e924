"""What Barndomen's template needs: its cards' two sides, and the signs on them."""

from typing import Final

from ludoteca.core.events import Json
from ludoteca.games.barndomen.card_sheet import KINDS
from ludoteca.games.barndomen.text.card_text import (
    CATEGORY_COLOURS,
    CATEGORY_NAMES,
    THREAT_BACK,
    TYPE_NAMES,
    TYPE_PICTURES,
)
from ludoteca.locale import Translator
from ludoteca.printing.print_layout import PrintLayout
from ludoteca.printing.selection import Selection

RESOURCE_BACK: Final = "🎁"
NO_CATEGORYS_COLOUR: Final = "#17858a"
HUES: Final = {
    "halsa": "#c93a82",
    "trygghet": "#b35a04",
    "kunskap": "#2573c4",
    "threat": "#54466b",
    "klimat": "#2f6b5c",
    "katastrof": "#7a5136",
    "konflikt": "#5c4483",
    "child": "#b8456f",
}
TINTS: Final = {
    "halsa": "#fbd3e6",
    "trygghet": "#fde0bb",
    "kunskap": "#cbe3fa",
    "threat": "#d9d2e6",
    "klimat": "#c9e6d8",
    "katastrof": "#ecd9c3",
    "konflikt": "#ddd0f0",
    "child": "#ffe6c9",
}


class BarndomenPrintLayout(PrintLayout):
    accent = "#c9356f"
    hues = HUES
    tints = TINTS
    kinds = KINDS

    def particulars(self, selection: Selection, translate: Translator) -> Json:
        _ = translate
        return {
            "categories": {
                category: {"name": _.say(name), "colour": CATEGORY_COLOURS[category]}
                for category, name in CATEGORY_NAMES.items()
            },
            "types": {
                kind: {"name": _.say(name), "picture": TYPE_PICTURES[kind]}
                for kind, name in TYPE_NAMES.items()
            },
            "backs": {
                "threat": {"name": _("Threat"), "picture": THREAT_BACK, "colour": HUES["threat"]},
                "resource": {"name": _("Resource"), "picture": RESOURCE_BACK, "colour": NO_CATEGORYS_COLOUR},
            },
            "kinds": {
                "child": _("Child cards"),
                "threat": _("Threat cards"),
                "resource": _("Resource cards"),
            },
            "words": {
                "once_safe": _("Bonus once safe:"),
                "safe": _("Safe!"),
                "bonus": _("Against every threat"),
            },
        }
