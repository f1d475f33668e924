import itertools
from collections import Counter

from ludoteca.core.rng import Rng, seeded


def test_the_generator_is_xoshiro128_plus_plus():
    """The first outputs from the state 1, 2, 3, 4, as its reference implementation gives them."""
    luck = Rng(1, 2, 3, 4)
    outputs = [641, 1573767, 3222811527, 3517856514, 836907274, 4247214768]
    assert [luck.below(2**31) for _ in outputs] == [output >> 1 for output in outputs]


def test_the_die_is_fair():
    luck = seeded(1)
    rolls = Counter(luck.die() for _ in range(12_000))
    assert sorted(rolls) == [1, 2, 3, 4, 5, 6] and all(1_850 < count < 2_150 for count in rolls.values())


def test_every_order_is_as_likely_in_a_shuffle():
    luck, orders = seeded(2), Counter()
    for _ in range(12_000):
        luck.shuffle(cards := [0, 1, 2])
        orders[tuple(cards)] += 1
    assert set(orders) == set(itertools.permutations(range(3)))
    assert all(1_850 < count < 2_150 for count in orders.values())


def test_a_bot_and_a_game_with_one_seed_share_no_luck():
    assert seeded(7, "game").words() != seeded(7, "bot").words()
