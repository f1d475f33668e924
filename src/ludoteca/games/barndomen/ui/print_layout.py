"""What Barndomen's template needs: its cards' two sides, and the signs on them."""

from typing import Final

from ludoteca.core.events import Json
from ludoteca.faces.colours import HUES
from ludoteca.games.barndomen.text.card_text import (
    CATEGORY_COLOURS,
    CATEGORY_NAMES,
    THREAT_BACK,
    TYPE_NAMES,
    TYPE_PICTURES,
)
from ludoteca.locale import Translator
from ludoteca.printing.selection import Selection

RESOURCE_BACK: Final = "🎁"
NO_CATEGORYS_COLOUR: Final = "#17858a"


def faces(selection: Selection, translate: Translator) -> list[Json]:
    return selection.source.printed(translate)


def particulars(_selection: Selection, translate: Translator) -> Json:
    _ = translate
    return {
        "categories": {
            category: {"name": _.say(name), "colour": CATEGORY_COLOURS[category]}
            for category, name in CATEGORY_NAMES.items()
        },
        "types": {
            kind: {"name": _.say(name), "picture": TYPE_PICTURES[kind]} for kind, name in TYPE_NAMES.items()
        },
        "backs": {
            "threat": {"name": _("Threat"), "picture": THREAT_BACK, "colour": HUES["threat"]},
            "resource": {"name": _("Resource"), "picture": RESOURCE_BACK, "colour": NO_CATEGORYS_COLOUR},
        },
        "kinds": {"child": _("Child cards"), "threat": _("Threat cards"), "resource": _("Resource cards")},
        "words": {"once_safe": _("Bonus once safe:"), "safe": _("Safe!"), "bonus": _("Against every threat")},
    }
