"""Each card names the terms that its reader needs, and the glossary has them."""

import re

import pytest

from ludoteca.core.registry import spec_of
from ludoteca.games.oratorio.text.glossary import terms_on
from tests.play.helpers import random_positions, small_game
from tests.server.helpers import board


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("Draw a card.", ["gioco"]),
        ("Block an Animatore of the opponent.", ["gioco", "animatore", "blocked"]),
        ("Turn 2 Materiali. Gain 10 Bambini.", ["gioco", "bambini", "materiale"]),
    ],
)
def test_a_card_is_explained_by_its_kind_and_the_terms_in_its_text(text, terms):
    assert terms_on({"kind": "gioco"}, text) == terms


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
def test_the_glossary_has_every_term_that_a_card_on_the_table_names(game):
    *_earlier, finished = random_positions(small_game(game), 1)
    named = set(" ".join(re.findall('data-terms="([^"]*)"', board(finished))).split())
    assert len(named) > 2
    assert named <= set(spec_of(game).card_text.GLOSSARY)
