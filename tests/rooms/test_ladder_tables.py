"""A ladder with real tables, over weeks and on several servers."""

import asyncio
import time
from datetime import UTC, datetime, timedelta

import pytest

from ludoteca.play.absences import AWAY_SECONDS
from ludoteca.play.seats import hashed
from ludoteca.play.timers import IDLE_SECONDS, WARNING_SECONDS
from ludoteca.rooms import host_controls, ladder_results, roster
from ludoteca.rooms.room import Tally
from ludoteca.server.retention import Retention, RetentionTask
from ludoteca.storage.codes import Codes
from ludoteca.storage.errors import NoSuchCode
from tests.fake_clock import FakeClock
from tests.play.helpers import NEVER, legal
from tests.rooms.helpers import HOST, Lesson, token_of
from tests.rooms.test_lessons import on_postgresql, on_sqlite, run_out, stored_tables

pytestmark = pytest.mark.anyio


@pytest.fixture
def clock():
    return FakeClock()


async def give_up(club, number):
    table, seat = await club.seat_of(number)
    await table.declare(seat, "resign")
    return table


@on_postgresql
async def test_presses_on_two_servers_at_once_seat_each_member_once_and_count_a_result_once(start_server):
    here = await Lesson.of(start_server(NEVER), 8, "ladder")
    there = Lesson(start_server(NEVER), here.id)
    await asyncio.gather(*(club.ask(number) for number in range(1, 9) for club in (here, there)))
    seated = [player for each in (await here.room()).current.tables for player in each.players]
    assert (sorted(seated), stored_tables(here.open_tables)) == (list(range(1, 9)), 4)
    await give_up(there, 1)
    await asyncio.gather(here.room(), there.room(), here.rooms.settle_ladders(), there.rooms.settle_ladders())
    tallies = (await here.room()).ladder.tallies
    assert (len(tallies), tallies[1]) == (2, Tally(losses=1))


async def test_a_result_that_nobody_saw_is_counted_before_its_game_is_deleted(still_tables, monkeypatch):
    club = await Lesson.of(still_tables, 2, "ladder")
    await club.ask(1, 2)
    await give_up(club, 2)
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    monkeypatch.setattr("ludoteca.server.retention._days_ago", lambda days: tomorrow if days else None)
    await RetentionTask(still_tables, Retention(finished_days=1)).sweep()
    assert stored_tables(still_tables) == 0
    ratings = (await club.room()).ladder.ratings
    assert (ratings[1].points, ratings[2].points) == (534, 482)


@on_sqlite
async def test_an_abandoned_game_ends_without_counting_but_not_in_a_pause(start_server, clock):
    club = await Lesson.of(start_server(NEVER, clock), 2, "ladder")
    await club.ask(1, 2)
    await club.command(host_controls.set_paused, True)
    clock.time += 24 * 3600
    await club.command(host_controls.set_paused, False)
    clock.time += ladder_results.ABANDONED_MINUTES * 60 - 1
    assert len((await club.room()).current.running) == 1
    clock.time += 1
    await club.ask(1)
    room = await club.room()
    assert (room.current.running, room.ladder.ratings, list(room.ladder.requests)) == ([], {}, [1])


@on_sqlite
async def test_giving_up_on_someone_who_never_came_costs_nothing(start_server, clock):
    club = await Lesson.of(start_server(NEVER, clock), 2, "ladder")
    await club.ask(1, 2)
    clock.time += AWAY_SECONDS
    await give_up(club, 1)
    room = await club.room()
    assert (room.current.running, room.ladder.ratings) == ([], {})


@on_sqlite
@pytest.mark.parametrize(("own_moves", "loser", "counts"), [(2, 2, False), (3, 2, True), (1, 1, True)])
async def test_a_bot_that_made_most_of_the_moves_brings_no_win_and_saves_from_no_loss(
    still_tables, own_moves, loser, counts
):
    club = await Lesson.of(still_tables, 2, "ladder")
    await club.ask(1, 2)
    table, seat = await club.seat_of(1)
    draft, made, steps = table.match.copy(), 0, []
    while made < own_moves + 3:
        mover = draft.state.to_move
        steps.append(legal(draft)[-1])
        is_whole = table.turn_policy.is_one_move(steps)
        draft.act(mover, "move", steps[-1], by_stand_in=is_whole and mover == seat and made >= own_moves)
        if is_whole:
            made, steps = made + (mover == seat), []
    await table.advance(table.match, table.revision, draft)
    await give_up(club, loser)
    assert bool((await club.room()).ladder.ratings) == counts


