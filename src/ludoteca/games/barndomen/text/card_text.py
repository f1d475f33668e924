"""The words and colours on Barndomen's cards."""

from collections.abc import Mapping, Sequence
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text
from ludoteca.faces import Term
from ludoteca.games.barndomen.engine.cards import Child, Resource, Threat
from ludoteca.games.barndomen.set_checks import AnyCard
from ludoteca.games.barndomen.terms import CATEGORY_IDS, by_category, by_type
from ludoteca.games.barndomen.view_data import describe_card
from ludoteca.locale import Translator

CATEGORY_NAMES: Final = {"halsa": Text("Health"), "trygghet": Text("Safety"), "kunskap": Text("Knowledge")}
TYPE_NAMES: Final = {"klimat": Text("Climate"), "katastrof": Text("Disaster"), "konflikt": Text("Conflict")}
TYPE_PICTURES: Final = {"klimat": "🌍", "katastrof": "🚨", "konflikt": "⚔️"}
THREAT_BACK: Final = "🌩️"

# The rules give the colours: pink, orange and blue. The shapes tell them apart without colour.
CATEGORY_COLOURS: Final = {"halsa": "#e0569b", "trygghet": "#e8851c", "kunskap": "#3d8fe0"}
CATEGORY_SYMBOLS: Final = {"halsa": "♥", "trygghet": "▲", "kunskap": "■"}

GLOSSARY: Final = {
    "child": Term(
        Text("Child cards"),
        "🧒",
        Text("Each round sign is one threat, of that type, that must be eliminated for this child."),
    ),
    "threat": Term(
        Text("Threat cards"),
        "🌩️",
        Text("The corner shows its type: Climate, Disaster or Conflict. The numbers show what it takes."),
    ),
    "resource": Term(
        Text("Resource cards"),
        "🎁",
        Text(
            "Pink hearts are Health, orange triangles Safety and blue squares Knowledge. "
            "Count the symbols in the corner to get the value."
        ),
    ),
    "open": Term(
        Text("Open card"), "👁️", Text("The card that you show the others. Play it, or take it back.")
    ),
    "hidden": Term(
        Text("Hidden card"), "🙈", Text("Played face down. The others see its category, but not its value.")
    ),
    "eliminated": Term(
        Text("Eliminated"),
        "✔️",
        Text("The played cards were enough in every category. The threat goes to a child who needs it."),
    ),
    "bonus": Term(Text("Bonus"), "⭐", Text("A safe child adds this against every threat that follows.")),
}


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


def card_rules(cards: Sequence[AnyCard], translate: Translator) -> list[tuple[str, list[Json]]]:
    """A child's bonus is the only ability."""
    _ = translate
    rules: list[tuple[str, list[Json]]] = []
    for card in cards:
        if isinstance(card, Resource):
            rules.append((f"{amounts_text({CATEGORY_IDS[card.category]: card.value}, _)}.", []))
        elif isinstance(card, Threat):
            rules.append((f"{_('This is what it takes:')} {amounts_text(by_category(card.needs), _)}.", []))
        else:
            category, text = CATEGORY_IDS[card.bonus_category], f"{amounts_text(by_type(card.needs), _)}."
            if bonus := amounts_text({category: card.bonus_amount}, _):
                text += f" {_('Bonus once safe:')} {bonus}."
            rules.append((text, [{"type": "bonus", "category": category, "amount": card.bonus_amount}]))
    return rules


def amounts_text(amounts: Mapping[str, int], translate: Translator) -> str:
    """Amounts by category or by threat type, as in "Health 2, Safety 1". Zeroes are left out."""
    names = CATEGORY_NAMES | TYPE_NAMES
    return ", ".join(f"{translate.say(names[key])} {amount}" for key, amount in amounts.items() if amount)
