"""Rooms with real tables, on both databases."""

import asyncio
import random
import time
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from sqlalchemy import func, select

from ludoteca.core.errors import BadSetting, IllegalMove
from ludoteca.games.barndomen.ui.room import compare
from ludoteca.play.errors import NoSuchTable
from ludoteca.play.requests import grant
from ludoteca.play.seats import hashed
from ludoteca.rooms import host_controls, latecomers, roster, rounds
from ludoteca.rooms.errors import NoSuchRoom, NotTheHost
from ludoteca.rooms.standings import standings
from ludoteca.storage import schema
from tests.play.helpers import NEVER, legal, until
from tests.rooms.helpers import HOST, Lesson, token_of

pytestmark = pytest.mark.anyio
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


async def move(table):
    await table.play(table.match.state.to_move, legal(table.match)[:1], table.match.moves_played)


def stored_tables(open_tables):
    with open_tables.store.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(schema.tables))


def run_out(room):
    room.closes_at = time.time()


@on_sqlite
async def test_tables_with_the_same_deal_begin_alike_and_their_threats_are_compared(open_tables):
    class_ = await Lesson.of(open_tables, 5, "same_deal")
    await class_.start()
    tables = await class_.tables()
    assert tables[0].match.opening == tables[1].match.opening
    for number in range(1, 6):
        await grant(*await class_.seat_of(number), "step_away")
    for table in tables:
        await until(table, lambda table=table: table.match.state.ending)
    round = (await class_.room()).current
    for table, room_table in zip(tables, round.tables, strict=True):
        events = table.match.events_seen_by(None)
        for kind, fates in [("threat", "eliminated missed unfinished"), ("missed", "missed")]:
            noted = [met["threat"] for met in room_table.outcome.facts["encounters"] if met["fate"] in fates]
            assert noted == [event["card"] for event in events if event["kind"] == kind]
    assert list(compare(round)[0].fates) == [1, 2]


async def test_a_new_name_a_removal_and_a_return_reach_the_table(still_tables):
    class_ = await Lesson.of(still_tables, 3, "same_deal")
    await class_.start()
    table, seat = await class_.seat_of(1)
    await class_.command(roster.rename, 1, "Räven")
    assert table.seats[seat].name == "Räven"
    await class_.command(roster.remove, 1)
    assert (table.seats[seat].bot, table.seats[seat].name) == ("easy", "")
    with pytest.raises(NoSuchTable):
        await still_tables.admit(table.id, token_of(1))
    await class_.command(roster.let_back_in, 1)
    assert await class_.seat_of(1) == (table, seat)


@on_sqlite
async def test_a_pause_holds_every_table_and_a_latecomers_too(still_tables):
    class_ = await Lesson.of(still_tables, 6, "same_deal")
    await class_.start()
    await class_.command(host_controls.set_paused, True)
    await class_.join(3)
    await class_.command(latecomers.seat_everyone)
    tables = await class_.tables()
    for table in tables:
        with pytest.raises(IllegalMove, match="paused"):
            await move(table)
    await class_.command(host_controls.set_paused, False)
    for table in tables:
        await move(table)
    assert [table.match.moves_played for table in tables] == [1, 1, 1]


@on_sqlite
async def test_the_tables_end_by_themselves_when_the_time_comes_even_in_a_pause(still_tables):
    class_ = await Lesson.of(still_tables, 6, "same_deal")
    await class_.start()
    await class_.command(host_controls.set_paused, True)
    tables = await class_.tables()
    room = await class_.command(host_controls.end_games_in, 30)
    assert [table.config.closes_at for table in tables] == [room.closes_at] * 2
    await class_.command(host_controls.end_games_in, 0.005)
    for table in tables:
        await until(table, lambda table=table: table.match.state.ending)
    assert [each.outcome.ending for each in (await class_.room()).current.tables] == ["time", "time"]


async def test_a_round_that_starts_after_the_end_time_has_no_end_time(still_tables):
    class_ = await Lesson.of(still_tables, 2, "swiss")
    await class_.start()
    assert (await class_.command(run_out)).current.tables[0].points == [0.5, 0.5]
    await class_.start(2)
    (table,) = await class_.tables()
    assert (table.config.closes_at, table.match.state.ending) == (None, None)


@on_sqlite
async def test_an_end_time_lies_within_twelve_hours(still_tables):
    class_ = await Lesson.of(still_tables, 0, "swiss")
    for minutes in (0, -1, 721, float("nan")):
        with pytest.raises(BadSetting, match="12 hours"):
            await class_.command(host_controls.end_games_in, minutes)


@on_sqlite
async def test_a_stale_page_cannot_stop_a_later_round(still_tables):
    class_ = await Lesson.of(still_tables, 3, "swiss")
    await class_.start()
    friendly = (await class_.tables())[1]
    assert (await class_.command(host_controls.stop_round, 1)).current.is_complete
    assert friendly.match.state.ending == "time"
    await class_.start(2)
    assert not (await class_.command(host_controls.stop_round, 1)).current.is_complete


