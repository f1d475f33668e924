"""Swiss and knock-out pairing, drawn games and standings."""

import math
import random
from collections import Counter

import pytest

from ludoteca.rooms import host_controls, knockout, latecomers, roster, swiss
from ludoteca.rooms.outcomes import record, void_outcome
from ludoteca.rooms.room import MOST_SWISS_ROUNDS, RoomTable, Round
from ludoteca.rooms.rounds import all_rounds_played
from ludoteca.rooms.standings import standings
from tests.rooms.helpers import counting, deal, finish, finish_round, join, room_of

SIZES = range(2, 41)
DRAW = (0.5, 0.5)


def pairs_in(round):
    return [frozenset(room_table.players) for room_table in counting(round)]


def seated_in(round):
    return sorted(player for room_table in round.tables for player in room_table.players if player)


def every_pairing(players):
    if not players:
        yield []
    for rival in players[1:]:
        for rest in every_pairing([player for player in players[1:] if player != rival]):
            yield [frozenset((players[0], rival)), *rest]


@pytest.mark.parametrize("people", SIZES)
def test_a_swiss_tournament_seats_everyone_shares_out_byes_and_repeats_no_meeting_needlessly(people):
    luck, everyone = random.Random(people), list(range(1, people + 1))
    draws = ("half", "bambini", "replay")[people % 3]
    room = room_of(people, "swiss", swiss_rounds=MOST_SWISS_ROUNDS, draws=draws)
    met, byes = set(), Counter(dict.fromkeys(everyone, 0))
    for played in range(MOST_SWISS_ROUNDS):
        assert not all_rounds_played(room)
        round = deal(room, luck.random())
        pairs = pairs_in(round)
        assert seated_in(round) == everyone
        assert sorted([*round.byes, *(player for pair in pairs for player in pair)]) == everyone
        assert len(round.byes) == people % 2
        repeats = len(met.intersection(pairs))
        # Dirac's theorem: after r rounds, any 2r + 2 players can be paired afresh.
        assert repeats == 0 or len(pairs) <= played
        if repeats and people <= 10:
            paired = [player for player in everyone if player not in round.byes]
            assert repeats == min(len(met.intersection(other)) for other in every_pairing(paired))
        met.update(pairs)
        byes.update(round.byes)
        assert max(byes.values()) - min(byes.values()) <= 1
        finish_round(room, luck)
        points = [row.points for row in standings(room)]
        assert points == sorted(points, reverse=True)
        assert sum(points) == (played + 1) * math.ceil(people / 2)
    assert all_rounds_played(room)


def test_swiss_winners_meet_winners():
    room = room_of(16, "swiss")
    deal(room)
    finish_round(room)
    points = {row.member: row.points for row in standings(room)}
    assert all(len({points[player] for player in pair}) == 1 for pair in pairs_in(deal(room)))


def test_the_top_pair_gives_way_if_the_last_two_have_met():
    assert swiss.pair([1, 2, 3, 4], {frozenset((3, 4))}, {}) == (((1, 3), (2, 4)), None)


def test_the_bye_goes_to_the_lowest_who_has_had_none():
    assert swiss.pair([1, 2, 3, 4, 5], set(), {5: 1}) == (((1, 2), (3, 5)), 4)


def test_a_bye_is_a_point_and_a_friendly_game_that_nobody_waits_for():
    room = room_of(3, "swiss")
    round = deal(room)
    friendly = round.table_of(round.byes[0])
    finish_round(room)
    assert (friendly.friendly, friendly.players, round.is_complete) == (True, [*round.byes, None], True)
    finish(room, friendly)
    assert [(row.points, row.games) for row in standings(room) if row.byes] == [(1, [])]


