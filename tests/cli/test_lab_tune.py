import contextlib
import json
import os
import pty
import re
import signal
import subprocess
import sys

import pytest

from ludoteca.card_sets.check import check_file
from tests.lab.short_sets import steep_box, uneven_duel

BOX = "lab tune barndomen --cards box.csv --target wins=60-100 --games 80"


def changed_cells(game, before, after):
    rows = zip(check_file(game, before).sheet.rows, check_file(game, after).sheet.rows, strict=True)
    return {
        (old.text("id"), column): new.text(column)
        for old, new in rows
        for column in {*old.cells, *new.cells}
        if old.text(column) != new.text(column)
    }


def test_one_change_mends_a_steep_set_and_other_seeds_agree(ludoteca, tmp_path):
    steep_box(tmp_path / "box.csv")
    outcome = ludoteca(f"{BOX} --jobs 1 -o new.xlsx --json")
    report = json.loads(outcome.out)
    (change,), (target,) = report["changes"], report["targets"]
    assert (outcome.code, report["confirmed"]) == (0, True)
    assert target["before"]["high"] < 0.6 <= target["after"]["rate"]
    assert changed_cells("barndomen", "box.csv", "new.xlsx") == {
        (change["card"], change["column"]): str(change["to"])
    }
    assert f"{change['card']}, {change['column']}: " in (tmp_path / "new.changes.txt").read_text()
    assert (
        json.loads(ludoteca("simulate barndomen --cards new.xlsx --games 100 --jobs 1 --json").out)["wins"][0]
        > 60
    )
    assert sorted(path.name for path in tmp_path.iterdir()) == ["box.csv", "new.changes.txt", "new.xlsx"]


@pytest.mark.parametrize(("pinned", "other"), [("flood", "soap"), ("soap", "flood")])
@pytest.mark.slow
def test_a_pinned_card_is_left_alone(ludoteca, tmp_path, pinned, other):
    steep_box(tmp_path / "box.csv", **{pinned: {"Låst": "ja"}})
    assert ludoteca(f"{BOX} --jobs 1 -o new.csv").code == 0
    assert {card for card, _ in changed_cells("barndomen", "box.csv", "new.csv")} == {other}


@pytest.mark.slow
def test_a_target_out_of_reach_is_said_to_be(ludoteca, tmp_path):
    steep_box(tmp_path / "box.csv")
    outcome = ludoteca(f"{BOX} --games 50 --jobs 1 --pin Flood --pin soap -o new.csv")
    assert outcome.code == 1
    assert "The targets were not reached" in outcome.out
    assert "MISSED" in (tmp_path / "new.changes.txt").read_text()


def test_a_set_that_meets_its_target_is_not_changed(ludoteca, tmp_path):
    steep_box(tmp_path / "box.csv", flood={"halsa": 1})
    assert "meets the targets as it is" in ludoteca(f"{BOX} --jobs 1 -o new.csv").out
    assert changed_cells("barndomen", "box.csv", "new.csv") == {}


@pytest.mark.slow
def test_a_matchup_is_levelled_through_the_cards_that_are_in_it(ludoteca, tmp_path):
    uneven_duel(tmp_path)
    outcome = ludoteca(
        "lab tune oratorio --cards duel.csv --decks red.txt,blue.txt --rule bambini=30 --pin röd "
        "--target matchups=35-65 --games 160 --jobs 1 -o new.csv --json"
    )
    (target,) = json.loads(outcome.out)["targets"]
    assert (target["before"]["low"] > 0.65, target["reached"]) == (True, True)
    assert {card for card, _ in changed_cells("oratorio", "duel.csv", "new.csv")} == {"blue"}


@pytest.mark.slow
def test_ctrl_c_keeps_the_games_and_other_workers_finish_them_alike(ludoteca, tmp_path):
    steep_box(tmp_path / "box.csv")
    # Enough games for a stage to last until its bar shows the time left.
    command = f"{BOX} --games 800 -o new.csv --json"
    console, terminal = pty.openpty()
    arguments = [sys.executable, "-m", "ludoteca", *command.split(), "--jobs", "2"]
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(arguments, stderr=terminal, env=environment, start_new_session=True) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"Trying every number.*\d:\d\d:\d\d", shown):
            shown += os.read(console, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with contextlib.suppress(OSError):
            while more := os.read(console, 4096):
                shown += more
    os.close(console)
    assert process.returncode == 130
    assert b"Run the same command to go on" in shown
    assert b"Traceback" not in shown
    assert sorted(path.name for path in tmp_path.iterdir()) == ["box.csv", "new.csv.unfinished"]

    resumed = json.loads(ludoteca(f"{command} --jobs 1").out)
    assert not (tmp_path / "new.csv.unfinished").exists()
    whole = json.loads(ludoteca(f"{command} --jobs 3").out)
    assert resumed["games"] > resumed["resumed"] > 800
    assert resumed | {"resumed": 0, "earlier": "new.old-1.csv"} == whole


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("barndomen -o new.pdf", "End the name in .csv or .xlsx"),
        ("barndomen -o nowhere/new.csv", "there is no folder nowhere"),
        ("barndomen --cards box.csv -o ./box.csv", "Give the new sheet another name"),
        ("barndomen -o new.csv --target 50", "Write NAME=LOW-HIGH"),
        ("barndomen -o new.csv --target wins=60-45", "give the lower end first"),
        ("barndomen -o new.csv --target wins=45-160", "within 0 to 100"),
        ("barndomen -o new.csv --target win=45-60", 'Did you mean "wins"?'),
        ("barndomen -o new.csv --target wins:esy=45-60", 'Did you mean "easy"?'),
        ("barndomen -o new.csv --target wins=1-2 --target wins:normal=3-4", "no rate in common"),
        ("barndomen -o new.csv --pin Notkrem", 'no card "Notkrem"'),
        ("barndomen -o new.csv --decks a,b", "Barndomen has no decks"),
        ("barndomen -o new.csv --ray head", "is not a Ray address"),
        ("oratorio -o new.csv --target matchups=60-70", "include 50%"),
        ("oratorio -o new.csv --target wins:tornej=60-70", 'Did you mean "wins:tornei"?'),
        ("oratorio -o new.csv --decks tornei,tornei", "two different decks"),
        ("oratorio -o new.csv --bot hard", "Give its playouts"),
        ("oratorio -o new.csv --bot hard:many", "not a number of playouts"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_written(ludoteca, tmp_path, arguments, message):
    before = steep_box(tmp_path / "box.csv").read_bytes()
    outcome = ludoteca(f"lab tune {arguments}")
    assert (outcome.code, outcome.out) == (1, "")
    assert message in outcome.err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]
