"""The rule-of-thumb bots, and the balance of the built-in sets."""

import pytest

from ludoteca import IllegalMove, bot, load
from ludoteca.lab.simulation import Simulation
from tests.games.barndomen.positions import position, unneeded_feber


def whole_move(game, level="normal"):
    seat, steps = game.state.to_move, []
    planned = bot(level, game.game, 1).whole_move(game.state.view(seat))
    while game.state.to_move == seat:
        steps.append(game.state.notation(bot(level, game.game, 1).choose(game.state.view(seat))))
        game.play(steps[-1])
    assert list(map(game.state.notation, planned)) == steps
    return ", ".join(steps)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_last_player_pays_just_what_is_missing(level):
    game = position("t1 | h1 | t1 t2 t3 k1", "skalv", shown="t1 h1 k1").play("open, done, done")
    assert whole_move(game, level) == "hide t2, done"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_last_player_wastes_nothing_on_a_lost_cause(level):
    game = position("h1 | h1 | t1 t1 k1", "skalv", shown="h1 h1 t1").play("done, done")
    assert whole_move(game, level) == "done"


def test_a_bot_plays_its_open_card_rather_than_hide_an_equal_one():
    assert whole_move(position("h2 h2 | t1 | k1", "torka", shown="h2 t1 k1")) == "open, done"


def test_nothing_is_spent_on_a_threat_that_can_bring_nothing():
    assert whole_move(position(threats="feber", shown="h1 t1 k1", under={"anna": "skalv"})) == "done"


@pytest.mark.parametrize("level", ["easy", "normal", "hard:20"])
@pytest.mark.parametrize(
    ("hands", "kept"),
    [
        ("h1 | h1 | t1 k1 h3", ["h3"]),
        ("h1 | h1 | t1 k3 k3", ["k3"]),
        ("h1 | h1 | t1 k2 k2", ["k2"]),
        ("k3 | h1 | t1 k2 k1", []),
    ],
)
def test_with_refill_a_bot_keeps_one_good_card_of_a_category_and_trades_the_rest(level, hands, kept):
    shown = " ".join(hand.split()[0] for hand in hands.split("|"))
    lost_cause = position(hands, "skalv", shown=shown, refill=True).play("done, done")
    state, player = lost_cause.state, bot(level, lost_cause.game, 1)
    while (step := player.choose(state.view(2))) != state.parse("done"):
        state.play(step)
    assert lost_cause.hand(2) == kept and lost_cause.seen_by(2)["seats"][2]["open_played"]


def test_a_bot_votes_for_the_child_nearest_to_safety():
    game = position(threats="flykt", shown="h1 t1 k2").play("done, done, open, done")
    assert whole_move(game) == "place cia"


def test_a_bot_brings_back_the_type_that_the_pile_is_short_of():
    assert whole_move(unneeded_feber(discarded="feber flykt flykt")) == "swap flykt"


def test_a_bot_refuses_a_view_that_is_not_to_move():
    game = position()
    with pytest.raises(IllegalMove, match="not your move"):
        bot("normal", game.game, 1).choose(game.state.view(1))


@pytest.mark.many_playouts
@pytest.mark.parametrize(
    ("cards", "level", "least", "most"),
    [
        ("standard", "normal", 0.35, 0.65),
        ("standard", "random", 0, 0.04),
        ("gentle", "normal", 0.7, 0.96),
        ("gentle", "easy", 0.4, 0.7),
        ("hard", "normal", 0.1, 0.35),
    ],
)
def test_the_built_in_sets_are_roughly_balanced(cards, level, least, most):
    tally = Simulation(load("barndomen", cards=cards), [level] * 3, seed=1).run(100)
    assert least <= tally.wins[0] / tally.games <= most


def test_refill_makes_the_game_easier_for_bots_too():
    game = load("barndomen", rules={"refill": True})
    assert Simulation(game, ["normal"] * 3, seed=1).run(40).wins[0] > 30
