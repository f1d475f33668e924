import importlib
import sys

import pytest
from pettingzoo.test import api_test, seed_test

from ludoteca import BadSetting, IllegalMove, bot, load
from ludoteca.adapters.pettingzoo import env
from ludoteca.core.registry import GAMES


# It gives this advice to every environment with a mask, except to its own, which it knows by name.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests_pass(name):
    api_test(env(name), num_cycles=1000)
    seed_test(lambda: env(name), num_cycles=50)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("barndomen", {"cards": "gentle", "rules": {"refill": True}}),
        ("oratorio", {"decks": ("musica", "laboratori"), "rules": {"bambini": 60}}),
    ],
)
def test_a_reset_keeps_the_setup_and_the_game_is_the_engines_own(name, options):
    table, game = env(name, **options), load(name, **options)
    table.reset()
    table.reset(seed=4, options={"unknown": 1})
    state, player, paid = game.new(4), bot("normal", game, 1), {}
    for agent in table.agent_iter():
        seen, paid[agent], over, _, info = table.last()
        view = state.view(table.possible_agents.index(agent))
        assert table.unwrapped.view(agent) == view
        assert list(seen["action_mask"].nonzero()[0]) == sorted(view.legal_moves())
        table.step(move := None if over else player.choose(view))
        if not over:
            state.play(move)
    assert [paid[agent] for agent in table.possible_agents] == [2 * score - 1 for score in state.scores()]
    assert info == {"ending": state.ending}


def test_one_seed_fixes_the_later_deals_too():
    def deals(table):
        for seed in (1, None, None):
            table.reset(seed=seed)
            yield tuple(table.observe("player_0")["observation"])

    first, second = (list(deals(env("oratorio"))) for _ in range(2))
    assert first == second and len(set(first)) == 3


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env("oratorio")
    table.reset(seed=1)
    before = table.unwrapped.view("player_0")
    for action in (0, -1, 10**6, None, 2.0):
        with pytest.raises(IllegalMove):
            table.step(action)
    assert table.unwrapped.view("player_0") == before


def test_rendering_tells_a_spectator_the_news(capsys):
    table = env("oratorio", render_mode="ansi")
    table.reset(seed=1)
    assert (table.render(), table.render()) == ("player_0 draws 6 cards.\nplayer_1 draws 6 cards.", "")
    env("barndomen", render_mode="human").reset(seed=1)
    assert "Round 1 begins." in capsys.readouterr().out
    with pytest.raises(BadSetting, match="not a render mode"):
        env("oratorio", render_mode="rgb_array")


@pytest.mark.parametrize(
    ("extra", "library"), [("gymnasium", "gymnasium"), ("pettingzoo", "pettingzoo"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_is_named(monkeypatch, extra, library):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"ludoteca.adapters.{extra}", raising=False)
    with pytest.raises(ImportError, match=rf"pip install '\.\[{extra}\]'"):
        importlib.import_module(f"ludoteca.adapters.{extra}")
