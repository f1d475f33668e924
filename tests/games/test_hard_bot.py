"""What `hard` and `weigh` promise in any game."""

import json
import math

import pytest

import ludoteca
from ludoteca import BadSetting, IllegalMove
from ludoteca.core.network import Network
from ludoteca.core.playing import play_out
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.games.barndomen.bots import judge as barndomen_judge
from ludoteca.games.oratorio.bots import judge as oratorio_judge
from ludoteca.games.oratorio.bots.card_features import CardFeatures


@pytest.fixture(params=GAMES, scope="module")
def game(request):
    return ludoteca.load(request.param)


def choices(game, seed=3):
    """The positions of a game between `normal` bots in which there is something to choose."""
    state, guide = game.new(seed), ludoteca.bot("normal", game, seed)
    while (seat := state.to_move) is not None:
        if len(state.legal_moves()) > 1:
            yield state.copy()
        state.play(guide.choose(state.view(seat)))


def test_every_option_is_a_legal_move_with_a_chance_and_the_first_is_the_bots_own(game):
    for state in list(choices(game))[:90:9]:
        view = state.view(state.to_move)
        options = ludoteca.weigh(game, view, playouts=15, seed=4)
        assert options[0].steps[0] == ludoteca.bot("hard:15", game, 4).choose(view)
        assert len({option.steps for option in options}) == len(options)
        for option in options:
            trial = state.copy()
            for step in option.steps:
                trial.play(step)
            assert 0 <= option.chance <= 1


def test_a_move_that_was_asked_about_is_among_the_options(game):
    for state in list(choices(game))[:60:12]:
        move = state.legal_moves()[-1]
        options = ludoteca.weigh(game, state.view(state.to_move), playouts=1, also=[move])
        assert (move,) in [option.steps for option in options]


def test_steps_that_are_not_one_legal_move_are_refused(game):
    state = game.new(0)
    view, first = state.view(0), state.legal_moves()[0]
    state.play(first)
    with pytest.raises(IllegalMove, match="one whole move"):
        ludoteca.weigh(game, view, also=[first, state.legal_moves()[0]])
    with pytest.raises(IllegalMove):
        ludoteca.weigh(game, view, also=[game.move_count])


@pytest.mark.parametrize(
    "name", ["hard:", "hard:0", "hard:-3", "hard:1.5", "hard:many", "hard:" + "9" * 5000], ids=len
)
def test_a_bad_number_of_playouts_is_named(game, name):
    with pytest.raises(BadSetting, match="as in hard:500"):
        ludoteca.bot(name, game)


def test_chances_rest_on_no_piles_order_and_end_as_the_scores(game):
    *_, state = list(choices(game))[:40]
    shuffled = state.copy()
    if game.name == "oratorio":
        shuffled.position.players[0].deck.reverse()
    else:
        shuffled.threat_pile.reverse()
    assert game.chances(shuffled) == game.chances(state) and 0 < game.chances(state)[0] < 1
    state.resign(0)
    assert game.chances(state) == state.scores()


def test_the_judge_has_a_weight_for_each_fact(game):
    """A fact added without fitting the network again would shift every weight after it."""
    if game.name == "oratorio":
        facts = oratorio_judge.facts(game.new(0).position, [CardFeatures(card) for card in game.cards.cards])
    else:
        facts = barndomen_judge.facts(game.new(0))
    units = json.loads((spec_of(game.name).card_sheet.DATA / "judge.json").read_text())
    assert {len(unit["weights"]) for unit in units} == {len(facts)}


def test_late_in_a_game_the_chances_foretell_its_end_better_than_a_coin(game):
    errors = []
    for seed in range(10):
        *states, last = choices(game, seed)
        play_out(last, [ludoteca.bot("normal", game, seed)] * game.seats)
        errors.append((game.chances(states[len(states) * 4 // 5])[0] - last.scores()[0]) ** 2)
    assert sum(errors) / len(errors) < 0.18


def test_a_network_is_a_regression_plus_bounded_units(tmp_path):
    units = [
        {"output": 1, "bias": 0.5, "weights": [1.0, 0.0]},
        {"output": 2.0, "bias": 1.0, "weights": [0.0, -2.0]},
    ]
    (tmp_path / "net.json").write_text(json.dumps(units))
    network = Network(tmp_path / "net.json")
    assert network.chance([2.0, 2.0]) == pytest.approx(1 / (1 + math.exp(-(2.5 + 2 * -3 / 4))))
    assert 0 < network.chance([-1e9, 0.0]) < 1e-9
