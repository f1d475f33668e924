"""What someone who is alone with bots may do: take moves back, and hurry the table."""

import asyncio
import time

import pytest

from ludoteca.core.errors import IllegalMove
from ludoteca.play import tempo
from ludoteca.play.errors import StaleMove
from tests.play.helpers import (
    TOKENS,
    after,
    is_asked,
    legal,
    match_where,
    offers,
    play_to_the_end,
    seated,
    until,
)

pytestmark = pytest.mark.anyio


def stocking():
    return match_where("oratorio", offers(0, "stock ball", "stock bun"))


def bots_turn():
    return match_where("oratorio", offers(1, "deploy"))


async def test_an_undo_takes_the_tables_forced_move_along_and_survives_a_restart(start_server):
    start = after(stocking(), "stock ball")
    table = await seated(start_server(), start)
    await table.play(0, ["stock bun"], start.moves_played)
    await until(table, lambda: table.may_undo(0))
    assert table.match.entries[-1].move == "next"
    answers = table.match.moves_played
    await table.undo(0, answers)
    with pytest.raises(StaleMove):
        await table.undo(0, answers)
    with pytest.raises(StaleMove):
        await table.play(0, ["stock bun"], start.moves_played)
    woken, _seat = await start_server().find("t", TOKENS[0])
    assert woken.match.state.checksum() == start.state.checksum()
    assert woken.may_undo(0)


@pytest.mark.parametrize("company", [{"people": 2}, {"room": "r"}])
async def test_with_others_nothing_is_undone_or_hurried(still_tables, company):
    table = await seated(still_tables, after(stocking(), "stock ball"), **company)
    assert not table.may_undo(0)
    for wish in (table.undo(0), tempo.skip(table), tempo.set_speed(table, "fast")):
        with pytest.raises(IllegalMove, match="alone with bots"):
            await wish


async def test_skipping_cuts_the_pause_and_lasts_until_the_person_is_asked(still_tables):
    start = bots_turn()
    table = await seated(still_tables, start)
    await asyncio.sleep(0.05)
    began = time.time()
    await tempo.skip(table)
    await until(table, lambda: is_asked(table) and not table.config.skipping)
    assert time.time() - began >= (table.match.moves_played - start.moves_played) * 0.04 > 0
    await tempo.skip(table)
    assert not table.config.skipping


async def test_going_fast_counts_the_time_that_has_been_waited(start_server, monkeypatch):
    monkeypatch.setattr(tempo, "FAST", 0.5 / 60)
    start = bots_turn()
    table = await seated(start_server(60), start)
    monkeypatch.setattr(table.turn_policy, "pause", lambda match, by_bot: 1)
    await asyncio.sleep(0.5)
    assert table.match.moves_played == start.moves_played
    began = time.time()
    await tempo.set_speed(table, "fast")
    await until(table, lambda: table.match.moves_played > start.moves_played)
    assert time.time() - began < 0.45


async def test_undo_cannot_grow_a_game_without_end_and_a_long_game_plays_on(open_tables, monkeypatch):
    match = match_where("oratorio", offers(0, "stock"))
    stock = next(move for move in legal(match) if move.startswith("stock"))
    for _ in range(3):
        match.act(0, "move", stock)
        match.act(0, "undo")
    monkeypatch.setattr("ludoteca.play.table.UNDO_LIMIT_ENTRIES", len(match.entries) - 2)
    table = await seated(open_tables, match)
    await table.play(0, [stock], match.moves_played)
    await until(table, lambda: table.is_asked(0))
    assert table.match.may_undo(0) and not table.may_undo(0)
    with pytest.raises(IllegalMove, match="no more moves can be taken back"):
        await table.undo(0)
    await play_to_the_end(table)
