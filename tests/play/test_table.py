"""A move is stored before it is shown, is played once, or changes nothing."""

import asyncio

import pytest
from sqlalchemy import text

from ludoteca import IllegalMove, Match
from ludoteca.play.errors import StaleMove, StoreFailed
from ludoteca.play.store import Addition
from tests.play.helpers import (
    NEVER,
    TOKENS,
    after,
    legal,
    match_where,
    offers,
    put,
    seated,
    small_game,
    until,
)

pytestmark = pytest.mark.anyio


def stored(open_tables):
    return list(open_tables.store.load("t").entries)


def run_sql(open_tables, statements):
    with open_tables.store.engine.begin() as connection:
        connection.execute(text(statements[connection.engine.name]))


# This fails a move at its last step, when the others have gone in.
BREAK = {
    "sqlite": """CREATE TRIGGER broken AFTER INSERT ON entries WHEN substr(NEW.move, 1, 4) IN ('done', 'show')
        BEGIN SELECT RAISE(ABORT, 'broken'); END""",
    "postgresql": """ALTER TABLE entries
        ADD CONSTRAINT broken CHECK (substr(move, 1, 4) NOT IN ('done', 'show')) NOT VALID""",
}
MEND = {"sqlite": "DROP TRIGGER broken", "postgresql": "ALTER TABLE entries DROP CONSTRAINT broken"}


async def test_a_move_is_not_shown_until_it_is_stored(still_tables, monkeypatch):
    table = await seated(still_tables, Match(small_game("oratorio"), 1))
    append, while_storing = still_tables.store.append, []
    await until(table, lambda: table.leased)  # On PostgreSQL that is a change too.
    with table.watch() as changed:

        def watched_append(*arguments):
            append(*arguments)
            while_storing.append((changed.is_set(), table.match.moves_played))

        monkeypatch.setattr(still_tables.store, "append", watched_append)
        await table.play(0, ["call pari"], 0)
        assert while_storing == [(False, 0)]
        assert changed.is_set()
    assert stored(still_tables) == table.match.entries


async def test_a_double_click_plays_once(still_tables):
    table = await seated(still_tables, match_where("oratorio", offers(0, "deploy", "next")))
    before = table.match.moves_played
    clicks = [table.play(0, ["next"], before) for _ in range(2)]
    first, second = await asyncio.gather(*clicks, return_exceptions=True)
    assert first is None
    assert isinstance(second, StaleMove)
    assert table.match.moves_played == len(stored(still_tables)) == before + 1


@pytest.mark.parametrize("order", [1, -1])
async def test_an_offer_and_a_move_in_the_same_instant_both_count(still_tables, order):
    table = await seated(still_tables, match_where("oratorio", offers(0, "deploy")), people=2)
    acts = [table.declare(1, "offer"), table.play(0, ["next"], table.match.moves_played)]
    await asyncio.gather(*acts[::order])
    assert [entry.action for entry in stored(still_tables)[-2:]] == ["offer", "move"][::order]
    assert table.match.agreed == (1,)


@pytest.mark.parametrize("decision", ["react", "choose", "pay"])
async def test_a_surrender_ends_the_game_while_the_other_is_choosing(still_tables, decision):
    table = await seated(still_tables, match_where("oratorio", offers(1, decision)))
    await table.declare(0, "resign")
    assert table.match.state.scores() == [0, 1]
    assert [game.score for game in await still_tables.finished(TOKENS[0])] == [0]


@pytest.mark.parametrize(
    ("seat", "steps"),
    [
        (0, []),
        (0, [""]),
        (0, ["open"]),
        (0, ["OPEN "]),
        (0, ["done", "done"]),
        (0, ["open", "open", "done"]),
        (0, ["open", "hide nothing", "done"]),
        (0, ["keep"]),
        (1, ["done"]),
    ],
)
async def test_an_illegal_or_unfinished_move_changes_nothing(still_tables, seat, steps):
    table = await seated(still_tables, match_where("barndomen", offers(0, "open")))
    before, checksum = stored(still_tables), table.match.state.checksum()
    with pytest.raises(IllegalMove):
        await table.play(seat, steps, table.match.moves_played)
    assert (stored(still_tables), table.match.state.checksum()) == (before, checksum)