@pytest.mark.parametrize("people", SIZES)
def test_a_knockout_has_all_its_byes_first_and_leaves_one_unbeaten_winner(people):
    luck, everyone = random.Random(people), list(range(1, people + 1))
    room = room_of(people, "knockout", draws=("bambini", "replay")[people % 2])
    stages, beaten = math.ceil(math.log2(people)), []
    for stage in range(stages):
        assert not all_rounds_played(room)
        round = deal(room, luck.random())
        assert seated_in(round) == everyone
        assert len(round.byes) == (0 if stage else 2**stages - people)
        assert not any(pair.intersection(beaten) for pair in pairs_in(round))
        finish_round(room, luck)
        beaten += [room_table.players[room_table.points.index(0)] for room_table in counting(round)]
    assert all_rounds_played(room)
    table = standings(room)
    assert sorted([table[0].member, *beaten]) == everyone
    assert table[1].member == beaten[-1]
    assert [row.place for row in table[:5]] == [1, 2, 3, 3, 5][:people]


@pytest.mark.parametrize("format", ["swiss", "knockout"])
@pytest.mark.parametrize("seed", range(10))
def test_a_tournament_comes_to_its_end_however_people_come_and_go(format, seed):
    luck = random.Random(seed)
    room = room_of(luck.randint(8, 30), format)
    while not all_rounds_played(room):
        round = deal(room, luck.random())
        assert seated_in(round) == [member.number for member in room.people]
        for member in luck.sample(room.people, 2):
            roster.remove(room, member.number)
        join(room, 2)
        latecomers.seat_everyone(room)
        assert not latecomers.waiting(room)
        finish_round(room, luck)
    assert len(room.rounds) <= 5
    assert all(room.is_in(row.member) or row.games for row in standings(room))


def test_the_opponent_of_someone_who_has_left_a_knockout_goes_on():
    room = room_of(4, "knockout")
    first, second = deal(room).tables
    roster.remove(room, first.players[0])
    finish_round(room)
    assert knockout.still_in(room) == [first.players[1], second.players[0]]


@pytest.mark.parametrize(
    ("rule", "bambini", "points", "settled_by"),
    [("half", (10, 30), [0.5, 0.5], ""), ("bambini", (10, 30), [0, 1], "tie_break")],
)
def test_a_drawn_game_is_settled_by_the_rooms_rule(rule, bambini, points, settled_by):
    room = room_of(2, "swiss", draws=rule)
    (game,) = deal(room).tables
    finish(room, game, DRAW, bambini)
    assert (game.points, game.settled_by, room.current.is_complete) == (points, settled_by, True)


def test_with_equal_bambini_a_lot_can_fall_on_either_player():
    results = set()
    for seed in range(10):
        room = room_of(2, "knockout")
        (game,) = deal(room).tables
        finish(room, game, DRAW, (20, 20), seed)
        results.add((*game.points, game.settled_by))
    assert results == {(1, 0, "lot"), (0, 1, "lot")}


def test_a_drawn_game_is_played_again_only_once_and_counts_once():
    room = room_of(2, "swiss", draws="replay")
    round = deal(room)
    finish(room, round.tables[0], DRAW, (90, 10))
    first, again = round.tables
    assert (again.players, again.number, round.is_complete) == (first.players, first.number, False)
    assert again.seed != first.seed
    finish(room, again, DRAW, (10, 30))
    assert (len(round.tables), round.is_complete) == (2, True)
    assert [(row.member, row.points) for row in standings(room)] == [
        (again.players[1], 1),
        (again.players[0], 0),
    ]


def test_a_game_that_is_drawn_because_the_host_stopped_it_is_not_played_again():
    room = room_of(2, "knockout", draws="replay")
    round = deal(room)
    host_controls.stop_round(room, 1)
    finish(room, round.tables[0], DRAW)
    assert [room_table.settled_by for room_table in round.tables] == ["lot"]


def test_a_result_is_noted_once():
    room = room_of(2, "swiss")
    (game,) = deal(room).tables
    finish(room, game, (1, 0))
    finish(room, game, (0, 1))
    assert game.points == [1, 0]


