"""A ladder's pairing and ranking, with results that need no game."""

import random
import statistics

import pytest
from openskill.models import PlackettLuce

from ludoteca.pages.rooms.room_view import RoomView
from ludoteca.play.seats import hashed
from ludoteca.rooms import groups, host_controls, ladder, ladder_results, roster
from ludoteca.rooms.errors import NoSuchMember, NotNow
from ludoteca.rooms.overview import Overview
from ludoteca.rooms.room import CONNECTED_SECONDS, Outcome, Tally
from ludoteca.rooms.table_settings import first_config
from tests.rooms.helpers import deal, join, room_of, token_of

LUCK = random.Random(0)
EVERY_SEAT = range(3)


def ask(room, *numbers, with_bots=False):
    for number in numbers:
        ladder.ask_for_game(room, hashed(token_of(number)), LUCK, with_bots=with_bots)


def playing(room):
    return [set(room_table.players) for room_table in room.current.running]


def end(room, *winners, ending="closed", played=EVERY_SEAT):
    """The latest game. Without winners it is drawn."""
    room_table = room.current.running[-1]
    scores = [float(player in winners) if winners else 0.5 for player in room_table.players]
    ladder_results.record(room, room_table, Outcome(ending, scores, tie_breaks=[0, 0]), played)
    return room_table


def beat(room, winner, loser):
    ask(room, winner, loser)
    return end(room, winner)


def seen_by(room, number):
    return RoomView(Overview(room, {}), hashed(token_of(number)), "en", {}).ladder


def ranking(room):
    return [(row.place, row.person.number, row.points) for row in seen_by(room, 1).ranking]


def test_whoever_asks_meets_the_one_who_waits_and_asking_twice_is_asking_once():
    room = room_of(5, "ladder")
    ask(room, 1, 1)
    assert (ladder.waiting(room), playing(room)) == ([1], [])
    ask(room, 2, 2, 1, 3)
    ask(room, 1, with_bots=True)
    assert (ladder.waiting(room), playing(room)) == ([3], [{1, 2}])


def test_either_may_sit_first():
    room = room_of(2, "ladder")
    assert {beat(room, 1, 2).players[0] for _ in range(20)} == {1, 2}


def test_someone_whose_page_is_closed_is_passed_over_until_they_are_back():
    room = room_of(2, "ladder")
    ask(room, 1)
    room.members[1].seen_at -= CONNECTED_SECONDS
    ask(room, 2)
    assert (ladder.waiting(room), playing(room)) == ([2], [])
    room.members[1].seen_at += CONNECTED_SECONDS
    ladder.pair(room, LUCK)
    assert playing(room) == [{1, 2}]


@pytest.mark.parametrize("how", ["walks off", "withdraws", "is removed", "deletes their data"])
def test_nobody_meets_someone_who_no_longer_waits(how):
    room = room_of(2, "ladder")
    ask(room, 1)
    match how:
        case "walks off":
            room.ladder.requests[1] -= ladder.REQUEST_MINUTES * 60
        case "withdraws":
            ladder.withdraw(room, hashed(token_of(1)))
        case "is removed":
            roster.remove(room, 1)
            roster.let_back_in(room, 1)
        case _:
            roster.forget(room, hashed(token_of(1)))
    ask(room, 2)
    assert (ladder.waiting(room), playing(room)) == ([2], [])


def test_asking_again_keeps_a_request_from_lapsing():
    room = room_of(1, "ladder")
    for _ in range(2):
        ask(room, 1)
        room.ladder.requests[1] -= ladder.REQUEST_MINUTES * 60 - 60
    assert ladder.waiting(room) == [1]


def test_members_meet_only_within_their_group():
    room = room_of(4, "ladder")
    groups.move(room, [1, 3], 1)
    ask(room, 1, 2, 3)
    assert (ladder.waiting(room), playing(room)) == ([2], [{1, 3}])


def test_only_a_member_of_an_open_ladder_can_ask_and_its_host_starts_no_round():
    room = room_of(2, "ladder")
    roster.remove(room, 2)
    for number in (2, 3):
        with pytest.raises(NoSuchMember):
            ask(room, number)
    with pytest.raises(NotNow, match="no rounds"):
        deal(room)
    with pytest.raises(NotNow, match="only in a club"):
        ask(room_of(1, "swiss"), 1)
    host_controls.set_paused(room, True)
    with pytest.raises(NotNow, match="paused"):
        ask(room, 1)
    host_controls.end(room)
    with pytest.raises(NotNow, match="ended"):
        ask(room, 1)


