import copy
import json
import pickle
import random
import shutil

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import ismcts, mcts

from ludoteca import BadDeck, BadSetting, IllegalMove, load
from ludoteca.adapters import openspiel
from ludoteca.core.registry import GAMES
from ludoteca.encodings import Encoding
from ludoteca.games.oratorio.card_sheet import DATA, built_in_set
from ludoteca.games.oratorio.decks.lists import deck_list
from ludoteca.games.oratorio.decks.sources import ready_deck


def after(game, moves, seed=7):
    state, rng = game.new_initial_state(), random.Random(1)
    for byte in seed.to_bytes(8, "big"):
        state.apply_action(byte)
    for _ in range(moves):
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def knowledge(state, player):
    return (
        *(state.information_state_string(player), state.observation_string(player)),
        *(state.information_state_tensor(player), state.observation_tensor(player)),
    )


@pytest.fixture(params=GAMES)
def game(request):
    return pyspiel.load_game(f"ludoteca_{request.param}")


@pytest.mark.slow
def test_openspiels_own_test_passes(game):
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", ["ludoteca_barndomen(cards=hard)", "ludoteca_oratorio(bambini=20)"])
@pytest.mark.slow
def test_its_ismcts_bot_plays_a_whole_game(name):
    game, rng = pyspiel.load_game(name), random.Random(1)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng, max_length=5)
    player = ismcts.ISMCTSBot(game, evaluator, 1.4, 6, random_state=np.random.RandomState(1))
    state = after(game, 0)
    while not state.is_terminal():
        state.apply_action(player.step(state))
    assert state.returns() == [2 * score - 1 for score in state.dealt.scores()]


def test_the_parameters_and_the_chance_actions_give_the_engines_own_game():
    game = pyspiel.load_game(
        "ludoteca_oratorio(deck_0=musica,deck_1=tornei,bambini=70,first_turn_attack=false)"
    )
    own = load("oratorio", decks=("musica", "tornei"), rules={"bambini": 70, "first_turn_attack": False})
    state, view = after(game, 0, seed=2**40 + 5), own.new(2**40 + 5).view(1)
    assert json.loads(state.information_state_string(1)) == view.to_dict()
    assert state.observation_tensor(1) == Encoding(own).observe(view)
    assert [state.action_to_string(action) for action in state.legal_actions()] == [
        "call pari",
        "call dispari",
    ]


@pytest.mark.parametrize("moves", [0, 17, 40])
def test_a_resampled_state_keeps_what_the_player_knows_and_nothing_else(game, moves):
    state = after(game, moves)
    for player in range(game.num_players()):
        twins = [state.resample_from_infostate(player, random.Random(n).random) for n in range(5)]
        assert all(knowledge(twin, player) == knowledge(state, player) for twin in twins)
        assert len({str(twin) for twin in [state, *twins]}) == 6
        assert twins[0].history() == []
        # Two worlds with one view give one sample, so nothing of the real world can be in it.
        assert str(twins[1].resample_from_infostate(player, random.Random(0).random)) == str(twins[0])


@pytest.mark.parametrize(
    "duplicate", [pyspiel.State.clone, copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))]
)
def test_a_copy_is_equal_and_independent(game, duplicate):
    state = after(game, 20)
    before = knowledge(state, state.current_player())
    twin = duplicate(state)
    assert isinstance(twin, openspiel.SpielState) and twin.history() == state.history()
    twin.apply_action(twin.legal_actions()[0])
    assert knowledge(state, state.current_player()) == before != knowledge(twin, state.current_player())


def test_a_public_observer_is_a_spectator_and_none_sees_every_hand(game):
    def observer(private):
        kind = pyspiel.IIGObservationType(public_info=True, perfect_recall=False, private_info=private)
        return observation.make_observation(game, kind)

    state, public = after(game, 10), observer(pyspiel.PrivateInfoType.NONE)
    public.set_from(state, 0)
    assert json.loads(public.string_from(state, 0))["hand"] == [] and not public.dict["hand"].any()
    with pytest.raises(BadSetting, match="one player or a spectator"):
        observer(pyspiel.PrivateInfoType.ALL_PLAYERS)


def test_bad_input_is_refused_with_its_cause():
    with pytest.raises(BadDeck, match="both deck_0 and deck_1"):
        pyspiel.load_game("ludoteca_oratorio(deck_0=musica)")
    state = after(pyspiel.load_game("ludoteca_oratorio"), 0)
    with pytest.raises(IllegalMove):
        state.apply_action(0)
    assert len(state.history()) == 8


@pytest.mark.parametrize("name", ["cards, v2 (final)=a|b %2C.csv", "2026"])
def test_a_game_from_files_of_any_name_is_serialized_and_read_again(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(DATA / "standard.csv", name)
    (tmp_path / f"{name}, deck").write_text(deck_list(ready_deck("musica", built_in_set()), built_in_set()))
    game = pyspiel.load_game(
        "ludoteca_oratorio", {"cards": name, "deck_0": f"{name}, deck", "deck_1": "tornei"}
    )
    state = after(game, 10)
    _game, again = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))
    assert knowledge(again, 0) == knowledge(pickle.loads(pickle.dumps(state)), 0) == knowledge(state, 0)
