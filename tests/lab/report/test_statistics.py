import math
import random
from statistics import fmean

import pytest

from ludoteca.lab.rates import Estimate, difference_of, games_for_margin, mean_of, median_of, rate_of
from ludoteca.lab.report.comparison import changes_between
from ludoteca.lab.report.figures import Figure, Unit, evenly_weighed
from ludoteca.lab.report.findings import Check, Limit, findings_of


def rate(values, subject=""):
    return Figure("wins", "Wins", Unit.PERCENT, values, subject)


def coins(rng, chance, games):
    return [rng.random() < chance for _ in range(games)]


@pytest.mark.parametrize(("up", "down"), [(0.03, 0.0), (0.05, 0.02), (0.2, 0.17)])
def test_a_card_at_the_limit_is_seldom_called_dead_however_often_it_is_looked_at(up, down):
    rng, looks, runs, fooled = random.Random(1), (30, 100, 300, 600), 500, 0
    for _ in range(runs):
        gains = rng.choices((1, -1, 0), (up, down, 1 - up - down), k=looks[-1])
        fooled += any(mean_of(gains[:games], len(looks)).high < up - down for games in looks)
    assert fooled / runs < 0.04


def test_pairs_that_all_end_alike_leave_as_much_doubt_as_no_wins_do():
    assert mean_of([0] * 1000, 500).high == pytest.approx(rate_of(0, 1000, 500).high, rel=0.02)


def test_the_games_for_a_margin_give_that_margin():
    games = games_for_margin(0.05, 1.0, comparisons=100)
    assert mean_of([1, -1] * round(games / 2), 100).high == pytest.approx(0.05, rel=0.01)


def test_the_interval_of_a_median_covers_the_true_one():
    rng = random.Random(2)
    medians = [median_of([rng.random() for _ in range(101)]) for _ in range(400)]
    assert fmean(one.low <= 0.5 <= one.high for one in medians) > 0.93
    assert fmean(one.high - one.low for one in medians) < 0.25


def test_unrelated_margins_add_as_squares():
    change = difference_of(Estimate(10, 7, 13, 50), Estimate(20, 16, 24, 60))
    assert change == Estimate(10, 5, 15, 50)


def test_hosts_weigh_the_same_however_many_games_each_has():
    few, many = (Figure("adds", "", Unit.POINTS, values) for values in ([1, 0] * 200, [1, 0, 0, -1] * 900))
    pooled = mean_of(evenly_weighed([few, many])[0], step=0)
    margins = [mean_of(figure.values, step=0) for figure in (few, many)]
    assert pooled.value == pytest.approx(0.25)
    assert pooled.high - 0.25 == pytest.approx(math.hypot(*(one.high - one.value for one in margins)) / 2)


def test_what_passes_alone_does_not_pass_among_a_hundred():
    limit = Limit("strong", True, 55, "")
    lucky = Check(rate([1] * 250 + [0] * 150), limit, "lucky", "", "")
    plain = [Check(rate([1, 0] * 200), limit, str(number), "", "") for number in range(99)]
    assert [finding.subject for finding in findings_of([lucky])] == ["lucky"]
    assert findings_of([lucky, *plain]) == []


@pytest.mark.parametrize("is_paired", [True, False])
def test_among_a_hundred_figures_only_the_one_that_changed_is_found(is_paired):
    rng = random.Random(3)
    before = [rate(coins(rng, 0.5, 400), str(number)) for number in range(100)]
    after = [rate(coins(rng, 0.75 if number == 7 else 0.5, 400), str(number)) for number in range(100)]
    changes = changes_between(before, after, is_paired)
    assert [change.after.subject for change in changes if change.is_found] == ["7"]
    assert sum(not change.estimate.low < 0 < change.estimate.high for change in changes) > 1


def test_a_sure_change_under_the_least_effect_is_no_finding():
    (change,) = changes_between([rate([0] * 20_000)], [rate([1] * 100 + [0] * 19_900)], is_paired=True)
    assert change.estimate.low > 0
    assert not change.is_found


def test_a_paired_change_in_a_figure_with_gaps_is_the_difference_of_its_two_values():
    (change,) = changes_between([rate([1, None, 0, 0] * 50)], [rate([1, 1, None, None] * 50)], is_paired=True)
    assert change.estimate.value == pytest.approx(100 - 100 / 3)
