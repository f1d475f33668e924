"""`hard` remembers, reads its partners' moves, and does not count on their seeing its hand."""

import statistics
from collections import Counter

import pytest

import ludoteca
from benchmarks.partners import make_move
from benchmarks.simple_partners import PARTNERS
from ludoteca.core.rng import seeded
from ludoteca.games.barndomen.bots.partners import Partner
from ludoteca.games.barndomen.bots.search import Playouts, finish_round
from ludoteca.games.barndomen.engine.sampling import sample
from ludoteca.games.barndomen.hard_bot import judge
from tests.games.barndomen.positions import ONLY_CIA_LEFT, position


def weighed(game, playouts=200):
    """Each whole move in notation with its chance, the choice first."""
    view = game.state.view(game.state.to_move)
    options = ludoteca.weigh(game.game, view, playouts=playouts, seed=1)
    return {", ".join(map(view.notation, option.steps)): option.chance for option in options}


def last_round(hands, shown):
    """Two Kunskap win the game, and less loses it."""
    return position(hands, "flykt", shown=shown, last_threats=True, under=ONLY_CIA_LEFT)


def test_the_last_player_pays_what_wins_the_game():
    chances = weighed(last_round("h1 | h1 | t1 k1 k1", "h1 h1 t1").play("done, done"))
    assert chances == {"hide k1, hide k1, done": 1.0, "done": 0.0}


def test_it_remembers_a_shown_card_that_went_back_to_hand():
    def chance_of_passing(shown_before):
        pile = "h2 h2 h2 t3 t3 t3 h3 h3 h3"
        game = position("t1 | h1 | k2 t2", "skalv flykt", last_threats=True, under=ONLY_CIA_LEFT, pile=pile)
        game.play(f"show t1, show h1, show {shown_before}, done, done, done, show t1, show h1, show h2")
        return weighed(game)["done"]

    assert chance_of_passing("k2") == 1.0 and chance_of_passing("t2") < 0.6


@pytest.mark.parametrize("kind", ["generous", "thrifty"])
def test_it_learns_from_earlier_rounds_whether_a_partner_pays_or_leaves_it_to_others(kind):
    game, rng, guesses = ludoteca.load("barndomen", cards="gentle"), seeded(1), []
    for seed in range(6):
        state, partner = game.new(seed), PARTNERS[kind](seed)
        while state.turn < 13 and not state.ending:
            make_move(state, partner)
        read = Partner(state.view(2), 0, rng)
        guesses += [read.likely_style(rng).others_open for _ in range(20)]
    assert (statistics.median(guesses) > 1) == (kind == "generous")


def test_partners_in_a_playout_do_not_see_the_searchers_hand():
    def partners_moves(own_hand):
        game = last_round(f"k1 h1 | h1 t1 | {own_hand}", "h1 h1 t2")
        finish_round(game.state, 1)
        return [event for event in game.events() if event["kind"] == "committed"]

    with_help, without = partners_moves("t2 k1"), partners_moves("t2 t3")
    assert with_help[:2] == without[:2] and with_help[2] != without[2]


def test_a_hidden_card_is_mostly_taken_to_be_one_that_made_sense_but_may_be_any():
    game = position("t2 h2 | t1 | t2 h1", "torka", shown="t2 t1 t2").play("hide h2, done, done")
    view = game.state.view(2)
    playouts = Playouts(view, judge(), seeded(1))

    def values(deals):
        return Counter(game.game.cards.resources[dealt.players[0].hidden[0]].value for dealt in deals)

    read, blind = (
        values(playouts.deal().state for _ in range(150)),
        values(sample(view, seeded(n)) for n in range(150)),
    )
    assert read[2] > blind[2] + 15 and set(read) == {1, 2, 3}


def test_it_finishes_the_move_that_it_planned_and_thinks_again_in_any_other_position():
    game = last_round("h1 | h1 | t1 k1 k1", "h1 h1 t1").play("done, done")
    player = ludoteca.bot("hard:20", game.game, 1)
    assert game.state.notation(player.choose(game.state.view(2))) == "hide k1"
    other = last_round("h1 | h1 | k2", "h1 h1 k2").play("done, done")
    assert other.state.notation(player.choose(other.state.view(2))) == "open"
    while game.state.to_move is not None:
        game.state.play(player.choose(game.state.view(2)))
    assert game.state.ending == "safe"


def test_it_goes_on_from_cards_that_are_already_committed():
    game = last_round("h1 | h1 | t1 k1 k1", "h1 h1 t1").play("done, done, open, hide k1")
    assert next(iter(weighed(game))) == "hide k1, done"


def test_a_review_compares_a_shown_card_with_every_other_though_the_bot_keeps_to_line_1():
    game = position()
    view = game.state.view(0)
    judged = ludoteca.weigh(game.game, view, playouts=20, seed=1, also=[game.state.parse("show h3")])
    assert list(weighed(game, 20)) == ["show h3"] and len(judged) == 3
