import statistics
from collections import Counter

import pytest

from ludoteca import BadSetting, bot, load
from ludoteca.lab.batches import BATCH_SECONDS, Batches
from ludoteca.lab.simulation import BATCH, Simulation
from ludoteca.lab.tally import Tally


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
@pytest.mark.slow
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


def test_slow_games_are_reported_one_by_one_from_the_start(monkeypatch):
    monkeypatch.setattr("ludoteca.lab.batches.BATCH_SECONDS", 0)
    monkeypatch.setattr("ludoteca.lab.guests.bot", lambda _, game, seed: bot("random", game, seed))
    reported = []
    Simulation(load("barndomen"), ["hard:9", "easy", "easy"], seed=1).run(3, on_progress=reported.append)
    assert reported == [1, 2, 3]


@pytest.mark.parametrize(
    ("games_a_batch", "sizes"), [(0.05, [2] + [1] * 28), (10.5, [2, 10, 10, 8]), (1e9, [2, 20, 8])]
)
def test_batches_are_sized_by_the_time_that_games_take_and_hold_each_game_once(games_a_batch, sizes):
    batches, made = Batches(30, first_size=2, largest=20), []
    for batch in batches:
        made.append(batch)
        batches.took(len(batch), len(batch) * BATCH_SECONDS / games_a_batch)
    assert [len(batch) for batch in made] == sizes
    assert [number for batch in made for number in batch] == list(range(30))


@pytest.mark.parametrize("lengths", [[7], [3, 9], [5, 1, 5, 20], [2, 2, 8, 9, 30]])
def test_the_median_is_found_from_the_counts(lengths):
    assert Tally(games=len(lengths), lengths=Counter(lengths)).median_turns() == statistics.median(lengths)


@pytest.mark.parametrize(
    ("bots", "complaint"), [(["normal"], "takes 3 bots, not 1"), (["easy", "easy", "norml"], "Did you mean")]
)
def test_bad_bots_are_refused_before_any_game(bots, complaint):
    with pytest.raises(BadSetting, match=complaint):
        Simulation(load("barndomen"), bots, seed=1)
