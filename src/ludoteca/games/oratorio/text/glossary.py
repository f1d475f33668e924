"""Oratorio's terms in plain words, and which of them a card uses."""

import re
from typing import Final

from ludoteca.core.events import Json
from ludoteca.core.text import Text, joined
from ludoteca.faces import Term
from ludoteca.games.oratorio.text.names import CARICA_PICTURES, KIND_PICTURES

GLOSSARY: Final = {
    "bambini": Term("Bambini", "🧒", Text("The children in a club. With none left, it closes."), "Bambini"),
    "animatore": Term(
        "Animatore",
        KIND_PICTURES["animatore"],
        Text("A youth leader. Each can attack once a turn, if you pay the Materiali that its card shows."),
        "Animator[ei]",
    ),
    "bs": Term("BS", "🔋", Text("Benessere: an Animatore’s energy, shown in the circle."), "BS"),
    "ko": Term("K.O.", "💤", Text("At 0 BS an Animatore is worn out and goes home."), r"K\.O"),
    "carica": Term(
        "Carica",
        CARICA_PICTURES["responsabile"],
        Text("Its rank. A K.O. costs 10 Bambini for a Helper, 20 for a Team leader and 40 for a Boss."),
        "Helper|Team leader|Boss",
    ),
    "ruolo": Term(
        "Ruolo",
        "📋",
        Text("An Animatore’s job. Some cards work only with a certain job."),
        "Welcome|Management|Sign-ups|Workshops|Snack time|Tournaments",
    ),
    "passiva": Term("Passiva", "✨", Text("An ability that works by itself.")),
    "blocked": Term(
        Text("Blocked"), "⛔", Text("It cannot attack until its club’s next turn is over."), r"[Bb]lock\w*"
    ),
    "materiale": Term(
        "Materiale",
        KIND_PICTURES["materiale"],
        Text("Supplies, which pay for attacks. They turn when used, and are ready again in your next turn."),
        "Material[ei]",
    ),
    "qualsiasi": Term("Qualsiasi", "❔", Text("A question mark in a cost: pay with any type of Materiale.")),
    "magazzino": Term("Magazzino", "🧺", Text("The storeroom, where your Materiali lie."), "Magazzino"),
    "gioco": Term(
        "Gioco",
        KIND_PICTURES["gioco"],
        Text(
            "Lay it face down, and activate it in a later turn. "
            "Some fire by themselves when you are attacked."
        ),
        "Gioco|Giochi",
    ),
    "tema": Term(
        "Tema",
        KIND_PICTURES["tema"],
        Text("Makes a Gioco stronger. The Gioco must have lain for a turn, and then waits one more."),
        "Tem[ai]",
    ),
    "luogo": Term(
        "Luogo",
        KIND_PICTURES["luogo"],
        joined(
            Text("Helps for as long as it stays. You have room for one indoors and one outdoors."),
            Text("A new one replaces the old."),
        ),
        "Luogo|Luoghi",
    ),
    "imprevisto": Term(
        "Imprevisto",
        KIND_PICTURES["imprevisto"],
        Text("Works once, and you may play one a turn. A Reazione is played when you are attacked."),
        "Imprevist[oi]",
    ),
    "reazione": Term(
        "Reazione", "🛡️", Text("Keep it in your hand, and play it in answer to an attack."), "Reazion[ei]"
    ),
    "gate": Term(
        "Cancello Aperto",
        "🚪",
        Text("A club with no Animatore has an open gate. Attacks then take Bambini straight away."),
        "gate|Cancello",
    ),
    "scarti": Term("Scarti", "♻️", Text("The discard pile. Both players may look through it."), "Scarti"),
    "stallo": Term(
        "Stallo",
        "⏳",
        Text("If no Bambini and no BS change for several turns, it is a Stallo, and the fuller club wins."),
    ),
}


def terms_on(card: Json, english_text: str) -> list[str]:
    """What a reader of this card needs explained, its kind first."""
    shown = [card["kind"]]
    if card["kind"] == "animatore":
        shown += ["bs", "carica"]
        shown += ["passiva"] if card["rules_text"] else []
        shown += ["qualsiasi"] if "qualsiasi" in card["attack"]["cost"] else []
    mentioned = [
        key
        for key, term in GLOSSARY.items()
        if term.mention and re.search(rf"\b(?:{term.mention})\b", english_text)
    ]
    return list(dict.fromkeys(shown + mentioned))
