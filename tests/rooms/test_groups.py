"""The groups that a host sets, in each kind of room."""

import random

import pytest

from ludoteca.core.errors import BadSetting
from ludoteca.rooms import groups, knockout, latecomers, roster
from ludoteca.rooms.errors import NoSuchMember
from tests.rooms.helpers import counting, deal, finish_round, join, room_of


def grouped(room, *wanted):
    for group, people in enumerate(wanted, 1):
        groups.move(room, people, group)
    return room


def company(tables):
    return [set(room_table.players) - {None} for room_table in tables]


def test_groups_share_a_table_deal_after_deal_and_the_rest_are_mixed():
    room, others = grouped(room_of(11, "own_deals"), [1, 5, 9], [2, 3]), set()
    for seed in range(5):
        first, second, *rest = company(deal(room, seed).tables)
        assert (first, second, set().union(*rest)) == ({1, 5, 9}, {2, 3}, {4, 6, 7, 8, 10, 11})
        others |= set(map(frozenset, rest))
        finish_round(room)
    assert len(others) > 2


def test_a_group_that_is_too_big_for_one_table_is_spread_over_its_own():
    first, second, rest = company(deal(grouped(room_of(5, "same_deal"), [1, 2, 3, 4])).tables)
    assert (len(first), first | second, rest) == (2, {1, 2, 3, 4}, {5})


def test_the_latest_tables_can_be_kept_and_let_go():
    room = room_of(12, "own_deals")
    tables = company(deal(room, 0).tables)
    groups.keep_tables(room)
    finish_round(room)
    assert company(deal(room, 1).tables) == tables
    groups.clear(room)
    finish_round(room)
    assert company(deal(room, 1).tables) != tables


def test_drawn_groups_are_the_tables_to_come():
    room = room_of(7, "same_deal")
    groups.draw(room, random.Random(0))
    drawn = list(map(set, groups.by_group(room, room.members).values()))
    assert (company(deal(room).tables), list(map(len, drawn))) == (drawn, [3, 2, 2])


def test_someone_who_is_let_back_in_or_comes_late_joins_their_group():
    room = grouped(room_of(4, "own_deals"), [1, 2], [3, 4])
    roster.remove(room, 4)
    deal(room)
    roster.let_back_in(room, 4)
    groups.move(room, [join(room)], 2)
    latecomers.seat_everyone(room)
    assert company(room.current.tables) == [{1, 2}, {3, 4, 5}]


def test_a_move_needs_names_and_all_of_them_known():
    room = room_of(2, "own_deals")
    with pytest.raises(BadSetting, match="Tick some names"):
        groups.move(room, [], 1)
    with pytest.raises(NoSuchMember):
        groups.move(room, [1, 3], 1)
    assert room.groups == {}


@pytest.mark.parametrize("seed", range(5))
def test_swiss_pairs_within_groups_and_their_odd_ones_out_meet(seed):
    room = grouped(room_of(11, "swiss"), [1, 2], [3, 4, 5], [6, 7, 8])
    for _ in range(3):
        pairs = company(counting(deal(room, seed)))
        across = [pair for pair in pairs if len(set(map(room.group_of, pair))) > 1]
        assert (pairs[0], len(across), len(pairs), len(room.current.byes)) == ({1, 2}, 1, 5, 1)
        finish_round(room, random.Random(seed))


@pytest.mark.parametrize("seed", range(5))
def test_a_knockout_begins_with_the_hosts_pairs_and_goes_on_by_the_bracket(seed):
    room = grouped(room_of(6, "knockout"), [1, 6], [2, 5])
    round = deal(room, seed)
    assert (company(counting(round)), sorted(round.byes)) == ([{1, 6}, {2, 5}], [3, 4])
    finish_round(room)
    through = set(knockout.still_in(room))
    assert set().union(*company(counting(deal(room, seed)))) == through
