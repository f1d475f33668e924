"""People's own bots in `simulate` and `play`, each in a real process."""

import json
import re
import shlex
import signal
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import psutil
import pytest

from ludoteca import Match, load, open_record, save_record
from tests.server.watching import eventually

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs" / "bot-writers"
SHORT = "oratorio --rule bambini=30"
SOURCE = """
import atexit, ctypes, os, random, re, subprocess, sys, time

class Plain:
    def choose(self, view):
        return random.choice(view.legal_moves())

class Noisy(Plain):
    def __init__(self, game, seed):
        print("from Python", sys.argv[1:], repr(sys.stdin.read()))
        os.write(1, b"from C")

class Moody(Plain):
    '''Fails in the ways that it has left, one a game.'''
    moods = [lambda: {}["key"], lambda: sys.exit(3), lambda: 0, lambda: 10**6, lambda: "next", lambda: True]
    def choose(self, view):
        return self.moods.pop(0)() if self.moods else super().choose(view)

class Unlucky(Plain):
    def __init__(self, seed):
        if seed % 4:
            os._exit(7)

class Segfault:
    def choose(self, view):
        ctypes.string_at(0)

class StuckInC:
    def choose(self, view):
        child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
        with open("pids", "a") as file:
            print(os.getpid(), child.pid, file=file)
        re.match("(a+)+$", "a" * 99 + "b")

class Tidy(Plain):
    def __init__(self):
        open(f"{os.getpid()}.begun", "w").close()
        atexit.unregister(finish)
        atexit.register(finish)

def finish():
    time.sleep(0.3)
    os.rename(f"{os.getpid()}.begun", f"{os.getpid()}.finished")

class Stubborn:
    def __init__(self):
        while True:
            try:
                while True: pass
            except BaseException: pass
"""


@pytest.fixture(autouse=True)
def _modules(tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE)
    (tmp_path / "endless.py").write_text("while True: pass")
    (tmp_path / "broken.py").write_text("import no_such_library")
    (tmp_path / "marking.py").write_text("open('imported', 'w')\nfrom mine import Plain")


def report(ludoteca, arguments):
    outcome = ludoteca(f"simulate {arguments} --json")
    assert (outcome.code, outcome.err) == (0, "")
    return json.loads(outcome.out) | {"seconds": 0}


def script(command, folder):
    """As installed, where the current directory is not on Python's path."""
    program, *arguments = shlex.split(command)
    path = Path(sysconfig.get_path("scripts"), program)
    return subprocess.run(
        [path, *arguments], cwd=folder, input="1\n", capture_output=True, text=True, check=True
    )


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"))


def test_the_manual_goes_from_nothing_to_a_bot_in_20_lines(ludoteca, tmp_path):
    (source, debugging), (commands,) = blocks("bots.md", "py"), blocks("bots.md", "sh")
    assert len((source + commands).splitlines()) <= 20
    (tmp_path / "my_bot.py").write_text(source)
    simulate, play = commands.splitlines()
    shown = script(f"{simulate} --games 8 --jobs 2", tmp_path).stdout
    assert int(re.search(r"MyBot\) won +(\d+)", shown)[1]) > 4 and "forfeit" not in shown
    assert ludoteca(play.removeprefix("ludoteca"), "1\n" * 9).out.endswith("--bots my_bot:MyBot\n")
    subprocess.run([sys.executable, "-P", "-c", debugging], check=True)


def test_the_manuals_export_is_read_back_as_it_says(ludoteca):
    (command,), (reading,) = blocks("training.md", "sh"), blocks("training.md", "py")
    assert ludoteca(command.removeprefix("ludoteca") + " --games 2 --jobs 1").code == 0
    exec(reading, {})


def test_what_it_prints_stays_out_of_the_json_and_it_cannot_read_the_command_line(tmp_path):
    done = script(f"ludoteca simulate {SHORT} --bots easy,mine:Noisy --games 1 --seed 9 --json", tmp_path)
    assert json.loads(done.stdout)["faults"] == []
    assert done.stderr == "from Python [] ''\nfrom C"


def test_a_fault_forfeits_that_game_and_the_run_goes_on(ludoteca):
    result = report(ludoteca, f"{SHORT} --bots mine:Moody,easy --games 8 --jobs 1 --export games.jsonl")
    crash, illegal = result["faults"]
    cause = "in choose it raised KeyError: 'key' (mine.py, line 15)"
    assert crash == {
        "seat": 0,
        "bot": "mine:Moody",
        "kind": "crash",
        "games": 2,
        "first_game": 0,
        "cause": cause,
    }
    assert (illegal["kind"], illegal["games"], illegal["first_game"]) == ("illegal_move", 4, 2)
    assert illegal["cause"] == 'it chose 0 ("next"), which was not legal'
    assert (result["games"], result["endings"]["forfeit"]) == (8, 6)
    games = [json.loads(line) for line in Path("games.jsonl").read_text("utf-8").splitlines()[1:]]
    assert [(game["ending"], game["scores"]) for game in games[:6]] == [("forfeit", [0, 1])] * 6