@on_sqlite
async def test_a_bot_takes_over_from_one_idle_player_and_never_from_both(start_server, clock):
    club = await Lesson.of(start_server(clock=clock), 2, "ladder")
    await club.ask(1, 2)
    (table,) = await club.tables()
    for seat in table.seats:
        table.connections.arrive(seat.token_hash)
    table.recount()
    await clock.skip(IDLE_SECONDS + WARNING_SECONDS)
    assert [seat.stand_in for seat in table.seats] == ["idle", ""]
    await clock.skip(2 * ladder_results.ABANDONED_MINUTES * 60)
    room = await club.room()
    assert (table.match.state.ending, table.seats[1].stand_in, room.ladder.ratings) == ("time", "", {})


@on_sqlite
@pytest.mark.parametrize("stop", [run_out, lambda room: host_controls.stop_round(room, 1)])
async def test_the_club_plays_on_after_the_days_games_were_stopped(still_tables, stop):
    club = await Lesson.of(still_tables, 3, "ladder")
    await club.ask(1, 2, 3)
    assert (await club.command(stop)).current.running == []
    await club.ask(1, 2)
    room = await club.room()
    assert [set(each.players) for each in room.current.running] == [{1, 2}]
    assert (room.closes_at, room.ladder.ratings) == (None, {})


async def test_a_new_name_a_new_browser_and_deletion_reach_games_that_it_no_longer_lists(
    still_tables, monkeypatch
):
    monkeypatch.setattr(ladder_results, "FINISHED_KEPT", 1)
    club, other = await Lesson.of(still_tables, 2, "ladder"), await Lesson.of(still_tables, 2, "ladder")
    await other.ask(1, 2)
    tables = []
    for _ in range(2):
        await club.ask(1, 2)
        tables.append(await give_up(club, 1))
    room = await club.command(roster.rename, 1, "Räven")
    assert [each.table_id for each in room.current.tables] == [tables[1].id]
    assert {seat.name for seat in still_tables.store.load(tables[0].id).seats} == {"Räven", "Player 2"}
    assert {seat.name for seat in (await other.tables())[0].seats} == {"Player 1", "Player 2"}
    await club.command(roster.reunite, await club.join(), 1)
    assert {seat.token_hash for seat in still_tables.store.load(tables[0].id).seats} == {
        hashed(token_of(number)) for number in (2, 3)
    }
    await other.rooms.change(other.id, lambda room: setattr(room, "host_hash", hashed("another host")))
    await club.rooms.forget(HOST)
    assert stored_tables(still_tables) == 1


async def test_the_code_lasts_over_a_year_and_a_restart_until_the_room_ends(start_server, monkeypatch):
    class NextYear(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=365)

    club = await Lesson.of(start_server(NEVER), 0, "ladder")
    code = (await club.command(lambda room: setattr(room, "code_issued_at", 0))).code
    monkeypatch.setattr("ludoteca.storage.codes.datetime", NextYear)
    club = Lesson(start_server(NEVER), club.id)
    codes = Codes(club.open_tables.store.engine)
    codes.issue("table", "Issuing one deletes those that have run out.")
    assert ((await club.room()).code, codes.find(code).target) == (code, club.id)
    await club.command(host_controls.end)
    with pytest.raises(NoSuchCode):
        codes.find(code)


@on_sqlite
async def test_a_members_visit_keeps_the_club_from_being_swept(still_tables):
    club, day = await Lesson.of(still_tables, 1, "ladder"), timedelta(days=1)
    later = time.time() + 2 * day.total_seconds()
    await club.command(lambda room: setattr(room.members[1], "seen_at", later))
    assert await club.rooms.sweep(datetime.now(UTC) + day) == 0
    assert await club.rooms.sweep(datetime.now(UTC) + 3 * day) == 1


@on_sqlite
async def test_the_rating_and_the_game_follow_a_member_to_another_browser(still_tables):
    club = await Lesson.of(still_tables, 2, "ladder")
    await club.ask(1, 2)
    await give_up(club, 2)
    await club.ask(1, 2)
    await club.rooms.hand_over(hashed(token_of(1)), hashed(token_of(9)))
    await give_up(club, 2)
    room = await club.room()
    assert room.ladder.tallies[room.member_with(hashed(token_of(9))).number] == Tally(wins=2)
