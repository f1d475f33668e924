"""What the ready decks must have to make a good game."""

import pytest

from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.games.oratorio.decks.sources import ready_decks
from ludoteca.games.oratorio.engine.cards import GIOCO, LUOGO, TEMA
from ludoteca.games.oratorio.lab.report.mirrors import Mashing, Opening
from ludoteca.games.oratorio.lab.report.version import versions_of
from ludoteca.lab.report.brief import Brief

CARDS = built_in_set()


@pytest.mark.parametrize("name", READY_DECKS)
def test_each_has_giochi_a_tema_a_luogo_and_reazioni(name):
    held = [CARDS.by_id[key] for key, count in ready_decks(CARDS)[name].items() for _ in range(count)]
    kinds = [card.kind for card in held]
    assert kinds.count(GIOCO) >= 3 and TEMA in kinds and LUOGO in kinds
    assert sum(card.is_reazione() for card in held) >= 2


def test_the_three_reazioni_that_the_rules_name_are_in_ready_decks():
    held = {key for deck in ready_decks(CARDS).values() for key in deck}
    assert held >= {"pioggia-estiva", "lamento-dei-vicini", "microfono-rotto"}


@pytest.mark.many_playouts
def test_thinking_wins_with_the_ready_decks_and_hard_guards_its_gate():
    """Over all four decks, so that few games are enough. The lab's report gives each deck's figures."""
    version = versions_of(Brief())[0]
    piles = list(map(version.pile, version.decks.values()))

    def mean(experiments, games):
        return sum(one.play(number)[0] for one in experiments for number in range(games)) / (4 * games)

    assert mean([Mashing(version.game, pile, "normal", 1) for pile in piles], 50) < 0.3
    assert mean([Opening(version.game, pile, 1) for pile in piles], 10) < 0.4
