"""Joining, renaming, removing, and seats for those who come late."""

import pytest

from ludoteca.core.errors import BadSetting
from ludoteca.play.seats import hashed
from ludoteca.rooms import host_controls, knockout, latecomers, roster
from ludoteca.rooms.errors import NoSuchMember, NotNow
from tests.rooms.helpers import counting, deal, finish, finish_round, join, room_of, token_of


def places(room):
    return [(place.name, place.friendly) for place in latecomers.places(room)]


def test_joining_twice_takes_one_place():
    room = room_of(1, "swiss")
    roster.join(room, hashed(token_of(1)), "Another name")
    assert [member.name for member in room.people] == ["Player 1"]


@pytest.mark.parametrize(
    ("typed", "error"),
    [(" pläyer  1", NotNow), ("", BadSetting), ("\u200b \n", BadSetting), ("x" * 17, BadSetting)],
)
def test_a_nickname_is_short_visible_and_ones_own(typed, error):
    room = room_of(2, "swiss")
    with pytest.raises(error):
        roster.join(room, "newcomer", typed)
    with pytest.raises(error):
        roster.rename(room, 2, typed)


def test_removing_someone_frees_a_place_in_a_full_room():
    room = room_of(40, "swiss")
    with pytest.raises(NotNow, match="full"):
        join(room)
    roster.remove(room, 7)
    assert join(room) == 41
    with pytest.raises(NotNow, match="full"):
        roster.let_back_in(room, 7)


def test_only_the_host_brings_back_someone_who_was_removed():
    room = room_of(2, "swiss")
    roster.remove(room, 1)
    with pytest.raises(NotNow, match="taken you out"):
        roster.join(room, hashed(token_of(1)), "Me again")
    roster.let_back_in(room, 1)
    assert room.is_in(1)


def test_someone_whose_name_has_been_taken_meanwhile_comes_back_with_a_number():
    room = room_of(2, "swiss")
    roster.rename(room, 1, "Superkaninen2016")
    roster.remove(room, 1)
    roster.rename(room, 2, "superkaninen2016")
    roster.let_back_in(room, 1)
    assert [member.name for member in room.people] == ["Superkaninen20 2", "superkaninen2016"]


def test_a_closed_room_lets_in_only_its_host():
    room = room_of(0, "swiss")
    host_controls.set_joining(room, False)
    with pytest.raises(NotNow, match="closed"):
        join(room)
    roster.join(room, room.host_hash, "Teacher")
    assert [member.name for member in room.people] == ["Teacher"]


def test_a_number_that_nobody_has_is_refused():
    with pytest.raises(NoSuchMember):
        roster.remove(room_of(2, "swiss"), 3)


def test_a_child_on_a_new_device_takes_over_their_own_name_and_seat():
    room = room_of(2, "swiss")
    (game,) = deal(room).tables
    roster.reunite(room, join(room), 1)
    member = room.member_with(hashed(token_of(3)))
    assert (member.name, room.table_for(member), len(room.people)) == ("Player 1", game.table_id, 2)
    finish(room, game)
    with pytest.raises(NotNow, match="has not finished a game"):
        roster.reunite(room, 2, 1)


@pytest.mark.parametrize("format", ["swiss", "knockout", "same_deal"])
@pytest.mark.parametrize("people", [3, 4])
def test_taking_over_after_being_seated_leaves_the_round_as_it_was(format, people):
    def state(round):
        return [list(each.players) for each in counting(round)], list(round.byes), list(round.bracket)

    for former in range(1, people + 1):
        room = room_of(people, format)
        before = state(deal(room))
        newcomer = join(room)
        latecomers.seat_everyone(room)
        roster.reunite(room, newcomer, former)
        assert (state(room.current), len(room.people)) == (before, people)
        assert room.table_for(room.member_with(hashed(token_of(newcomer))))


def test_a_newcomer_in_their_own_removed_selfs_seat_keeps_it():
    room = room_of(2, "knockout")
    (game,) = deal(room).tables
    players = list(game.players)
    roster.remove(room, 1)
    join(room)
    latecomers.seat_everyone(room)
    roster.reunite(room, 3, 1)
    assert (game.players, room.current.bracket, game.counts) == (players, players, True)


def test_latecomers_take_the_bots_seats_and_then_a_new_table_with_the_same_deal():
    room = room_of(4, "same_deal")
    round = deal(room)
    join(room, 4)
    assert [member.number for member in latecomers.waiting(room)] == [5, 6, 7, 8]
    latecomers.seat_everyone(room)
    assert [room_table.players[2] for room_table in round.tables[:2]] == [5, 6]
    assert round.tables[2].players == [7, 8, None]
    assert len({room_table.seed for room_table in round.tables}) == 1


def test_a_place_is_given_once():
    room = room_of(2, "same_deal")
    deal(room)
    latecomers.seat(room, join(room), "seat-1")
    with pytest.raises(NotNow, match="no longer free"):
        latecomers.seat(room, join(room), "seat-1")


def test_someone_who_has_seen_a_shared_deal_gets_no_second_seat_in_it():
    room = room_of(5, "same_deal")
    done, playing = deal(room).tables
    finish(room, done)
    latecomers.seat(room, done.players[0], "seat-2")
    assert playing.players[2] is None


def test_a_deal_that_has_been_compared_is_not_dealt_to_a_latecomer():
    room = room_of(2, "same_deal")
    deal(room)
    finish_round(room)
    with pytest.raises(NotNow, match="No round is being played"):
        latecomers.seat(room, join(room), "new-0")
    assert deal(room).table_of(3)


@pytest.mark.parametrize("format", ["swiss", "knockout"])
def test_a_latecomer_turns_a_bye_into_a_game(format):
    room = room_of(3, format)
    round = deal(room)
    (holder,) = round.byes
    join(room)
    latecomers.seat_everyone(room)
    assert (round.byes, counting(round)[-1].players) == ([], [holder, 4])
    finish(room, round.table_of(4), (0, 1))
    finish_round(room)
    assert not deal(room).table_of(4).friendly


def test_after_its_first_round_a_knockout_has_only_friendly_games_for_latecomers():
    room = room_of(4, "knockout")
    deal(room)
    finish_round(room)
    (final,) = counting(deal(room))
    roster.remove(room, final.players[0])
    join(room)
    assert places(room) == [("new-0", True)]
    latecomers.seat_everyone(room)
    finish_round(room)
    assert knockout.still_in(room) == [final.players[1]]
