"""Timers, the window for a Reazione, stand-ins, and a host's pause and bell."""

import asyncio
from dataclasses import replace

import pytest

import ludoteca
from ludoteca import IllegalMove, Match
from ludoteca.core.record import save_record
from ludoteca.locale import translator
from ludoteca.narration import narrator
from ludoteca.pages.table_renderer import TableRenderer
from ludoteca.play.requests import grant
from ludoteca.play.store import Addition, Store
from ludoteca.play.table import Table
from ludoteca.play.table_config import WINDOW_SECONDS
from ludoteca.play.timers import IDLE_SECONDS, WARNING_SECONDS
from ludoteca.play.viewer import Viewer
from ludoteca.services.actions import perform
from tests.play.helpers import (
    after,
    arrive,
    depart,
    leads_by,
    legal,
    lost_cause,
    match_where,
    offers,
    put,
    seated,
    small_game,
    until,
)

pytestmark = pytest.mark.anyio
SHORT, LONG = 15, 3600


@pytest.fixture
def open_tables(start_server, clock):
    return start_server(clock=clock)


def asked_for_a_reazione(has_one):
    return match_where(
        "oratorio", lambda match: offers(1, "pass")(match) and (len(legal(match)) > 1) == has_one
    )


async def among_people(open_tables, match, **settings):
    settings |= {"kind": "online", "clock_from": open_tables.clock.now()}
    table = await seated(open_tables, match, people=match.game.seats, **settings)
    await until(table, lambda: table.leased)
    arrive(table, *range(match.game.seats))
    return table


def since(table, match):
    return [(entry.seat, entry.action) for entry in table.match.entries[len(match.entries) :]]


async def test_when_the_timer_runs_out_a_bot_decides_and_the_record_says_so(open_tables, tmp_path):
    match = Match(small_game("barndomen"), 1)
    table = await among_people(open_tables, match, turn_seconds=SHORT)
    await table.clock.skip(2 * SHORT)
    assert since(table, match) == [(0, "timeout"), (0, "move"), (1, "timeout"), (1, "move")]
    save_record(played := table.match, tmp_path / "game.json")
    assert ludoteca.open_record(tmp_path / "game.json").entries == tuple(played.entries)


async def test_one_timeout_covers_a_run_of_decisions(open_tables):
    match = match_where("oratorio", offers(0, "deploy"))
    table = await among_people(open_tables, match, turn_seconds=SHORT)
    await table.clock.skip(SHORT)
    assert since(table, match)[:4] == [(0, "timeout"), *[(0, "move")] * 3]


async def test_an_offer_does_not_wind_the_timer(open_tables):
    table = await among_people(open_tables, Match(small_game("oratorio"), 1), turn_seconds=LONG)
    timer = table.timer
    await table.clock.skip(1)
    await table.declare(0, "offer")
    assert table.timer == timer
    await table.play(0, ["call pari"], 0)
    assert table.timer.began == timer.began + 1


async def test_nobody_is_charged_for_the_time_that_the_server_was_down(open_tables):
    match = Match(small_game("oratorio"), 1)
    put(open_tables.store, match, people=2, turn_seconds=LONG)
    open_tables.store.append(
        [Addition("t", after(match, "call pari"), 0, made_at=open_tables.clock.now() - 2 * LONG)]
    )
    table, back_at = await open_tables.table("t"), open_tables.clock.now()
    arrive(table, 0)
    await until(table, lambda: table.revision)
    assert table.timer.began >= back_at
    assert len(table.match.entries) == 1


@pytest.mark.parametrize("has_one", [True, False])
async def test_the_window_for_a_reazione_is_the_same_with_or_without_one_and_closes_by_itself(
    open_tables, has_one
):
    match = asked_for_a_reazione(has_one)
    table = await among_people(open_tables, match, window_seconds=SHORT)
    assert (table.timer.kind, table.timer.seconds) == ("window", SHORT)
    await table.clock.skip(SHORT - 1)
    assert since(table, match) == []
    await table.clock.skip(1)
    assert table.match.entries[len(match.entries)].move == "pass"


async def test_an_early_pass_does_not_close_the_window_early(open_tables):
    match = asked_for_a_reazione(False)
    table = await among_people(open_tables, match, window_seconds=SHORT)
    passing = asyncio.create_task(table.play(1, ["PASS"], match.moves_played))
    await table.clock.skip(SHORT - 1)
    assert (passing.done(), since(table, match)) == (False, [])
    await table.clock.skip(1)
    await passing
    assert since(table, match) == [(1, "move")]


async def test_a_reazione_is_played_at_once_and_anyone_can_ask_to_think(open_tables):
    match = asked_for_a_reazione(True)
    table = await among_people(open_tables, match, window_seconds=LONG)
    with pytest.raises(IllegalMove):
        await grant(table, 0, "think")
    await grant(table, 1, "think")
    await grant(table, 1, "think")
    assert (table.timer.kind, table.timer.seconds) == ("thinking", LONG + 30)
    await table.play(1, [next(move for move in legal(match) if move != "pass")], match.moves_played)
    assert table.match.moves_played == match.moves_played + 1


