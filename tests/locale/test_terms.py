"""Swedish and Italian keep to the terms in docs/maintainers/extending.md, and suit any name in a gap."""

import re
from pathlib import Path

import pytest

from ludoteca import load
from ludoteca.locale import translator
from ludoteca.narration import narrator
from tests.games.oratorio.positions import position
from tests.locale.test_catalogues import catalogue, forms

RULES = Path(__file__).parents[2] / "docs" / "players" / "rules"
NEUTER = "Materiale|Gioco|Luogo|Tema|Imprevisto|Magazzino|Stallo"
COMMON = "Animatore|Reazione|Passiva|Carica|Ruolo"

# What to write, and the wording that it replaces.
TERMS = {
    "sv": {
        "ett": rf"\b(en|ingen|någon|din|sin|vilken|denna) ({NEUTER})\b",
        "en": rf"\b(ett|inget|något|ditt|sitt|vilket|detta) ({COMMON})\b",
        "parti": r"\b(sparade?|sparat|avslutade|dina|\{n\}) spel(en)?\b|\bspelet (är|tar) slut",
        "kortlek": r"\b(lekar|din lek|i leken)\b",
        "långsiktig resurs": r"\bbonus",
        "i trygghet": r"\btrygg[at]?\b",
        "eliminera": r"\bstoppa\w* hot|hot stoppat",
        "räcka": r"\b(har|hade)( \w+)? nog\b",
        "under turen, or slump": r"\bpå (den här |din |din nästa )?tur(en)?\b",
        "spola fram": r"^hoppa över$",
        "dolt": r"nedvänt",
        "göra redo": r"vrid tillbaka",
        "bottar": r"\bbotar",
        "no time limit on talking": r"prata tills",
    },
    "it": {
        "posare coperto": r"\bcopr(i|e|ire)\b",
        "raddrizzare": r"ripristina un",
        "tornare indietro": r"annull\w+ (una |la )?moss|da annullare|non si può annullare",
        "arrendersi": r"abbandon",
        "pareggio": r"\bpatta\b",
        "in campo": r"(resta|ancora) in gioco",
        "facile": r"\bdolce\b",
        "attaccare il Cancello Aperto": r"attacca dal",
        "uno dei": r"\buna dei\b",
        "finché non": r"finché (?![^.,]*\bnon\b)[^.,]*\b(sono al sicuro|sono tornati|hanno un)",
        "no a before a name": r"\ba \{(name|child|card|threat|target)\}",
        "no article before a name": r"\b(un|una|il|la|tuo|tua) \{(card|threat|type)\}",
        "a noun before a threat": r"(^|\. )\{threat\}",
    },
}


def texts(language):
    yield from (text for message in catalogue(language) for text in forms(message.string))
    for page in RULES.glob(f"*.{language}.md"):
        yield from (" ".join(paragraph.split()) for paragraph in page.read_text("utf-8").split("\n\n"))


@pytest.mark.parametrize("language", TERMS)
def test_one_thing_has_one_word(language):
    found = [
        (right, text)
        for text in texts(language)
        for right, wrong in TERMS[language].items()
        # A gap's own name is English.
        if re.search(wrong, text.replace("{bonus}", ""), re.IGNORECASE)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("language", "own", "other"),
    [
        ("sv", "Anna lägger Trap dolt på plats 1.", "Anna lägger ett Gioco dolt på plats 1."),
        (
            "it",
            "Anna posa coperto il Gioco Trap nello spazio 1.",
            "Anna posa coperto un Gioco nello spazio 1.",
        ),
    ],
)
def test_both_players_read_the_same_verb_for_laying_a_gioco(language, own, other):
    duel = position(hand="trap").play("lay trap")
    teller = narrator(duel.game, ["Anna", "Bo"], translator(language))
    assert [teller.tell(duel.events[0].seen_by(seat)) for seat in (0, 1)] == [own, other]


def test_italian_suits_a_threat_whose_name_is_plural():
    teller = narrator(load("barndomen"), ["Anna", "Bo", "Cy"], translator("it"))
    placed = {"kind": "placed", "card": "malariamyggor", "child": "amina"}
    assert teller.tell(placed) == "La minaccia Zanzare della malaria va sotto Amina."
