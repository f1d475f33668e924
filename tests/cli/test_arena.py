"""`ludoteca arena`."""

import json
from collections import Counter

from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.lab import lineup

SHORT = "oratorio --rule bambini=30 --jobs 1"


def test_every_bot_meets_every_other_and_the_standings_add_up(ludoteca):
    report = json.loads(ludoteca(f"arena {SHORT} --bots random,normal,easy --games 16 --json").out)
    scores = {tuple(each["bots"]): each["score"] for each in report["pairings"]}
    standings = {each["bot"]: each for each in report["standings"]}
    assert set(scores) == {("easy", "normal"), ("easy", "random"), ("normal", "random")}
    assert standings["normal"]["score"] == (1 - scores["easy", "normal"] + scores["normal", "random"]) / 2
    assert list(standings)[-1] == "random"
    assert all(
        each["games"] == 32 and each["low"] <= each["score"] <= each["high"] for each in standings.values()
    )
    pair = json.loads(ludoteca(f"arena {SHORT} --bots normal,easy --games 16 --json").out)
    assert pair["pairings"][0]["score"] == scores["easy", "normal"]


def test_each_bot_has_each_seat_with_each_pair_of_decks(ludoteca, monkeypatch):
    seen, player = Counter(), lineup.Guests.player

    def noted(guests, name, place, game, seed):
        seen[name, seen.total() % 2, json.dumps(game.decks)] += 1
        return player(guests, name, place, game, seed)

    monkeypatch.setattr(lineup.Guests, "player", noted)
    pairs = len(READY_DECKS) ** 2
    assert "1. " in ludoteca(f"arena {SHORT} --bots easy,normal --games {2 * pairs}").out
    assert list(seen.values()) == [1] * (2 * 2 * pairs)


def test_in_a_team_game_each_bot_is_judged_beside_the_same_partners(ludoteca):
    report = json.loads(ludoteca("arena barndomen --bots random,normal --games 12 --jobs 1 --json").out)
    scores = {" ".join(each["bots"]): each["score"] for each in report["pairings"]}
    assert len(scores) == 4 and scores["normal normal normal"] > scores["random random random"]
    best = report["standings"][0]
    assert best["bot"] == "normal"
    assert round(best["score"] * 24) == round(
        (scores["normal normal normal"] + scores["normal random random"]) * 12
    )
