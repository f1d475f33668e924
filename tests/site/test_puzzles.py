"""A player's way through the mined puzzles. The app and a server share all of this but their routes."""

import pytest

from tests.site.helpers import Tab, text_of

pytestmark = pytest.mark.anyio


async def solve(tab, address):
    tab.app.tables.clock.time += 1
    table = await tab.table(address)
    moves = list(table.exercise.solution)
    while (seat := table.match.state.to_move) is not None:
        match = table.match.copy()
        for step in table.cue.steps if seat else moves.pop(0).split(", "):
            match.act(seat, "move", step)
        await table.advance(table.match, table.revision, match)
        await tab.page(address)
    return table.exercise


async def fail(tab, address):
    tab.app.tables.clock.time += 1
    await (table := await tab.table(address)).declare(0, "resign")
    return table.exercise


@pytest.mark.parametrize("game", ["oratorio", "barndomen"])
async def test_first_tries_move_the_level_and_it_goes_along_in_my_data(tab, game):
    solved = [await solve(tab, await tab.post(f"/puzzles/{game}/next")) for _ in range(4)]
    assert ([each.level for each in solved], len(set(solved))) == ([1, 1, 1, 2], 4)
    failed = await fail(tab, address := await tab.post(f"/puzzles/{game}/next"))
    assert f"/puzzles/{failed.id}-solution" in await tab.page(address)
    for _again in range(2):
        await fail(tab, await tab.post(f"/puzzles/{failed.id}"))
    await solve(tab, await tab.post(f"/puzzles/{failed.id}"))
    await (other := Tab()).load(await tab.saved())
    page = await other.page(f"/puzzles?game={game}")
    assert all(part in page for part in ("Your level: 2 of 5", 'max="3" value="0"', "5 puzzles solved."))
    assert len(await tab.app.tables.attempts("")) == 1


async def test_everyone_has_the_same_puzzle_today_and_it_leaves_the_level_alone(tab):
    mine, theirs = [await solve(each, await each.post("/puzzles/barndomen/today")) for each in (tab, Tab())]
    page = await tab.page("/puzzles?game=barndomen")
    assert mine is theirs
    assert all(part in page for part in ('alt="Solved"', 'max="3" value="0"', "1 puzzle solved."))


async def test_a_puzzles_address_is_new_each_time_and_leads_back_to_the_puzzles(tab):
    first, second = [await tab.post("/puzzles/oratorio/today") for _ in range(2)]
    assert first != second
    assert (await tab.ask("GET", first)).redirect == "/puzzles"


@pytest.mark.parametrize("path", ["/puzzles/chess/next", "/puzzles/oratorio/last", "/puzzles/0123456789"])
async def test_an_unknown_puzzle_is_refused(tab, path):
    assert "is not a choice" in text_of(await tab.ask("POST", path))