@on_sqlite
async def test_a_drawn_game_gets_a_new_table_when_one_of_its_players_looks(still_tables):
    class_ = await Lesson.of(still_tables, 2, "knockout", draws="replay")
    await class_.start()
    table, seat = await class_.seat_of(1)
    await table.declare(0, "offer")
    await table.declare(1, "accept")
    again, same_seat = await class_.seat_of(1)
    assert (again.id != table.id, same_seat, again.match.state.ending) == (True, seat, None)


@on_sqlite
async def test_only_the_host_oversees_and_directs(still_tables):
    class_, child = await Lesson.of(still_tables, 2, "swiss"), hashed(token_of(1))
    with pytest.raises(NotTheHost):
        await class_.rooms.overview(class_.id, child)
    with pytest.raises(NotTheHost):
        await class_.rooms.command(class_.id, child, host_controls.end)
    assert not (await class_.room()).over


async def test_a_restart_in_the_middle_of_a_round_loses_no_move_result_or_pause(start_server):
    before = await Lesson.of(start_server(NEVER), 4, "swiss")
    await before.start()
    finished, running = await before.tables()
    await move(running)
    await finished.declare(1, "resign")
    await before.rooms.change(before.id, partial(host_controls.set_paused, paused=True))
    await before.open_tables.close()

    after = Lesson(start_server(NEVER), before.id)
    assert [room_table.points for room_table in (await after.room()).current.tables] == [[1, 0], []]
    resumed = (await after.tables())[1]
    assert (resumed.match.entries, resumed.config.paused) == (running.match.entries, True)
    await after.command(host_controls.set_paused, False)
    await resumed.declare(0, "resign")
    assert [row.points for row in standings(await after.start(2))] == [1, 1, 0, 0]


async def test_a_round_that_was_stored_just_before_a_crash_gets_its_tables_with_its_seed(start_server):
    before = await Lesson.of(start_server(NEVER), 6, "same_deal")
    room = await before.rooms.change(before.id, partial(rounds.start_round, number=1, rng=random.Random(0)))
    await before.open_tables.close()
    after = Lesson(start_server(NEVER), before.id)
    assert stored_tables(after.open_tables) == 0
    await after.seat_of(1)
    assert [table.match.seed for table in await after.tables()] == [room.current.tables[0].seed] * 2


@on_postgresql
async def test_two_servers_that_are_told_at_once_deal_a_round_once_and_one_replay(start_server):
    here = await Lesson.of(start_server(NEVER), 8, "swiss", draws="replay")
    there = Lesson(start_server(NEVER), here.id)
    rooms = await asyncio.gather(here.start(), there.start(), here.start(), there.start())
    assert len({tuple(room_table.table_id for _, room_table in room.tables()) for room in rooms}) == 1
    assert stored_tables(here.open_tables) == 4
    table = (await there.tables())[0]
    await table.declare(0, "offer")
    await table.declare(1, "accept")
    await asyncio.gather(here.room(), there.room(), here.room(), there.room())
    assert stored_tables(here.open_tables) == len((await here.room()).current.tables) == 5


@on_postgresql
async def test_a_pause_on_one_server_holds_the_table_on_the_other(start_server):
    here = await Lesson.of(start_server(NEVER), 2, "swiss")
    await here.start()
    table, _seat = await Lesson(start_server(NEVER), here.id).seat_of(1)
    await here.command(host_controls.set_paused, True)
    await until(table, lambda: table.config.paused)
    with pytest.raises(IllegalMove, match="paused"):
        await move(table)


async def test_of_a_crowd_that_joins_at_once_exactly_forty_get_in(start_server, database_url):
    here = await Lesson.of(start_server(NEVER), 0, "swiss")
    there = Lesson(start_server(NEVER), here.id) if "postgresql" in database_url else here
    answers = await asyncio.gather(*(door.join() for door in [here, there] * 22), return_exceptions=True)
    assert sorted(answer for answer in answers if isinstance(answer, int)) == list(range(1, 41))
    assert sum("This room is full" in str(answer) for answer in answers) == 4


@on_sqlite
async def test_a_table_that_is_gone_has_no_result_and_holds_up_no_round(still_tables):
    class_ = await Lesson.of(still_tables, 3, "own_deals")
    await still_tables.remove((await class_.start()).current.tables[0].table_id)
    round = (await class_.room()).current
    assert (round.is_complete, round.tables[0].outcome.ending) == (True, "void")


async def test_a_player_who_deletes_their_data_leaves_no_name_and_a_host_no_room(still_tables):
    class_ = await Lesson.of(still_tables, 2, "swiss")
    await class_.start()
    table, seat = await class_.seat_of(1)
    await class_.rooms.forget(hashed(token_of(1)))
    assert "Player 1" not in repr((await class_.room(), table.seats))
    assert table.seats[seat].bot == "easy"
    await class_.rooms.forget(HOST)
    with pytest.raises(NoSuchRoom):
        await class_.room()
    assert stored_tables(still_tables) == 0


async def test_a_room_is_swept_with_its_tables_only_once_it_is_idle(still_tables):
    class_ = await Lesson.of(still_tables, 2, "swiss")
    await class_.start()
    day = timedelta(days=1)
    assert (await class_.rooms.sweep(datetime.now(UTC) - day), stored_tables(still_tables)) == (0, 1)
    assert (await class_.rooms.sweep(datetime.now(UTC) + day), stored_tables(still_tables)) == (1, 0)