async def stopping(open_tables, match, when, **settings):
    table = await among_people(open_tables, match, window_seconds=WINDOW_SECONDS, **settings)
    await perform(Viewer(table, table.seats[1].token_hash), {"action": "stop", "when": when})
    return table


@pytest.mark.parametrize("has_one", [True, False])
@pytest.mark.parametrize("when", ["never", "holding", "always"])
async def test_or9_an_attack_waits_only_for_a_defender_who_has_chosen_so(open_tables, when, has_one):
    match = asked_for_a_reazione(has_one)
    table = await stopping(open_tables, match, when)
    assert open_tables.store.load("t").config == table.config
    assert {table.timer_seen_by(other).seconds for other in (0, None)} == {WINDOW_SECONDS}
    await table.clock.skip(WINDOW_SECONDS)
    waits = when == "always" or (when == "holding" and has_one)
    assert (since(table, match) == []) == waits
    if waits:
        await table.clock.skip(LONG)
        await table.play(1, legal(match)[-1:], match.moves_played)
        assert since(table, match)[0] == (1, "move")


async def test_or9_a_quick_pass_hides_that_the_attack_would_have_waited(open_tables):
    match = asked_for_a_reazione(True)
    table = await stopping(open_tables, match, "holding")
    revision, passing = table.revision, asyncio.create_task(table.play(1, ["pass"], match.moves_played))
    await table.clock.skip(WINDOW_SECONDS / 2)
    assert since(table, match) == []
    await table.clock.skip(WINDOW_SECONDS / 2)
    await passing
    assert (since(table, match), table.revision) == ([(1, "move")], revision)


async def test_the_turn_timer_still_ends_a_stop(open_tables):
    match = asked_for_a_reazione(True)
    table = await stopping(open_tables, match, "holding", turn_seconds=SHORT)
    await table.clock.skip(SHORT)
    assert since(table, match) == []
    await table.clock.skip(WINDOW_SECONDS)
    assert since(table, match)[0] == (1, "timeout")


async def test_a_waiver_set_ahead_passes_for_this_turn_only(open_tables):
    match = asked_for_a_reazione(True)
    table = await seated(open_tables, match, people=2)
    await grant(table, 1, "waive")
    await until(table, lambda: since(table, match))
    assert table.match.entries[len(match.entries)].move == "pass"
    later = match_where(
        "oratorio", lambda other: "pass" in legal(other) and other.state.turn != match.state.turn
    )
    assert table.move_taken(later.state) is None


async def test_a_bot_stands_in_for_someone_who_has_left_and_gives_the_seat_back(open_tables):
    table = await among_people(open_tables, Match(small_game("barndomen"), 1), stand_ins=True)
    depart(table, 0)
    await table.clock.skip(59)
    assert not table.match.entries
    await table.clock.skip(1)
    assert table.match.moves_played == 1
    assert [seat.stand_in for seat in table.seats] == ["away", "", ""]
    arrive(table, 0)
    await until(table, lambda: not table.seats[0].stand_in)
    for seat in (1, 2):
        await table.play(seat, legal(table.match)[:1], seat)
    assert table.is_asked(0)


@pytest.mark.parametrize(("stand_ins", "present"), [(False, [1]), (True, [])])
async def test_no_bot_stands_in_unless_it_is_wanted_and_someone_waits(open_tables, stand_ins, present):
    table = await seated(open_tables, Match(small_game("oratorio"), 1), people=2, stand_ins=stand_ins)
    arrive(table, *present)
    await until(table, lambda: table.leased)
    await table.clock.skip(2 * LONG)
    assert (table.revision, table.match.entries) == (0, [])


async def test_a_bot_that_was_asked_in_stays_until_the_player_comes_back(open_tables):
    table = await among_people(open_tables, Match(small_game("barndomen"), 1), stand_ins=True)
    await grant(table, 0, "step_away")
    await until(table, lambda: table.match.moves_played)
    assert table.seats[0].stand_in == "asked"
    await grant(table, 0, "come_back")
    assert table.config.bot_for(0) is None


async def test_a_slow_player_is_warned_and_loses_nothing_by_moving_at_the_last_moment(open_tables):
    table = await among_people(open_tables, Match(small_game("barndomen"), 1), replaces_idle=True)
    await table.clock.skip(IDLE_SECONDS - 1)
    assert table.timer is None
    await table.clock.skip(WARNING_SECONDS)
    assert (table.timer.ends - table.clock.now(), table.match.entries) == (1, [])
    slow, other = (TableRenderer(Viewer(table, seat.token_hash), "en", None) for seat in table.seats[:2])
    assert "Still there?" in slow()["html"] and "If Fox does not move" in other()["html"]
    await table.play(0, legal(table.match)[:1], 0)
    await table.clock.skip(IDLE_SECONDS - 1)
    assert (table.timer, len(table.match.entries), table.config.bot_for(0)) == (None, 1, None)


