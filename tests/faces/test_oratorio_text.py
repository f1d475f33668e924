import random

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
            animatore("on entry, if you have Merenda: heal a friend 20; draw 1"),
            "en",
            "On entry, if you have an Animatore (Snack time): "
            "one of your Animatori regains 20 BS; draw a card.",
        ),
        (
            animatore("on attack, if die 5+: boost 20"),
            "it",
            "Quando attacca, se un dado fa almeno 5: l’attacco fa 20 danni in più.",
        ),
        (
            gioco("on attacked: cancel"),
            "sv",
            "Utlöses av sig självt när motståndaren attackerar: avbryt attacken.",
        ),
        (
            imprevisto("on attacked: reduce 30"),
            "en",
            "Reazione to an attack: the attack does 30 less damage.",
        ),
        (
            gioco("if behind then draw 3 else draw 1"),
            "it",
            "Se hai meno Bambini, pesca 3 carte (altrimenti pesca una carta).",
        ),
        (
            gioco("if die 4+ then block an enemy else draw 1"),
            "sv",
            "En av motståndarens Animatori blockeras om en tärning visar minst 4 (annars: dra ett kort).",
        ),
        (luogo("while in play: gain x 2"), "en", "While in play: Bambini that you gain ×2."),
        (
            tema("damage all enemies die x 10"),
            "en",
            "After its Gioco: each rival Animatore loses die × 10 BS.",
        ),
    ],
)
def test_the_text_says_what_the_effect_does(card, language, text):
    assert rules_text(small_set(it=card).by_id["it"], translator(language)) == text


def test_an_attacks_effect_is_told_apart_from_the_passiva():
    card = small_set(it=animatore("on ko: draw 2", hit="block target", damage="die x 10")).by_id["it"]
    texts = [text(card, translator("en")) for text in (rules_text, attack_text, damage_text)]
    assert texts == ["At its K.O.: draw 2 cards.", "The target is blocked.", "die × 10"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_every_effect_has_a_text_of_its_own(language):
    _ = translator(language)
    for cards in (REAL, *(wild_set(random.Random(seed)) for seed in range(5))):
        for card in cards.cards:
            text = rules_text(card, _) + attack_text(card, _)
            assert bool(text) == bool(card.abilities or card.modifiers) and "{" not in text
    texts = [rules_text(card, _) for card in REAL.cards if not card.bs and card.triggers]
    assert len(set(texts)) == len(texts)
