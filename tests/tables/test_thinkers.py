"""Bots think apart from the server, and one that fails is replaced."""

import asyncio
import os
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import ludoteca
from ludoteca.tables.thinkers import Thinkers, worker_processes
from tests.tables.helpers import match_where, offers

pytestmark = pytest.mark.anyio


class Raising:
    def choose(self, view):
        raise KeyError("a secret card")


class Cheating:
    def choose(self, view):
        return -1


@pytest.mark.parametrize("broken", [Raising(), Cheating()])
@pytest.mark.parametrize(
    ("failing", "asked"),
    [({"normal"}, ["normal", "easy"]), ({"normal", "easy", "random"}, ["normal", "easy", "random"])],
)
async def test_a_failing_bot_is_replaced_by_the_next_weaker(monkeypatch, caplog, broken, failing, asked):
    made = []

    def bot(name, game):
        made.append(name)
        return broken if name in failing else ludoteca.bot(name, game)

    monkeypatch.setattr("ludoteca.tables.thinkers.bot", bot)
    match = match_where("oratorio", offers(1, "deploy"))
    view = match.state.view(1)
    assert await Thinkers(ThreadPoolExecutor).choose("normal", match.game, view) in view.legal_moves()
    assert made == asked
    assert "normal bot of oratorio failed" in caplog.text
    assert "secret" not in caplog.text


@pytest.mark.parametrize(("name", "move"), [("oratorio", "deploy"), ("barndomen", "hide")])
async def test_bots_get_new_worker_processes_after_one_has_died(caplog, name, move):
    dead = worker_processes()
    with pytest.raises(BrokenExecutor):
        dead.submit(os._exit, 1).result()
    pools = [worker_processes(), dead]
    thinkers, match = Thinkers(pools.pop), match_where(name, offers(1, move))
    try:
        assert await thinkers.choose("normal", match.game, match.state.view(1)) in match.state.legal_moves()
    finally:
        thinkers.close()
    assert [record.args[0] for record in caplog.records] == ["normal"]


async def test_a_cancellation_that_comes_with_the_bots_answer_is_not_lost():
    """If it were, the table would play on, and the server would wait for it for ever as it stops."""
    answer = Future()
    thinkers = Thinkers(lambda: SimpleNamespace(submit=lambda *_: answer))
    match = match_where("oratorio", offers(1, "deploy"))
    asking = asyncio.create_task(thinkers.choose("normal", match.game, match.state.view(1)))
    await asyncio.sleep(0)
    answer.set_result(0)
    asking.cancel()
    with pytest.raises(asyncio.CancelledError):
        await asking
