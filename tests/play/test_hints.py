"""A reason is true of the position, in every language."""

import re

import pytest

import ludoteca
from ludoteca.locale import translator
from ludoteca.play.hints import explained
from ludoteca.play.review.timeline import Timeline
from ludoteca.play.turn_policy import whole_move
from tests.play.games import finished


def told_and_done(name, seeds):
    """Each move of some games: what a hint would say of it, the match before it, and the match after."""
    for seed in seeds:
        timeline = Timeline(finished(name, seed))
        for number, step in enumerate(timeline.steps):
            if step.had_choice:
                before, language = timeline.match_at(number - 1), ("en", "en", "sv", "it")[number % 4]
                option = ludoteca.Option(step.moves, 0.5)
                hint = explained(before.game, before.state.view(step.seat), option, translator(language))
                assert hint.move and hint.reason and "{" not in hint.reason
                yield hint, timeline, number, whole_move(before, step.seat, hint.steps)


@pytest.mark.slow
def test_what_is_promised_of_an_attack_happens_unless_it_is_answered(monkeypatch):
    monkeypatch.setattr("ludoteca.games.oratorio.text.move_results.DEALS", 12)
    checked = set()
    for hint, timeline, number, after in told_and_done("oratorio", range(2)):
        if not hint.steps[0].startswith("attack") or "luck" in hint.reason:
            continue
        start = len(timeline.match_at(number - 1).entries)
        if "pass" in map(after.state.notation, after.state.legal_moves()):
            after.act(after.state.to_move, "move", "pass")
        events = {event["kind"]: event for event in after.events_seen_by(None, start)}
        if "fired" in events:
            continue
        if lost := re.search(r"club loses (\d+) Bambini", hint.reason):
            assert events["bambini"]["change"] == -int(lost[1])
            assert ("knocked_out" in events) == ("knocks out" in hint.reason)
            checked.add("bambini")
        elif hurt := re.search(r"loses (\d+) BS, and has (\d+) left", hint.reason):
            assert (events["damaged"]["amount"], events["damaged"]["bs"]) == (int(hurt[1]), int(hurt[2]))
            checked.add("bs")
    assert checked == {"bambini", "bs"}


@pytest.mark.slow
def test_a_threat_falls_when_a_reason_says_enough_and_stands_when_it_says_never():
    checked = set()
    for hint, timeline, number, _after in told_and_done("barndomen", range(4)):
        if "enough" in hint.reason.removesuffix("even if it is not enough."):
            later = (
                event.kind for step in range(number, timeline.last + 1) for event in timeline.events_of(step)
            )
            fate = next(kind for kind in later if kind in ("eliminated", "missed"))
            assert fate == ("missed" if "not be enough" in hint.reason else "eliminated"), hint
            checked.add(fate)
    assert checked == {"eliminated", "missed"}


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
def test_a_sure_win_is_called_one(name):
    timeline = Timeline(finished(name))
    step = timeline.steps[1]
    view, option = timeline.state_at(0).view(step.seat), ludoteca.Option(step.moves, 1, certain=True)
    assert "sure win" in explained(timeline.game, view, option, translator("en")).reason