def test_a_bot_is_withdrawn_at_the_same_game_for_any_jobs(ludoteca):
    one, two = (
        report(ludoteca, f"{SHORT} --bots easy,mine:Unlucky --games 30 --seed 0 --jobs {n}") for n in (1, 2)
    )
    assert one == two
    died, withdrawn = one["faults"]
    assert died["cause"] == "its process ended with exit code 7 in its constructor"
    assert (died["games"], withdrawn["kind"]) == (4, "withdrawn")
    assert withdrawn["first_game"] + withdrawn["games"] == one["games"] == 30


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        pytest.param(
            "mine:Segfault", "ended by signal 11", marks=pytest.mark.skipif("sys.platform == 'win32'")
        ),
        ("mine:Stubborn", "timeout. First in game 0: it took over 1 s in its constructor."),
        ("endless:Bot", "timeout. First in game 0: it took over 1 s at import."),
        ("broken:Bot", "at import it raised ModuleNotFoundError: No module named 'no_such_library'"),
    ],
)
def test_a_bot_that_never_works_is_named_and_withdrawn(ludoteca, monkeypatch, name, cause):
    monkeypatch.setattr("ludoteca.lab.simulation.STRIKES", 1)
    monkeypatch.setattr("ludoteca.bots.own.client.LEAST_LOADING_SECONDS", 0)
    limit = 0.25 if "timeout" in cause else 60
    shown = ludoteca(f"simulate barndomen --bots easy,easy,{name} --jobs 1 --bot-seconds {limit}").words
    assert f"Seat 3 ({name}) forfeited 1 game," in shown and cause in shown
    assert f"Seat 3 ({name}) forfeited 999 games, withdrawn." in shown


@pytest.mark.skipif(sys.platform == "win32", reason="It has no process groups to kill.")
def test_a_bot_stuck_in_c_is_ended_with_what_it_started(ludoteca):
    (fault,) = report(ludoteca, f"{SHORT} --bots mine:StuckInC,easy --games 1 --bot-seconds 1")["faults"]
    assert (fault["kind"], fault["cause"]) == ("timeout", "it took over 1 s in choose")
    for pid in map(int, Path("pids").read_text().split()):
        assert has_ended(pid)


@pytest.mark.skipif(sys.platform == "win32", reason="It ends a worker without warning.")
def test_the_bots_of_workers_may_finish_their_files(tmp_path):
    script(f"ludoteca simulate {SHORT} --bots mine:Tidy,easy --games 4 --jobs 2", tmp_path)
    assert (bool(list(tmp_path.glob("*.finished"))), list(tmp_path.glob("*.begun"))) == (True, [])


@pytest.mark.skipif(sys.platform == "win32", reason="It has no process groups to kill.")
def test_ctrl_c_ends_the_bots_that_workers_wait_for(tmp_path):
    flags = f"simulate {SHORT} --bots mine:StuckInC,easy --games 4 --jobs 2 --bot-seconds 600"
    pids = tmp_path / "pids"
    with subprocess.Popen([sys.executable, "-m", "ludoteca", *flags.split()], cwd=tmp_path) as run:
        eventually(lambda: pids.exists() and len(pids.read_text().split()) == 4)
        run.send_signal(signal.SIGINT)
    assert all(has_ended(int(pid)) for pid in pids.read_text().split())


def has_ended(pid):
    """An orphan stays a zombie where nothing collects it."""
    for _ in range(300):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.1)
    return False


@pytest.mark.parametrize(
    "command", ["simulate oratorio --jobs 2 --export out --bots easy,", "play oratorio --file out --bots "]
)
def test_a_name_that_leads_to_no_bot_is_bad_input_and_leaves_no_file(ludoteca, command):
    outcome = ludoteca(command + "mine:Plane")
    assert (outcome.code, outcome.out, list(Path().glob("out*"))) == (1, "", [])
    assert 'has no class Plane. Did you mean "Plain"?' in outcome.err


def test_at_the_terminal_a_fault_is_told_and_the_game_goes_on(ludoteca):
    outcome = ludoteca(f"play {SHORT} --seed 3 --bots mine:Moody --file game.json", "offer\n" + "1\n" * 999)
    assert "The bot mine:Moody failed: in choose it raised SystemExit: 3" in outcome.words
    assert "it returned 'next', which is not a move number. A built-in bot decides" in outcome.words
    record = open_record("game.json")
    assert record.entries[1].action == "decline" and record.result["ending"] == "closed"


def test_at_the_terminal_a_bot_that_cannot_be_imported_is_replaced_once(ludoteca):
    shown = ludoteca(f"play {SHORT} --bots broken:Bot --lang sv", "1\n" * 20).words
    assert shown.count("Boten broken:Bot misslyckades") == 1 and "från och med nu" in shown


def test_a_saved_game_never_causes_an_import(ludoteca):
    match = Match(load("oratorio"), 1)
    match.players = (None, "marking:Plain")
    save_record(match, "game.json")
    refusal = ludoteca("play oratorio --resume --file game.json")
    assert refusal.code == 1 and "Name the bots again with --bots" in refusal.err
    assert ludoteca("replay game.json").code == 0
    assert not Path("imported").exists()
    assert ludoteca("play oratorio --resume --file game.json --bots marking:Plain").code == 0
    assert Path("imported").exists()


def test_a_saved_game_keeps_a_number_of_playouts(ludoteca):
    ludoteca("play oratorio --bots hard:3 --file game.json")
    assert ludoteca("play oratorio --resume --file game.json").code == 0
    assert open_record("game.json").match.players == (None, "hard:3")


@pytest.mark.parametrize("name", ["my_bot", "my_bot.py"])
def test_a_name_without_a_class_is_told_how_to_name_one(ludoteca, name):
    outcome = ludoteca(f"simulate oratorio --bots {name},random")
    assert outcome.code == 1 and "write my_bot:MyBot" in outcome.err
