"""Who sits where when a round of Barndomen starts, and what is compared afterwards."""

import random

import pytest

from ludoteca.games.barndomen.ui.room import compare, hardest
from ludoteca.rooms import host_controls, outcomes, roster, rounds
from ludoteca.rooms.errors import NotNow
from ludoteca.rooms.room import MOST_DEALS, Outcome
from tests.rooms.helpers import deal, finish_round, room_of


def test_any_class_sits_at_as_few_tables_as_hold_it_and_nobody_is_alone_with_two_bots():
    for people in range(2, 41):
        tables = deal(room_of(people, "same_deal"), seed=people).tables
        seated = [player for room_table in tables for player in room_table.players if player]
        assert sorted(seated) == list(range(1, people + 1))
        assert [room_table.number for room_table in tables] == list(range(1, -(-people // 3) + 1))
        assert all(
            len(room_table.players) == 3 and room_table.players.count(None) <= 1 for room_table in tables
        )


def test_one_person_plays_with_two_bots():
    assert [room_table.players for room_table in deal(room_of(1, "own_deals")).tables] == [[1, None, None]]


@pytest.mark.parametrize(("format", "seeds_in_a_deal"), [("same_deal", 1), ("own_deals", 4)])
def test_tables_share_a_seed_only_within_one_shared_deal(format, seeds_in_a_deal):
    room = room_of(12, format)
    first = {room_table.seed for room_table in deal(room).tables}
    finish_round(room)
    second = {room_table.seed for room_table in deal(room).tables}
    assert len(first) == len(second) == seeds_in_a_deal
    assert not first & second


def test_a_double_click_starts_one_round():
    room = room_of(6, "same_deal")
    deal(room)
    finish_round(room)
    rounds.start_round(room, 1, random.Random(0))
    assert len(room.rounds) == 1


def test_a_new_round_lifts_a_pause():
    room = room_of(3, "same_deal")
    deal(room)
    host_controls.set_paused(room, True)
    finish_round(room)
    deal(room)
    assert not room.paused


def test_no_round_starts_while_a_table_plays():
    room = room_of(6, "same_deal")
    deal(room)
    with pytest.raises(NotNow, match="still playing"):
        deal(room)


@pytest.mark.parametrize(
    ("people", "format", "reason"), [(0, "same_deal", "Nobody has joined"), (1, "swiss", "at least two")]
)
def test_a_round_needs_people(people, format, reason):
    with pytest.raises(NotNow, match=reason):
        deal(room_of(people, format))


def test_no_round_starts_after_the_last_or_in_a_room_that_has_ended():
    room = room_of(1, "same_deal")
    for _ in range(MOST_DEALS):
        deal(room)
        finish_round(room)
    with pytest.raises(NotNow, match="last round"):
        deal(room)
    host_controls.end(room)
    with pytest.raises(NotNow, match="has ended"):
        deal(room)


def test_someone_who_was_removed_is_not_dealt_in():
    room = room_of(4, "same_deal")
    roster.remove(room, 2)
    assert [sorted(room_table.players) for room_table in deal(room).tables] == [[1, 3, 4]]


def met(room, table, **fates):
    encounters = [{"threat": threat, "fate": fate} for threat, each in fates.items() for fate in each.split()]
    outcome = Outcome("time", [0, 0, 0], facts={"encounters": encounters})
    outcomes.record(room, room.current, room.current.tables[table - 1], outcome, random.Random(0))


def test_threats_are_compared_in_their_order_once_the_last_table_has_finished():
    room = room_of(9, "same_deal")
    round = deal(room)
    met(room, 1, war="eliminated", hunger="missed eliminated", flood="unfinished")
    met(room, 2, war="missed", hunger="missed")
    assert compare(round) == []
    met(room, 3, war="eliminated")
    stories = compare(round)
    assert [(story.threat, *map(story.at_table, (1, 2, 3))) for story in stories] == [
        ("war", "eliminated", "missed", "eliminated"),
        ("hunger", "both", "missed", "unmet"),
        ("flood", "unfinished", "unmet", "unmet"),
    ]
    assert [story.threat for story in hardest(stories)] == ["hunger"]