def test_the_rating_is_the_librarys_and_a_game_is_counted_once():
    room, model = room_of(3, "ladder"), PlackettLuce()
    room_table = beat(room, 2, 1)
    ladder_results.record(room, room_table, room_table.outcome, EVERY_SEAT)
    (winner,), _ = model.rate([[model.rating()], [model.rating()]])
    assert room.ladder.ratings[2].mu == winner.mu
    assert ranking(room) == [(1, 2, 534), (2, 1, 482)]
    assert room.ladder.tallies == {1: Tally(losses=1), 2: Tally(wins=1)}


def test_a_draw_between_equals_shares_the_place():
    room = room_of(2, "ladder")
    ask(room, 1, 2)
    end(room)
    assert [place for place, _number, _points in ranking(room)] == [1, 1]


def test_a_game_does_not_count_against_a_bot_or_a_removed_player_or_when_it_is_stopped():
    room = room_of(3, "ladder")
    ask(room, 1, with_bots=True)
    assert playing(room) == [{1, None}]
    end(room, 1)
    ask(room, 1, 2)
    end(room, 1, ending="time")
    ask(room, 1, 3)
    roster.remove(room, 3)
    end(room, 1)
    assert (room.ladder.ratings, room.ladder.tallies, playing(room)) == ({}, {}, [])


def test_a_summer_of_games_finds_the_strongest_and_leaves_the_room_small():
    room, luck = room_of(20, "ladder"), random.Random(1)
    for _ in range(1_000):
        pair = luck.sample(range(1, 21), 2)
        winner, loser = sorted(pair, key=lambda number: number + luck.gauss(0, 3), reverse=True)
        before = room.ladder.ratings.get(winner)
        assert beat(room, winner, loser).number == 1
        assert before is None or room.ladder.ratings[winner].points >= before.points
    order = [number for _place, number, _points in ranking(room)]
    assert statistics.correlation(order, range(20, 0, -1)) > 0.9
    assert len(room.current.tables) == ladder_results.FINISHED_KEPT
    assert sum(tally.games for tally in room.ladder.tallies.values()) == 2_000
    last = seen_by(room, order[-1])
    assert (len(last.shown), last.my_row.place) == (15, 20)


def test_a_removed_member_is_unranked_until_let_back_in():
    room = room_of(2, "ladder")
    beat(room, 2, 1)
    before = ranking(room)
    roster.remove(room, 2)
    assert ranking(room) == [(1, 1, 482)]
    assert {player.name for player in seen_by(room, 1).my_game.players} == {"Player 1", ""}
    roster.let_back_in(room, 2)
    assert ranking(room) == before


def test_deleting_ones_data_takes_the_rating_and_in_time_the_number_and_leaves_the_others_theirs():
    room = room_of(3, "ladder")
    beat(room, 1, 2)
    roster.forget(room, hashed(token_of(2)))
    assert (ranking(room), list(room.ladder.ratings), list(room.ladder.tallies)) == ([(1, 1, 534)], [1], [1])
    for _ in range(ladder_results.FINISHED_KEPT):
        beat(room, 1, 3)
    assert list(room.members) == [1, 3]


def test_a_member_on_a_new_device_gets_their_rating_and_keeps_the_game_that_is_going():
    room = room_of(2, "ladder")
    beat(room, 1, 2)
    before, newcomer = ranking(room), join(room)
    ask(room, newcomer, with_bots=True)
    end(room, newcomer)
    ask(room, newcomer, 2)
    roster.reunite(room, newcomer, 1)
    assert (ranking(room), playing(room)) == (before, [{1, 2}])
    assert room.table_for(room.member_with(hashed(token_of(newcomer)))) == room.current.running[0].table_id
    assert roster.former_selves(room, 2) == []


def test_the_first_and_the_forty_first_member_have_different_animals_when_they_meet():
    room = room_of(41, "ladder")
    assert first_config(room, beat(room, 1, 41)).animals == "🐼 "


def test_a_ladder_holds_a_hundred():
    room = room_of(100, "ladder")
    with pytest.raises(NotNow, match="100 players"):
        join(room)


def test_a_team_game_counts_for_the_two_who_stayed():
    room = room_of(3, "ladder", together=True)
    ask(room, 1, 2, 3)
    stayed = end(room, 1, 2, 3, played=[0, 1]).players[:2]
    assert (room.ladder.together, list(room.ladder.tallies)) == (Tally(wins=1), stayed)


def test_a_cooperative_ladder_makes_teams_and_ranks_nobody():
    room = room_of(6, "ladder", together=True)
    ask(room, 1, 2, 3)
    end(room, 1, 2, 3)
    ask(room, 4, 5)
    assert playing(room) == []
    ask(room, 4, with_bots=True)
    assert playing(room) == [{4, 5, None}]
    end(room, 6)
    ask(room, 6, with_bots=True)
    end(room, 6, None)
    assert (room.ladder.together, room.ladder.ratings) == (Tally(wins=1, losses=1), {})
