"""A short game is a real one, with far fewer moves."""

import pytest

import ludoteca
from ludoteca.games import GAMES
from ludoteca.learning.short_games import shortened


def played(game, seed):
    state, bot = game.new(seed), ludoteca.bot("normal", game, seed)
    while state.to_move is not None:
        state.play(bot.choose(state.view(state.to_move)))
    return state


@pytest.mark.parametrize("name", GAMES)
def test_it_is_shorter_and_can_go_either_way(name):
    whole = ludoteca.load(name)
    long, short = ([played(game, seed) for seed in range(20)] for game in (whole, shortened(whole)))
    assert sum(state.turn for state in short) < 0.75 * sum(state.turn for state in long)
    assert {0, 1} <= {state.scores()[0] for state in short}


def test_decks_and_other_house_rules_stay():
    duel = ludoteca.load("oratorio", decks=("musica", "merenda"), rules={"stallo": 4})
    assert (shortened(duel).decks, shortened(duel).rules["stallo"]) == (duel.decks, 4)
    assert shortened(ludoteca.load("barndomen", rules={"refill": True})).rules["refill"]
