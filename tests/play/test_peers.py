"""Several servers on one PostgreSQL database."""

import asyncio

import pytest

from ludoteca import Match
from ludoteca.play.presence import Presence
from ludoteca.storage.server_list import ServerList
from tests.play.helpers import (
    NEVER,
    arrive,
    depart,
    is_asked,
    match_where,
    offers,
    put,
    seated,
    small_game,
    until,
)

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)]


async def test_a_move_and_who_is_connected_reach_the_other_server(start_server):
    here = await seated(start_server(NEVER), Match(small_game("oratorio"), 1), people=2)
    there = await start_server(NEVER).table("t")
    arrive(here, 0, 2)
    arrive(there, 1)
    for table in (here, there):
        await until(table, lambda table=table: table.presence == Presence(frozenset({0, 1}), spectators=1))
    await here.play(0, ["call pari"], 0)
    await until(there, lambda: there.match.entries == here.match.entries)
    depart(there, 1)
    await until(here, lambda: here.present == {0})


async def test_a_move_that_comes_before_the_news_of_the_last_one_is_not_refused(start_server, monkeypatch):
    monkeypatch.setattr("ludoteca.server.peers.Peers._heard", lambda *news: None)
    here = await seated(start_server(NEVER), Match(small_game("oratorio"), 1), people=2)
    there = await start_server(NEVER).table("t")
    await here.play(0, ["call pari"], 0)
    await there.play(here.match.state.to_move, ["next"], 1)
    assert there.match.moves_played == 2


async def test_one_server_holds_the_lease_and_the_other_takes_over_when_it_stops(start_server):
    first = start_server(NEVER)
    here = await seated(first, match_where("barndomen", offers(1, "show")))
    await until(here, lambda: here.leased)
    arrive(here, 0)
    there = await start_server().table("t")
    await until(there, lambda: there.present)
    assert not there.leased
    assert there.match.entries == here.match.entries
    await first.close()
    await until(there, lambda: is_asked(there))
    assert (there.leased, there.present) == (True, frozenset())


async def test_a_server_that_falls_silent_loses_its_lease(open_tables, monkeypatch):
    put(open_tables.store, match_where("barndomen", offers(1, "show")))
    killed = ServerList(open_tables.store.engine, "killed")
    killed.renew()
    killed.report({"t": Presence(frozenset({0}))})
    table = await open_tables.table("t")
    await until(table, lambda: table.present)
    assert not table.leased
    monkeypatch.setattr("ludoteca.storage.server_list.LEASE_SECONDS", 1)
    await until(table, lambda: is_asked(table))
    assert table.present == frozenset()


async def test_news_that_was_sent_while_nobody_listened_is_fetched(start_server, postgres):
    here = await seated(start_server(NEVER), Match(small_game("oratorio"), 1), people=2)
    arrive(here, 0)
    there = await start_server(NEVER).table("t")
    await until(there, lambda: there.present)
    await asyncio.to_thread(postgres.restart)
    await here.play(0, ["call pari"], 0)
    await until(there, lambda: there.match.moves_played)
    assert there.match.entries == here.match.entries


async def test_a_table_that_is_deleted_is_gone_everywhere(start_server):
    open_tables = start_server(NEVER)
    there = await seated(start_server(NEVER), Match(small_game("oratorio"), 1))
    await open_tables.remove("t")
    await until(there, lambda: there.gone)
    assert there.gone
