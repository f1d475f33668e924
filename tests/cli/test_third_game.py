"""A game that lives only in the tests is played by the commands, with no edit to shared code."""

import json
import subprocess
import sys
from pathlib import Path


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "tests.highcard.launch", *map(str, arguments)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], input=typed, capture_output=True, text=True)


def test_it_is_played_in_the_terminal_and_its_file_replays(tmp_path):
    file = tmp_path / "game.json"
    played = run("play", "highcard", "--bots", "hard", "--file", file, typed="hint\n" + "1\n" * 3)
    assert (played.stderr, "It is worth" in played.stdout, "High Card is over." in played.stdout) == (
        "",
        True,
        True,
    )
    replayed = json.loads(run("replay", file, "--json").stdout)
    assert (replayed["moves"], replayed["result"]["ending"]) == (6, "played_out")


def test_it_is_simulated_in_several_processes():
    done = run("simulate", "highcard", "--games", 200, "--bots", "normal,random", "--jobs", 2, "--json")
    report = json.loads(done.stdout)
    assert (report["endings"], report["decisions"]) == ({"played_out": 200}, 1200)


def test_a_part_that_it_lacks_is_refused_in_words(tmp_path):
    refused = run("print", "highcard", "-o", tmp_path / "cards.pdf")
    assert (refused.returncode, refused.stderr) == (1, "Error: That cannot be done with High Card.\n")
