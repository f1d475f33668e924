import subprocess
import sys

import pytest


@pytest.mark.parametrize("command", ["", "serve", "play", "simulate", "arena", "replay"])
def test_every_command_takes_help(ludoteca, command):
    outcome = ludoteca(f"{command} --help")
    assert (outcome.code, "Usage" in outcome.out) == (0, True)


def test_with_no_command_the_server_starts_and_opens_the_browser(ludoteca, monkeypatch):
    calls = []
    monkeypatch.setattr(
        "ludoteca.server.server.run", lambda host, *_, **options: calls.append((host, options))
    )
    assert ludoteca("").code == 0
    assert [(host, options["open_browser"]) for host, options in calls] == [("127.0.0.1", True)]


def test_the_commands_load_without_the_server_or_an_engine():
    code = "import sys, ludoteca.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    heavy = {
        "fastapi",
        "sqlalchemy",
        "babel",
        "ludoteca.games.barndomen.engine",
        "ludoteca.games.oratorio.engine",
    }
    assert heavy & set(loaded.split()) == set()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("simulate barndom", 'Did you mean "barndomen"?'),
        ("simulate barndomen --bots normal,normal", "takes 3 bots, not 2"),
        ("simulate oratorio --bots normal,", '"" is not a bot'),
        ("simulate oratorio --bots normal,my/bot.py:MyBot", "write my_bot:MyBot"),
        ("simulate oratorio --bots normal,hard:MyBot", "not a number of playouts"),
        ("simulate oratorio --bot-seconds 0", "--bot-seconds"),
        ("simulate oratorio --bot-seconds nan", "--bot-seconds"),
        ("simulate oratorio --export nowhere/games.jsonl", "cannot be written"),
        ("simulate oratorio --export .", "exists already"),
        ("arena oratorio --bots normal", "two or more different bots"),
        ("arena oratorio --bots easy,normal,easy", "two or more different bots"),
        ("arena oratorio --bots easy,norml", 'Did you mean "normal"?'),
        ("arena oratorio --decks tornie", 'Did you mean "tornei"?'),
        ("arena barndomen --decks tornei", "deck"),
        ("deck try tornei --bot norml", 'Did you mean "normal"?'),
        ("simulate barndomen --games 0", "--games"),
        ("simulate barndomen --jobs 0", "--jobs"),
        ("simulate barndomen --seed x", "--seed"),
        ("simulate barndomen --cards gentel", 'Did you mean "gentle"?'),
        ("simulate barndomen --cards .", "cannot be read"),
        ("simulate barndomen --decks a,b", "has no decks"),
        ("simulate oratorio --decks tornei", "two decks"),
        ("simulate barndomen --rule refill", "NAME=VALUE"),
        ("simulate barndomen --rule refil=on", 'Did you mean "refill"?'),
        ("simulate oratorio --rule bambini=0", "whole number"),
        ("play barndomen --lang fi", "Choose from: en, sv, it"),
        ("play oratorio --bots easy,easy", "leaves 1"),
        ("play oratorio --bots clever", "is not a bot"),
        ("play oratorio --seat 3", "has no seat 3"),
        ("play barndomen --resume", "no unfinished game"),
        ("play barndom --resume", 'Did you mean "barndomen"?'),
        ("play barndomen --resume --seed 1", "keeps its seed"),
        ("play barndomen --file nowhere/game.json", "cannot be written"),
        ("replay nothing.json", "nothing.json cannot be read"),
    ],
)
def test_bad_input_exits_with_its_cause_and_prints_nothing_else(ludoteca, arguments, complaint):
    outcome = ludoteca(arguments)
    assert outcome.code in (1, 2)
    assert complaint in outcome.err
    assert outcome.out == ""
