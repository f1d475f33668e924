"""The game's terms and signs. Kinds of card keep their Italian names everywhere, and get a gloss."""

from collections.abc import Mapping
from typing import Final

from ludoteca.core.text import Text, Words
from ludoteca.games.oratorio.engine.cards import Card
from ludoteca.games.oratorio.terms import KINDS
from ludoteca.locale import Translator

KIND_NAMES: Final = {kind: kind.capitalize() for kind in KINDS}
KIND_GLOSSES: Final = {
    "animatore": Text("youth leader"),
    "materiale": Text("supplies"),
    "gioco": Text("activity"),
    "luogo": Text("place"),
    "tema": Text("theme"),
    "imprevisto": Text("surprise"),
}
CARICA_NAMES: Final = {
    "manovalanza": Text("Helper"),
    "responsabile": Text("Team leader"),
    "boss": Text("Boss"),
}
RUOLO_NAMES: Final = {
    "accoglienza": Text("Welcome"),
    "direzione": Text("Management"),
    "iscrizioni": Text("Sign-ups"),
    "laboratori": Text("Workshops"),
    "merenda": Text("Snack time"),
    "tornei": Text("Tournaments"),
}
MATERIALE_NAMES: Final = {
    "sportivo": Text("Sports Gear"),
    "ristoro": Text("Snacks"),
    "creativo": Text("Craft Supplies"),
    "musicale": Text("Music Gear"),
    "qualsiasi": Text("Any type"),
}
PLACE_NAMES: Final = {"interno": Text("Indoor"), "esterno": Text("Outdoor")}
PHASE_NAMES: Final = {
    "sorteggio": Text("Even or odd"),
    "apertura": Text("The club opens"),
    "animatori": Text("Leaders arrive"),
    "bambini": Text("Children arrive"),
    "pomeriggio": Text("Afternoon of play"),
    "saluti": Text("Goodbyes"),
    "over": Text("Closing time"),
}
# O8 to O12. The first and the last pass by themselves, so no view names them.
TURN_PHASES: Final = ("apertura", "animatori", "bambini", "pomeriggio", "saluti")

KIND_PICTURES: Final = {
    "animatore": "🧢",
    "materiale": "📦",
    "gioco": "🧩",
    "luogo": "📍",
    "tema": "🎀",
    "imprevisto": "❗",
}
CARICA_PICTURES: Final = {"manovalanza": "🧢", "responsabile": "⭐", "boss": "👑"}
RUOLO_PICTURES: Final = {
    "accoglienza": "👋",
    "direzione": "📣",
    "iscrizioni": "📋",
    "laboratori": "✂️",
    "merenda": "🍪",
    "tornei": "🏅",
}

# Each ready deck's name and plan.
READY_DECK_WORDS: Final = {
    "tornei": (Text("Kick-off"), Text("Quick, cheap attacks from the first turn.")),
    "merenda": (Text("Second Helpings"), Text("Heal your Animatori and win Bambini back.")),
    "laboratori": (Text("Tricks and Glue"), Text("Lay traps, and make them stronger with Temi.")),
    "musica": (Text("Summer Band"), Text("Roll the dice and turn up the music.")),
}


def materiale_names(namesakes: Mapping[str, Card]) -> dict[str, Text | Words]:
    """Each type's name in a set. One that was not renamed keeps our translations."""
    renamed = {kind: card.name for kind, card in namesakes.items() if _is_renamed(kind, card.name)}
    return {**MATERIALE_NAMES, **renamed}


def materiali_text(counts: Mapping[str, int], namesakes: Mapping[str, Card], translate: Translator) -> str:
    """A cost or a payment, as in "2 Sportivo + 1 Qualsiasi"."""
    names = materiale_names(namesakes)
    return " + ".join(f"{count} {translate.say(names[kind])}" for kind, count in counts.items()) or "0"


def _is_renamed(kind: str, name: Words) -> bool:
    return any(word.casefold() not in ("", kind) for word in name.by_language.values())
