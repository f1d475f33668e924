import statistics
from collections import Counter

import pytest

from ludoteca import BadSetting, load
from ludoteca.lab.simulation import BATCH, Simulation
from ludoteca.lab.tally import Tally


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
def test_the_number_of_processes_never_changes_the_result(name):
    game = load(name)
    simulation = Simulation(game, ["random"] * game.seats, seed=3)
    assert simulation.run(BATCH + 7, jobs=1) == simulation.run(BATCH + 7, jobs=2)


def test_a_game_depends_on_the_seed_and_its_number_alone():
    one, other = (Simulation(load("barndomen"), ["random"] * 3, seed) for seed in (1, 2))
    halves = one.play(range(5, 10))
    halves.add(one.play(range(5)))
    assert halves == one.run(10) != other.run(10)
    assert one.play(range(1, 11)) != other.play(range(10))


def test_a_duel_is_won_by_one_seat_or_drawn():
    tally = Simulation(load("oratorio"), ["normal", "random"], seed=1).run(12)
    assert tally.wins[0] + tally.wins[1] + tally.draws == tally.endings.total() == 12
    assert tally.wins[0] > tally.wins[1]
    assert 0 < tally.first_player_wins < 12


def test_progress_is_reported_up_to_the_last_game():
    reported = []
    Simulation(load("barndomen"), ["random"] * 3, seed=1).run(BATCH + 1, on_progress=reported.append)
    assert reported == [BATCH, BATCH + 1]


@pytest.mark.parametrize("lengths", [[7], [3, 9], [5, 1, 5, 20], [2, 2, 8, 9, 30]])
def test_the_median_is_found_from_the_counts(lengths):
    assert Tally(games=len(lengths), lengths=Counter(lengths)).median_turns() == statistics.median(lengths)


@pytest.mark.parametrize(
    ("bots", "complaint"), [(["normal"], "takes 3 bots, not 1"), (["easy", "easy", "norml"], "Did you mean")]
)
def test_bad_bots_are_refused_before_any_game(bots, complaint):
    with pytest.raises(BadSetting, match=complaint):
        Simulation(load("barndomen"), bots, seed=1)
