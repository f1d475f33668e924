"""The built-in set as a whole."""

from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

import ludoteca
from ludoteca.core.text import LANGUAGES
from ludoteca.games.oratorio import terms
from ludoteca.games.oratorio.engine.cards import ANIMATORE, GIOCO, IMPREVISTO, TEMA
from tests.games.oratorio.positions import position

REAL = ludoteca.load("oratorio").cards
ANIMATORI = [card for card in REAL.cards if card.kind == ANIMATORE]


def of_kind(kind):
    return [card for card in REAL.cards if card.kind == kind]


def test_the_set_has_a_hundred_cards_or_more_over_every_kind_carica_and_ruolo():
    assert len(REAL.cards) >= 100
    assert all(REAL.by_kind)
    assert {card.carica for card in ANIMATORI} == set(range(len(terms.CARICHE)))
    assert {card.ruolo for card in ANIMATORI} == set(range(len(terms.RUOLI)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_its_own_name_and_its_words_in_each_language(language):
    assert Counter(card.name.by_language[language] for card in REAL.cards).most_common(1)[0][1] == 1
    assert all(card.name.by_language[language] and card.flavour.by_language[language] for card in REAL.cards)
    assert all(card.attack_name.by_language[language] for card in ANIMATORI)


def test_o14_higher_ranks_are_stronger():
    ranks = [[card for card in ANIMATORI if card.carica == carica] for carica in range(3)]
    for lower, higher in pairwise(ranks):
        assert max(card.bs for card in lower) < min(card.bs for card in higher)
        assert mean(card.damage for card in lower) < mean(card.damage for card in higher)


def test_o17_o20_the_cards_that_the_rules_name_answer_attacks():
    by_name = {card.name.get("it"): card for card in REAL.cards}
    for kind, names in (
        (GIOCO, ["Caccia al Tesoro", "Laboratorio Teatrale"]),
        (IMPREVISTO, ["Pioggia Estiva", "Lamento dei Vicini", "Microfono Rotto"]),
    ):
        assert [(by_name[name].kind, by_name[name].answers_attacks()) for name in names] == [
            (kind, True)
        ] * len(names)


def test_the_set_has_every_effect_that_the_rules_mention():
    used = {step.verb.name for card in REAL.cards for ability in card.abilities for step in ability.steps}
    assert used >= {"damage", "heal", "draw", "gain", "block", "steal_card", "steal_materiale", "cancel"}


# The Animatori that some Giochi need beside Giorgio and Suor Teresa.
HELPERS = {"quizzone": "maestra-lidia:30 regista-ettore:30", "tombola": "zia-rosa:30"}


def fired(gioco, tema):
    """The position after the Gioco has fired with that Tema, the first choice being taken each time."""
    crowd = "don-paolo:90 suor-teresa:90 giorgio:20 " + "~sportivo " * 6
    mine = crowd.replace("don-paolo:90", HELPERS.get(gioco.id, "don-paolo:90"))
    duel = position(
        f"{mine} {gioco.id}{tema}",
        f"campionessa-gaia {crowd} ~sportivo",
        their_hand="sara luca mei elena caffe-doppio",
        bambini=(200, 250),
        cards=REAL,
    )
    if gioco.answers_attacks():
        duel.end_turns().to_afternoon().play("attack 1 1")
    elif gioco.id == "un-due-tre-stella":
        duel.end_turns().to_afternoon().play("event caffe-doppio")
    else:
        duel.play("activate 1")
    while duel.view["asking"] != "action":
        duel.play(duel.legal[0])
    duel.rolls = duel.rolled
    return [
        (side.bambini, side.bs, side.blocked, side.hand, side.ready, side.turned)
        for side in (duel.mine, duel.theirs)
    ]


@pytest.mark.parametrize("gioco", of_kind(GIOCO), ids=lambda card: card.id)
def test_or11_every_tema_makes_a_difference_to_every_gioco(gioco):
    plain = fired(gioco, "")
    assert [tema.id for tema in of_kind(TEMA) if fired(gioco, f"+{tema.id}") == plain] == []
