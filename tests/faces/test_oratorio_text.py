import random
import re

import pytest

from ludoteca.core.text import LANGUAGES
from ludoteca.games.oratorio.text.rules_text import attack_text, damage_text, rules_text
from ludoteca.locale import translator
from tests.games.oratorio.cards import animatore, gioco, imprevisto, luogo, small_set, tema
from tests.games.oratorio.random_games import REAL, wild_set


@pytest.mark.parametrize(
    ("card", "language", "text"),
    [
        (
            animatore("while in play: attack +10 for Tornei"),
            "it",
            "I tuoi Animatori Tornei fanno 10 danni in più.",
        ),
        (
            animatore("while in play: attack +10 for Tornei"),
            "en",
            "Your Tournaments Animatori do 10 more damage.",
        ),
        (
            animatore("while in play: attack +10 for Tornei"),
            "sv",
            "Dina Animatori inom Turneringar gör 10 mer i skada.",
        ),
        (
            animatore("on attack, if die 5+: boost 20"),
            "it",
            "Quando attacca, tira un dado: se esce 5 o più, l’attacco fa 20 danni in più.",
        ),
        (
            gioco("on attacked: cancel"),
            "sv",
            "Utlöses av sig självt när motståndaren attackerar: avbryt attacken.",
        ),
        (
            imprevisto("on attacked: reduce 30"),
            "en",
            "Reazione: when the opponent attacks, the attack does 30 less damage.",
        ),
        (
            gioco("if behind then draw 3 else draw 1"),
            "it",
            "Se hai meno Bambini dell’avversario, pesca 3 carte; altrimenti pesca una carta.",
        ),
        # Joined by "e", the drawing would be the opponent's.
        (gioco("opponent discards 1; draw 1"), "it", "L’avversario scarta una carta. Pesca una carta."),
        (
            gioco("if not you have Boss then search 1 Reazione"),
            "it",
            "Se non hai Animatori di Carica Boss in campo, cerca nel mazzo e prendi in mano una Reazione.",
        ),
        (
            gioco("search 1 Animatore; recover 1 Gioco"),
            "sv",
            "Leta upp en Animatore i din kortlek och ta tillbaka ett Gioco från dina Scarti.",
        ),
        (luogo("while in play: gain x 2"), "en", "Your effects bring twice as many Bambini."),
        (
            tema("damage all enemies die x 10"),
            "en",
            "When its Gioco fires, roll a die: each rival Animatore loses 10 BS for each pip.",
        ),
    ],
)
def test_the_text_says_what_the_effect_does(card, language, text):
    assert rules_text(small_set(it=card).by_id["it"], translator(language)) == text


def test_an_attacks_effect_is_told_apart_from_the_passiva():
    card = small_set(it=animatore("on ko: draw 2", hit="block target", damage="die x 10")).by_id["it"]
    texts = [text(card, translator("en")) for text in (rules_text, attack_text, damage_text)]
    assert texts == [
        "When it is knocked out, draw 2 cards.",
        "The target cannot attack in its next turn.",
        "die × 10",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_every_effect_has_a_text_of_its_own(language):
    _ = translator(language)
    for cards in (REAL, *(wild_set(random.Random(seed)) for seed in range(5))):
        for card in cards.cards:
            text = rules_text(card, _) + attack_text(card, _)
            assert bool(text) == bool(card.syntax or card.attack_syntax) and not re.search(
                r"[{(+×]|None|  ", text
            )
    texts = [rules_text(card, _) for card in REAL.cards if not card.bs and card.triggers]
    assert len(set(texts)) == len(texts)
