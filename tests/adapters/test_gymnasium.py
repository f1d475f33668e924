import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import ludoteca
from ludoteca.adapters.gymnasium import env
from ludoteca.core.registry import GAMES

each_game = pytest.mark.parametrize("name", GAMES)


@each_game
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check_passes(name):
    check_env(env(name))


@each_game
def test_the_agent_is_asked_only_for_its_own_moves_and_is_paid_at_the_end(name):
    table, seats = gymnasium.make(f"ludoteca/{name.title()}-v1", bots="easy", render_mode="ansi"), set()
    for seed in range(3):
        (seen, info), rewards, is_over = table.reset(seed=seed), [], False
        agent = ludoteca.bot("normal", table.unwrapped.game, seed)
        while not is_over:
            view = table.unwrapped.view()
            assert view.to_move == view.seat == info["seat"]
            assert list(seen["action_mask"].nonzero()[0]) == sorted(view.legal_moves())
            assert (table.unwrapped.action_masks() == info["action_mask"]).all()
            seen, reward, is_over, _truncated, info = table.step(agent.choose(view))
            rewards.append(reward)
        final = table.unwrapped.view().to_dict()
        won = final["scores"][info["seat"]] if "scores" in final else float(final["ending"] == "safe")
        assert (set(rewards[:-1]), rewards[-1], info["ending"]) == ({0}, 2 * won - 1, final["ending"])
        assert "agent" in table.render()
        seats.add(info["seat"])
    assert len(seats) > 1


@each_game
def test_an_illegal_action_loses_and_says_why(name):
    table = env(name, seat=1)
    seen, _info = table.reset(seed=1)
    _seen, reward, is_over, _truncated, info = table.step(seen["action_mask"].argmin())
    assert (reward, is_over, info["ending"], info["seat"]) == (-1, True, "illegal_move", 1)
    assert info["reason"]


@pytest.mark.parametrize("settings", [{"bots": "norml"}, {"bots": ["easy", "easy"]}, {"seat": 2}])
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(ludoteca.LudotecaError):
        env("oratorio", **settings)
