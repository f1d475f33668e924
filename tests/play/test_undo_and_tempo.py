"""What someone who is alone with bots may do: take moves back, and hurry the table."""

import math

import pytest

from ludoteca.core.errors import IllegalMove
from ludoteca.core.registry import spec_of
from ludoteca.play import tempo
from ludoteca.play.errors import StaleMove
from tests.play.helpers import (
    NEVER,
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


async def test_skipping_cuts_the_pause_and_lasts_until_the_person_is_asked(start_server, clock):
    start = bots_turn()
    table = await seated(start_server(NEVER, clock), start)
    await until(table, lambda: table.leased)
    await clock.skip(1)
    await tempo.skip(table)
    pauses = []
    while await clock.idle() < math.inf:
        pauses.append(await clock.skip_to_next())
    assert is_asked(table) and not table.config.skipping
    assert pauses == pytest.approx([0.05] * len(pauses), abs=1e-6) and len(pauses) > 1
    await tempo.skip(table)
    assert not table.config.skipping


async def test_going_fast_counts_the_time_that_has_been_waited(start_server, clock, monkeypatch):
    start = bots_turn()
    monkeypatch.setattr(spec_of("oratorio").turn_policy, "pause", lambda match, by_bot: 9)
    table = await seated(start_server(1, clock), start)
    await until(table, lambda: table.leased)
    await clock.skip(2)
    await tempo.set_speed(table, "fast")
    assert table.match.moves_played == start.moves_played
    assert await clock.skip_to_next() == 1
    await until(table, lambda: table.match.moves_played > start.moves_played)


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