async def test_a_bot_takes_over_from_an_idle_defender_until_they_ask_for_their_seat(open_tables):
    match = asked_for_a_reazione(True)
    table = await stopping(open_tables, match, "holding", replaces_idle=True, stand_ins=True)
    await table.clock.skip(IDLE_SECONDS + WARNING_SECONDS)
    assert (since(table, match)[:2], table.seats[1].stand_in) == ([(1, "timeout"), (1, "move")], "idle")
    await grant(table, 1, "come_back")
    assert table.config.bot_for(1) is None


async def test_whoever_thinks_while_nobody_waits_still_gets_the_whole_warning(open_tables):
    table = await among_people(open_tables, Match(small_game("oratorio"), 1), replaces_idle=True)
    await table.clock.skip(IDLE_SECONDS + 1)
    depart(table, 1)
    await table.clock.skip(LONG)
    assert (table.timer, table.match.entries) == (None, [])
    arrive(table, 1)
    assert await table.clock.skip_to_next() == WARNING_SECONDS


async def test_a_pause_holds_people_bots_and_clocks(open_tables):
    match = match_where("barndomen", offers(1, "show"))
    table = await seated(open_tables, match, paused=True, turn_seconds=LONG)
    await until(table, lambda: table.leased)
    with pytest.raises(IllegalMove, match="paused"):
        await table.declare(0, "resign")
    await table.clock.skip(2 * LONG)
    assert (since(table, match), table.timer) == ([], None)
    await table.reconfigure(lambda config: replace(config, paused=False))
    await until(table, lambda: table.is_asked(0))


@pytest.mark.parametrize(
    ("match", "scores"),
    [
        (lambda: match_where("oratorio", leads_by(-1)), [0, 1]),
        (lambda: Match(small_game("oratorio"), 1), [0.5, 0.5]),
        (lambda: Match(small_game("barndomen"), 1), [0, 0, 0]),
    ],
)
async def test_at_the_bell_even_a_paused_game_ends_as_it_stands(open_tables, match, scores):
    table = await seated(open_tables, match(), paused=True, closes_at=open_tables.clock.now() + SHORT)
    await until(table, lambda: table.leased)
    assert await table.clock.skip_to_next() == SHORT
    await until(table, lambda: table.match.state.ending)
    stored = open_tables.store.load("t").replay().state
    assert (stored.ending, stored.scores()) == ("time", scores)


@pytest.mark.parametrize("match", [lambda: match_where("oratorio", leads_by(1)), lost_cause])
async def test_or19_a_stand_in_agrees_to_nothing(open_tables, match):
    table = await among_people(open_tables, match())
    await grant(table, 1, "step_away")
    await table.declare(0, "offer")
    await until(table, lambda: not table.match.agreed)
    (answer,) = [entry for entry in table.match.entries if entry.action in ("accept", "decline")]
    assert (answer.action, answer.by_stand_in, table.match.state.ending) == ("decline", True, None)


async def test_or19_the_bot_that_decides_after_a_timeout_leaves_an_offer_to_the_player(open_tables):
    match = match_where("oratorio", leads_by(-1))
    match.act(1, "offer")
    table = await among_people(open_tables, match, turn_seconds=SHORT)
    while table.match.state.turn == match.state.turn:
        await table.clock.skip(SHORT)
    made = [entry for entry in table.match.entries[len(match.entries) :] if entry.seat == 0]
    assert {(entry.action, entry.by_stand_in) for entry in made} == {("timeout", False), ("move", True)}


async def test_a_stand_ins_moves_are_told_apart_in_the_log_the_store_and_the_file(open_tables, tmp_path):
    table = await among_people(open_tables, Match(small_game("barndomen"), 1))
    await grant(table, 0, "step_away")
    await until(table, lambda: table.is_asked(1))
    await table.play(1, legal(table.match)[:1], 1)
    save_record(open_tables.store.load("t").replay(), tmp_path / "game.json")
    teller = narrator(table.match.game, ["Ada", "Bo", "Cy"], translator("en"))
    entries = ludoteca.open_record(tmp_path / "game.json").entries
    lines = [teller.tell(entry.events[0].seen_by(None)) for entry in entries]
    assert [line.partition(" shows ")[0] for line in lines] == ["Bot for Ada", "Bo"]


async def test_yesterdays_deal_takes_no_move_and_ends_as_it_stands(open_tables):
    match = match_where("barndomen", offers(0, "show"))
    put(open_tables.store, match, day="2020-01-01")
    # With no driver, which would end the game first.
    undriven = Table("t", match, open_tables.store.load("t").config, Store(), open_tables.clock)
    with pytest.raises(IllegalMove, match="day is over"):
        await undriven.play(0, legal(match)[:1], match.moves_played)
    table = await open_tables.table("t")
    await until(table, lambda: table.match.state.ending)
    assert since(table, match) == [(0, "time")]