def after(people, *rounds):
    """The standings after rounds of (winner, loser, the winner's lead in Bambini). No lead is a draw."""
    room = room_of(people, "swiss")
    for games in rounds:
        room.rounds.append(Round([RoomTable("", 0, 0, [first, second]) for first, second, _lead in games]))
        for room_table, (_first, _second, lead) in zip(room.current.tables, games, strict=True):
            finish(room, room_table, (1, 0) if lead else DRAW, (lead, 0))
    return standings(room)


def test_equal_points_are_ranked_by_the_opponents_points_before_bambini():
    table = after(6, [(1, 2, 10), (3, 4, 90), (5, 6, 10)], [(1, 5, 10), (3, 6, 90), (2, 4, 10)])
    assert [(row.member, row.points, row.opponents_points) for row in table[:2]] == [(1, 2, 2), (3, 2, 0)]


def test_next_come_the_points_of_those_one_has_beaten():
    table = after(4, [(1, 2, 10), (3, 4, 90)], [(1, 3, 10), (2, 4, 10)], [(4, 1, 10), (2, 3, 10)])
    assert [(row.member, row.points, row.opponents_points, row.beaten_points) for row in table] == [
        (1, 2, 4, 3),
        (2, 2, 4, 2),
        (4, 1, 5, 2),
        (3, 1, 5, 1),
    ]


def test_last_comes_the_lead_in_bambini_and_those_who_are_level_in_all_share_a_place():
    table = after(6, [(1, 2, 10), (3, 4, 50), (5, 6, 0)])
    assert [(row.place, row.member) for row in table] == [(1, 3), (2, 1), (3, 5), (3, 6), (5, 2), (6, 4)]


@pytest.mark.parametrize("format", ["swiss", "knockout"])
def test_removing_the_winner_afterwards_changes_no_place(format):
    room = room_of(4, format)
    while not all_rounds_played(room):
        deal(room)
        finish_round(room)
    before = [(row.member, row.place, row.points) for row in standings(room)]
    roster.remove(room, before[0][0])
    assert [(row.member, row.place, row.points) for row in standings(room)] == before


def test_a_winner_who_leaves_between_rounds_gives_the_next_opponent_a_bye_and_revives_no_loser():
    room = room_of(8, "knockout")
    first, second, *_others = deal(room).tables
    finish_round(room)
    roster.remove(room, first.players[0])
    round = deal(room)
    assert (round.byes, round.table_of(first.players[1]).friendly) == ([second.players[0]], True)
    finish_round(room)
    (final,) = counting(deal(room))
    assert second.players[0] in final.players


def test_the_only_finalist_who_is_left_wins():
    room = room_of(4, "knockout")
    first, second = deal(room).tables
    finish_round(room)
    roster.remove(room, first.players[0])
    assert all_rounds_played(room)
    assert [(row.place, row.member) for row in standings(room)[:2]] == [
        (1, second.players[0]),
        (2, first.players[0]),
    ]


def test_a_bye_ranks_below_a_win_by_surrender_with_fewer_bambini():
    room = room_of(3, "swiss")
    (game,) = counting(deal(room))
    finish(room, game, bambini=(110, 200))
    assert standings(room)[0].member == game.players[0]


@pytest.mark.parametrize("format", ["swiss", "knockout"])
def test_a_game_whose_table_is_gone_is_dealt_again_or_else_is_worth_nothing(format):
    room = room_of(2, format)
    round = deal(room)
    record(room, round, round.tables[0], void_outcome(room.settings), random.Random(0))
    (again,) = counting(round)
    assert (again.outcome, again.players) == (None, round.tables[0].players)
    host_controls.end(room)
    record(room, round, again, void_outcome(room.settings), random.Random(0))
    assert [(row.place, row.points, row.games) for row in standings(room)] == [(1, 0, [])] * 2