async def test_steps_cannot_be_used_to_peek_at_what_a_move_would_bring(still_tables):
    table = await seated(still_tables, match_where("oratorio", offers(0, "attack")))
    attack = next(move for move in legal(table.match) if move.startswith("attack"))
    for steps in ([attack, "next"], [attack, "pay musicale"], ["next", "next"]):
        with pytest.raises(IllegalMove, match="one whole move"):
            await table.play(0, steps, table.match.moves_played)


async def test_a_failing_store_leaves_nothing_half_done(still_tables):
    table = await seated(still_tables, match_where("barndomen", offers(0, "open", "hide")))
    before, steps = table.match, ["open", legal(table.match)[-1], "done"]
    run_sql(still_tables, BREAK)
    await until(table, lambda: table.leased)  # On PostgreSQL that is a change too.
    with table.watch() as changed, pytest.raises(StoreFailed):
        await table.play(0, steps, before.moves_played)
    assert table.match is before
    assert not changed.is_set()
    assert stored(still_tables) == before.entries

    run_sql(still_tables, MEND)
    await table.play(0, steps, before.moves_played)
    assert [entry.move for entry in stored(still_tables)[-3:]] == steps


async def test_bots_go_on_once_a_failing_store_is_mended(open_tables, monkeypatch):
    monkeypatch.setattr("ludoteca.play.table_driver.RETRY_SECONDS", 0.01)
    put(open_tables.store, match_where("barndomen", offers(1, "show")))
    run_sql(open_tables, BREAK)
    table = await open_tables.table("t")
    before = table.match
    await until(table, lambda: table.stalled)
    assert table.match is before
    run_sql(open_tables, MEND)
    await until(table, lambda: table.match.state.to_move == 0 and not table.stalled)
    assert stored(open_tables) == table.match.entries


async def test_two_servers_on_one_database_cannot_fork_a_game(start_server):
    here = await seated(start_server(NEVER), Match(small_game("oratorio"), 1))
    there, _seat = await start_server(NEVER).find("t", TOKENS[0])
    await here.play(0, ["call pari"], 0)
    with pytest.raises(StaleMove):
        await there.play(0, ["call dispari"], 0)
    assert there.match.entries == here.match.entries


async def test_of_many_racing_moves_on_two_servers_exactly_one_is_played(start_server):
    servers = [start_server(NEVER), start_server(NEVER)]
    put(servers[0].store, Match(small_game("oratorio"), 1), people=2)
    tables = [await open_tables.table("t") for open_tables in servers]
    for answers in range(20):
        match = max((table.match for table in tables), key=lambda match: match.moves_played)
        await asyncio.gather(*(table.catch_up() for table in tables))
        racing = [
            table.play(match.state.to_move, [move], answers) for move in legal(match) for table in tables
        ]
        outcomes = await asyncio.gather(*racing, return_exceptions=True)
        assert outcomes.count(None) == 1
        assert all(isinstance(outcome, StaleMove | None) for outcome in outcomes)
    assert servers[0].store.load("t").replay().moves_played == 20


async def test_an_offer_that_loses_the_race_to_another_servers_move_still_counts(start_server):
    here = await seated(start_server(NEVER), match_where("oratorio", offers(0, "deploy")), people=2)
    there = await start_server(NEVER).table("t")
    await asyncio.gather(here.play(0, ["next"], here.match.moves_played), there.declare(1, "offer"))
    await here.catch_up()
    assert {entry.action for entry in here.match.entries[-2:]} == {"move", "offer"}


async def test_one_tables_lost_race_does_not_fail_the_moves_that_share_its_commit(start_server):
    open_tables, match = start_server(NEVER), Match(small_game("oratorio"), 1)
    for table_id in "abc":
        put(open_tables.store, match, table_id=table_id)
    tables = [await open_tables.table(table_id) for table_id in "abc"]
    open_tables.store.append([Addition("b", after(match, "call dispari"), 0, 0)])
    outcomes = await asyncio.gather(
        *(table.play(0, ["call pari"], 0) for table in tables), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), StaleMove, type(None)]
    assert [open_tables.store.load(table_id).entries[0].move for table_id in "abc"] == [
        "call pari",
        "call dispari",
        "call pari",
    ]
