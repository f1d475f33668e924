import itertools

import pytest

import ludoteca
from ludoteca.games.oratorio.decks import READY_DECKS
from tests.games.oratorio.positions import position


def choice(duel):
    return duel.state.notation(
        ludoteca.bot("normal", duel.game, 0).choose(duel.state.view(duel.state.to_move))
    )


def test_normal_takes_a_ko_with_the_weakest_attacker_that_will_do():
    assert choice(position("boss helper", "leader:70 leader:20")) == "attack 2 2"


def test_normal_goes_for_the_ko_that_closes_the_club():
    assert choice(position("leader", "helper:10 boss:40", bambini=(250, 40))) == "attack 1 2"


def test_normal_stocks_what_its_attackers_need():
    assert choice(position("runner", hand="ristoro sportivo creativo", phase="bambini")) == "stock sportivo"


def test_normal_pays_with_what_its_other_attackers_can_spare():
    assert choice(position("cook runner ristoro sportivo creativo").play("attack 1 gate")) == "pay creativo"


def test_normal_saves_a_boss_and_keeps_its_reazione_against_a_scratch():
    assert choice(position("helper", "boss:20", their_hand="rain").play("attack 1 1")) == "react rain"
    assert choice(position("helper", "boss", their_hand="moan").play("attack 1 1")) == "pass"


def test_normal_keeps_a_gioco_that_would_do_nothing():
    assert choice(position("match")) == "next"


def scores(decks, levels, games):
    """The first seat's share of the points, and the first player's."""
    game, seat_one, first = ludoteca.load("oratorio", decks=decks), 0, 0
    for seed in range(games):
        state = game.new(seed)
        bots = [ludoteca.bot(level, game, 2 * seed + seat) for seat, level in enumerate(levels)]
        while state.to_move is not None:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
        seat_one, first = seat_one + state.scores()[0], first + state.scores()[state.first_player]
    return seat_one / games, first / games


@pytest.mark.many_playouts
@pytest.mark.parametrize("deck", READY_DECKS)
def test_normal_beats_random_nine_times_in_ten_with_the_same_deck(deck):
    assert scores((deck, deck), ("normal", "random"), 50)[0] >= 0.9


@pytest.mark.many_playouts
def test_the_ready_decks_are_roughly_level_and_so_are_the_first_and_second_player():
    results = {
        pair: scores(pair, ("normal", "normal"), 40) for pair in itertools.permutations(READY_DECKS, 2)
    }
    for deck in READY_DECKS:
        won = [won if pair[0] == deck else 1 - won for pair, (won, _) in results.items() if deck in pair]
        assert 0.35 <= sum(won) / len(won) <= 0.65, deck
    assert 0.4 <= sum(first for _, first in results.values()) / len(results) <= 0.6
