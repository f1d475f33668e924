import random

import pytest

from ludoteca.lab.rates import gain_of, rate_of


def test_wilsons_interval_has_the_textbook_values():
    half, none = rate_of(50, 100), rate_of(0, 10)
    assert (half.rate, half.low, half.high) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert (none.rate, none.low, none.high) == pytest.approx((0, 0, 0.2775), abs=1e-4)


def test_a_few_lucky_games_prove_nothing():
    gain = gain_of([0, 0], [1, 1])
    assert gain.low < 0 < gain.points == 1


@pytest.mark.parametrize(("games", "changed"), [(30, 0.5), (300, 0.05), (300, 0.4)])
def test_the_best_of_three_useless_swaps_seldom_looks_like_a_gain(games, changed):
    rng, runs, fooled = random.Random(games), 400, 0
    for _ in range(runs):
        before = [rng.randrange(2) for _ in range(games)]
        afters = [[1 - score if rng.random() < changed else score for score in before] for _ in range(3)]
        fooled += any(gain_of(before, after, 3).low > 0 for after in afters)
    assert fooled / runs < 0.04


def test_pairing_narrows_the_interval_and_more_comparisons_widen_it():
    before, after = [0, 1] * 100, [1] * 20 + [0, 1] * 90
    paired, corrected, unpaired = (
        gain_of(before, after),
        gain_of(before, after, 3),
        gain_of(before, after[::-1]),
    )
    assert unpaired.low < 0 < corrected.low < paired.low < paired.points == unpaired.points == 0.05
