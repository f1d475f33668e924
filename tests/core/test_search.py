"""The comparison of options, on made-up games whose best move is known."""

import itertools
import random
from collections import Counter

import pytest

from ludoteca.core.search import Budget, Caution, compare

BOLD = Caution(margin=0, standard_errors=0)


def search(worths, playouts=600, caution=BOLD, noise=0.0, also=(), seconds=float("inf")):
    """Option `n` is worth `worths[n]`. A deal moves all options alike, by much more than they differ."""
    rng, tries = random.Random(1), Counter()

    def play_out(luck, steps):
        tries[steps[0]] += 1
        return worths[steps[0]] + luck + rng.gauss(0, noise)

    options = [(number,) for number in range(len(worths))]
    luck = itertools.cycle([0.3, -0.3]).__next__
    return compare(options, luck, play_out, Budget(playouts, seconds), caution, also), tries


def test_luck_that_all_options_share_hides_no_small_gain():
    options, _ = search([0.5, 0.49, 0.502, 0.45, 0.501], caution=Caution(0, 2))
    assert [option.steps for option in options] == [(2,), (4,), (0,), (1,), (3,)]
    assert options[0].chance - options[2].chance == pytest.approx(0.002)


def test_the_rule_of_thumb_stands_against_a_gain_within_the_margin_or_the_noise():
    assert search([0.5, 0.505], caution=Caution(0.01, 0))[0][0].steps == (0,)
    assert search([0.5, 0.52], caution=Caution(0.01, 0))[0][0].steps == (1,)
    assert search([0.5, 0.52], 40, Caution(0, 4), noise=0.2)[0][0].steps == (0,)


def test_most_playouts_go_to_the_best_options_and_the_budget_is_kept():
    _, tries = search([0.5 - number / 100 for number in range(12)])
    assert 600 <= sum(tries.values()) < 612
    assert tries[0] == tries[1] > 3 * tries[11]


def test_an_option_that_was_asked_about_is_tried_to_the_end():
    _, tries = search([0.5 - number / 100 for number in range(12)], also=(11,))
    assert tries[11] == tries[0]


@pytest.mark.parametrize("budget", [{"playouts": 1}, {"playouts": 10**9, "seconds": 1e-9}])
def test_the_smallest_budget_still_tries_everything_once_and_trusts_none_of_it(budget):
    options, tries = search([0.4, 0.6, 0.5], **budget)
    assert set(tries.values()) == {1} and len(options) == 3 and options[0].steps == (0,)
