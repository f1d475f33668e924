import json
from pathlib import Path

import pytest

from ludoteca import Match, bot, load, save_record


def saved_game(name, moves=10_000):
    game = load(name)
    match, player = Match(game, seed=987654321), bot("normal", game, 1)
    while (seat := match.state.to_move) is not None and len(match.entries) < moves:
        match.act(seat, "move", match.state.notation(player.choose(match.state.view(seat))))
    save_record(match, "game.json")
    return match


def edit(change):
    data = json.loads(Path("game.json").read_text("utf-8"))
    change(data)
    Path("game.json").write_text(json.dumps(data), "utf-8")


@pytest.mark.parametrize("name", ["barndomen", "oratorio"])
def test_a_finished_game_is_checked_and_told(ludoteca, name):
    match = saved_game(name)
    report = json.loads(ludoteca("replay game.json --json").out)
    assert (report["game"], report["checked"], report["moves"]) == (name, True, len(match.entries))
    assert report["result"] == {"ending": match.state.ending, "scores": match.state.scores()}
    shown = ludoteca("replay game.json").words
    assert f"All {len(match.entries)} moves were checked" in shown
    assert shown.endswith(report["log"][-1]["text"])


def test_it_is_told_in_the_language_asked_for(ludoteca):
    saved_game("barndomen", moves=4)
    assert "Runda 1 börjar." in ludoteca("replay game.json --lang sv").words


def test_an_unfinished_game_gives_away_neither_hands_nor_seed(ludoteca):
    match = saved_game("barndomen", moves=0)
    held = [card["name"] for seat in range(3) for card in match.state.view(seat).to_dict("en")["hand"]]
    for outcome in (ludoteca("replay game.json"), ludoteca("replay game.json --json")):
        assert [secret for secret in [*held, str(match.seed)] if secret in outcome.words] == []
    assert "This game is not finished." in ludoteca("replay game.json").words


def test_an_impossible_move_is_named_by_its_number(ludoteca):
    saved_game("barndomen", moves=9)
    edit(lambda data: data["entries"][4].update(move="keep"))
    outcome = ludoteca("replay game.json --json")
    assert (outcome.code, json.loads(outcome.out)["bad_move"]) == (1, 5)
    assert "game.json: Move 5 is bad" in outcome.err


def test_a_game_under_older_rules_is_told_from_its_events(ludoteca):
    saved_game("barndomen")
    log = json.loads(ludoteca("replay game.json --json").out)["log"]
    edit(lambda data: data.update(rules_version=0))
    report = json.loads(ludoteca("replay game.json --json").out)
    assert (report["checked"], report["log"]) == (False, log)
    assert "older rules" in ludoteca("replay game.json").words


def test_damaged_events_under_older_rules_are_named_by_their_move(ludoteca):
    saved_game("barndomen", moves=9)
    edit(lambda data: data.update(rules_version=0))
    edit(lambda data: data["entries"][1]["events"][0].update(facts={}))
    outcome = ludoteca("replay game.json")
    assert (outcome.code, "Move 2 is bad" in outcome.err) == (1, True)
