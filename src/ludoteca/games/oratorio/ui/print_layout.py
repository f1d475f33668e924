"""What Oratorio's template needs: its cards, its one back, the Bambini track and the counters."""

from collections.abc import Iterator
from typing import Final

from ludoteca.core.events import Json
from ludoteca.games.oratorio.engine import effect as fx
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.game import HOUSE_RULES
from ludoteca.games.oratorio.text import names
from ludoteca.locale import Translator
from ludoteca.printing.selection import Selection, on_paper

# One card of twelve counters for each of these rows.
COUNTERS: Final = ((10,), (10,), (20,), (20, 50))
SMALL_COUNTERS: Final = (1, 1, 5)


def faces(selection: Selection, translate: Translator) -> list[Json]:
    cards = on_paper(selection.source).by_id
    return [
        face | _signs_and_caption(face, cards[face["id"]], translate)
        for face in selection.source.printed(translate)
    ]


def particulars(selection: Selection, translate: Translator) -> Json:
    _, cards = translate, on_paper(selection.source).by_id
    in_tens = all(points % 10 == 0 for card, _count in selection.counts for points in _points(cards[card]))
    rules = {rule.name: rule.default for rule in HOUSE_RULES}
    return {
        "back": {"picture": "🪁"},
        "die": {"picture": "🎲"},
        "kinds": {kind: _kind_name(kind, _) for kind in names.KIND_NAMES},
        "start": rules["bambini"],
        "stallo": rules["stallo"],
        "in_tens": in_tens,
        "counters": [*COUNTERS, *([] if in_tens else [SMALL_COUNTERS])],
        "markers": [
            {"name": name, "picture": picture}
            for name, picture, count in (
                ("Bambini", "🧒", 2 if in_tens else 4),
                ("Stallo", "⏳", 1),
                (_("Blocked"), "🚫", 5 if in_tens else 3),
                (_("Waits"), "⏸️", 4),
            )
            for _one in range(count)
        ],
        "words": {
            "track": _("Bambini track"),
            "stallo": _("Turns without change before a Stallo"),
            "deck": _("Deck"),
            "indoor": _.say(names.PLACE_NAMES["interno"]),
            "outdoor": _.say(names.PLACE_NAMES["esterno"]),
            "field": _("Your club. The opponent’s lies across from it."),
        },
    }


def _signs_and_caption(face: Json, card: Card, translate: Translator) -> Json:
    kind = face["kind"]
    if kind == "animatore":
        carica, ruolo = face["carica"], face["ruolo"]
        signs = [names.CARICA_PICTURES[carica], names.RUOLO_PICTURES[ruolo]]
        # The screen takes the Bambini off by itself. On paper a player must know how many.
        caption = [names.CARICA_NAMES[carica], names.RUOLO_NAMES[ruolo], f"K.O. −{card.ko_loss()}"]
    else:
        signs = [face["tokens"][face["type"]]["picture"] if "type" in face else names.KIND_PICTURES[kind]]
        caption = [_kind_name(kind, translate)]
        if "place" in face:
            caption.append(names.PLACE_NAMES[face["place"]])
        if "type" in face and (type_name := face["tokens"][face["type"]]["name"]) != face["name"]:
            caption.append(type_name)
    return {
        "signs": [{"picture": sign} for sign in signs],
        "caption": " · ".join(map(translate.say, caption)),
    }


def _kind_name(kind: str, translate: Translator) -> str:
    """Italian needs no gloss of its own words."""
    gloss = "" if translate.language == "it" else f" ({translate.say(names.KIND_GLOSSES[kind])})"
    return names.KIND_NAMES[kind] + gloss


def _points(card: Card) -> Iterator[int]:
    """Every amount of BS or Bambini on a card."""
    yield from (card.bs, card.damage)
    for ability in card.abilities:
        for step in ability.steps:
            yield from (one.amount for one in (step, step.otherwise) if one and one.action <= fx.LAST_IN_TENS)
    for modifier in card.modifiers:
        if modifier.subject <= fx.LAST_IN_TENS or modifier.subject in (fx.ATTACK, fx.SHIELD):
            yield modifier.plus
