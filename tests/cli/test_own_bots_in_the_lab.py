"""People's own bots in `arena`, `deck try` and the lab, each in a real process."""

import json
from pathlib import Path

import pytest

import ludoteca as api
from ludoteca.cli.lab.run import experiment_runner_for
from ludoteca.games.barndomen.lab.report.teams import Team
from ludoteca.lab.experiment_runner import Plan

pytestmark = pytest.mark.slow

SOURCE = """
import ludoteca

LEVEL = open("level.txt").read()

def Copy(game, seed):
    return ludoteca.bot(LEVEL, game, seed)

class Cheat:
    def choose(self, view):
        return -1
"""


@pytest.fixture(autouse=True)
def own_bots(ludoteca):
    Path("mine.py").write_text(SOURCE)
    Path("level.txt").write_text("normal")


def test_deck_try_gives_a_copy_of_normal_the_same_games(ludoteca):
    command = "deck try tornei --against musica --games 2 --jobs 1 --json --rival-bot normal --bot"
    usual, own = (json.loads(ludoteca(f"{command} {bot}").out) for bot in ("normal", "mine:Copy"))
    assert own == usual | {"bots": ["mine:Copy", "normal"]}


def test_a_fault_forfeits_from_either_seat_in_the_arena_and_stops_a_measurement(ludoteca):
    report = json.loads(ludoteca("arena oratorio --bots random,mine:Cheat --games 4 --jobs 1 --json").out)
    assert [(each["bot"], each["score"]) for each in report["standings"]] == [
        ("random", 1),
        ("mine:Cheat", 0),
    ]
    assert [(each["bot"], each["games"]) for each in report["faults"]] == [("mine:Cheat", 4)]
    stopped = ludoteca("deck try tornei --jobs 1 --bot mine:Cheat --rival-bot easy")
    assert (stopped.code, "it chose -1" in stopped.err) == (1, True)


def test_the_lab_tells_a_bot_of_changed_cards_and_resumes_only_while_its_files_stay():
    game = api.load("barndomen")

    def run(bot):
        """It is cut short, so its games are kept."""
        plans = {child: Plan(Team(game, bot, 0, bonusless_child=child), 3) for child in (None, 0)}
        with pytest.raises(EOFError), experiment_runner_for(Path("out"), 1, None, game, [bot], 5) as lab:
            rows = lab.run("", plans)
            raise EOFError
        return rows, lab.resumed

    usual, _resumed = run("normal")
    assert [run("mine:Copy"), run("mine:Copy")] == [(usual, 0), (usual, 6)]
    Path("level.txt").write_text("random")
    assert run("mine:Copy") == run("random")
