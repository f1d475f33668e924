"""A game's steps, and the weighing of its decisions."""

import asyncio
import os
from types import SimpleNamespace

import pytest

from ludoteca import Option
from ludoteca.jobs.errors import Busy
from ludoteca.play.review import analysis, judging
from ludoteca.play.review.timeline import Timeline
from ludoteca.server.analysis_service import AnalysisWorker
from tests.play.games import finished
from tests.play.helpers import legal, match_where, offers


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
def test_the_steps_hold_every_event_and_stop_only_between_whole_moves(name):
    match = finished(name)
    timeline = Timeline(match)
    assert [
        event for step in range(timeline.last + 1) for event in timeline.events_of(step)
    ] == match.events()
    for number, step in enumerate(timeline.steps[1:], 1):
        entry = match.entries[step.entries - 1]
        assert timeline.state_at(number).checksum() == entry.checksum
        assert not entry.move.startswith(("open", "hide"))


def test_an_offer_does_not_follow_into_a_game_that_is_played_on():
    match = match_where("oratorio", offers(0, "attack"))
    match.act(1, "offer")
    position = match.state.checksum()
    match.act(0, "accept")
    timeline = Timeline(match)
    fork = timeline.match_at(timeline.last - 1)
    assert (fork.agreed, fork.state.checksum()) == ((), position)
    assert timeline.state_at(timeline.last).ending == "agreed"


@pytest.mark.parametrize(
    ("options", "verdict", "other"),
    [
        ([Option((2,), 0.6), Option((1,), 0.4)], "slip", 2),
        ([Option((2,), 0.6), Option((3,), 0.7), Option((1,), 0.4)], "slip", 2),
        ([Option((1,), 0.6), Option((2,), 0.4), Option((3,), 0.1)], "best", 2),
        ([Option((2,), 0.51), Option((1,), 0.5)], "close", 2),
        ([Option((1,), 0.5), Option((2,), 0.6)], "close", 2),
    ],
)
def test_a_verdict_takes_a_clear_gap_and_never_blames_the_hinted_move(monkeypatch, options, verdict, other):
    monkeypatch.setattr(judging, "weigh", lambda *_, **__: options)
    (judged,) = judging.judge(None, [judging.Decision(0, None, (1,))], 10, 0)
    assert (judged.verdict, judged.other.steps) == (verdict, (other,))


@pytest.mark.parametrize(("beginning", "verdict"), [("next", "slip"), ("lay", "close")])
def test_a_sure_win_is_missed_only_by_ending_the_turn(monkeypatch, beginning, verdict):
    match = match_where("oratorio", offers(0, "lay", "attack"))
    played = (match.state.parse(next(move for move in legal(match) if move.startswith(beginning))),)
    monkeypatch.setattr(judging, "weigh", lambda *_, **__: [Option((-1,), 1, True), Option(played, 0.99)])
    (judged,) = judging.judge(match.game, [judging.Decision(0, match.state.view(0), played)], 10, 0)
    assert judged.verdict == verdict


@pytest.mark.anyio
async def test_the_moments_are_judged_from_views_and_survive_a_second_look(monkeypatch):
    timeline, seat = Timeline(finished("barndomen")), 1
    faced = [
        each for each in analysis.decisions_of(timeline.match, seat) if each.view.to_dict()["phase"] == "show"
    ]
    # By decision, the loss at the first look and at the second. The largest is noise.
    losses = {0: (0.5, 0), 2: (0.2, 0.2), 4: (0.1, 0.3), 6: (0.1, 0.1)}
    losses = {faced[at].view: loss for at, loss in losses.items()}

    def weigh(_game, view, playouts, seed, also):
        assert view.seat == seat
        other = next(move for move in reversed(view.legal_moves()) if (move,) != also)
        return [Option((other,), 0.4 + losses.get(view, (0, 0))[seed - 1]), Option(also, 0.4)]

    monkeypatch.setattr(judging, "weigh", weigh)
    monkeypatch.setattr(analysis, "MOST_POINTS", 4)
    found = analysis.Analysis(seat)
    await found.run(timeline, SimpleNamespace(run=asyncio.to_thread), asyncio.Lock())
    assert [(each.step, each.verdict) for each in found.moments] == [
        (faced[at].step, "slip") for at in (2, 4, 6)
    ]
    assert (len(found.chances), found.chances[timeline.last]) == (5, timeline.match.state.scores()[seat])


@pytest.mark.anyio
async def test_a_worker_gives_way_to_the_bots_and_is_replaced_when_it_dies(caplog):
    helper = AnalysisWorker(3)
    try:
        with pytest.raises(Busy):
            await helper.run(os._exit, 1)
        assert await helper.run(os.nice, 0) == min(19, os.nice(0) + 3)
    finally:
        await helper.queue.close()
    assert "JobOutOfMemory" in caplog.text
