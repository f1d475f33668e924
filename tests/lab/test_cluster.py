"""The commands on a real Ray cluster of two nodes."""

import json
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

import ludoteca
from ludoteca.core.errors import BadSetting
from ludoteca.lab.cluster import Cluster
from tests.lab.local_ray import local_ray
from tests.lab.short_sets import steep_box, uneven_duel


@pytest.fixture(scope="module")
def ray_cluster():
    with local_ray() as started:
        yield started


def start(arguments, folder, environment=None):
    command = [sys.executable, "-m", "ludoteca", *arguments.split(), "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, cwd=folder, env=environment, **pipes)


def report_of(process):
    out, err = process.communicate(timeout=240)
    assert process.returncode == 0, err
    return {name: value for name, value in json.loads(out).items() if name not in ("seconds", "earlier")}


def test_a_worker_killed_in_mid_run_loses_and_doubles_no_game_of_a_custom_set(ray_cluster, tmp_path):
    (there := tmp_path / "there").mkdir()
    (here := tmp_path / "here").mkdir()
    command = "simulate barndomen --cards box.csv --games 400 --export games.jsonl"
    for folder in (there, here):
        steep_box(folder / "box.csv")
    on_ray = start(f"{command} --ray {ray_cluster.address}", there, ray_cluster.environment)
    nodes, killed = set(), []
    while on_ray.poll() is None and (len(nodes) < 2 or not killed):
        busy = ray_cluster.busy_workers()
        nodes |= set(busy)
        if len(nodes) == 2 and busy:
            killed += ray_cluster.kill_if_busy(busy.popitem()[1])
        time.sleep(0.05)
    assert (len(nodes), len(killed)) == (2, 1)
    assert report_of(on_ray) == report_of(start(f"{command} --jobs 2", here))
    games = (there / "games.jsonl").read_text()
    assert games == (here / "games.jsonl").read_text()
    assert len(games.splitlines()) == 401
    assert '"flood"' in games


def test_tuning_gives_the_same_sheet_and_figures_as_on_one_core(ray_cluster, tmp_path):
    steep_box(tmp_path / "box.csv")
    command = "lab tune barndomen --cards box.csv --target wins=60-100 --games 80 -o new.csv"
    on_ray = report_of(start(f"{command} --ray {ray_cluster.address}", tmp_path, ray_cluster.environment))
    sheet = (tmp_path / "new.csv").read_bytes()
    assert on_ray["changes"]
    assert on_ray == report_of(start(f"{command} --jobs 1", tmp_path))
    assert sheet == (tmp_path / "new.csv").read_bytes()


def test_a_report_has_the_same_figures_as_on_one_core(ray_cluster, tmp_path):
    uneven_duel(tmp_path)
    command = "lab report oratorio --cards duel.csv --decks red.txt,blue.txt --rule bambini=30 --games 20"
    on_ray = report_of(
        start(f"{command} -o a.html --ray {ray_cluster.address}", tmp_path, ray_cluster.environment)
    )
    assert {"pairing", "adds"} <= {figure["measure"] for figure in on_ray["figures"]}
    assert on_ray == report_of(start(f"{command} -o a.html --jobs 1", tmp_path))


def test_nodes_with_another_version_are_refused(ray_cluster, tmp_path):
    shutil.copytree(Path(ludoteca.__file__).parent, tmp_path / "other" / "ludoteca")
    with (tmp_path / "other/ludoteca/lab/seeds.py").open("a") as source:
        source.write("NEWER = True\n")
    environment = ray_cluster.environment | {"PYTHONPATH": f"{tmp_path / 'other'}"}
    process = start(f"simulate barndomen --games 1 --ray {ray_cluster.address}", tmp_path, environment)
    _, err = process.communicate(timeout=240)
    assert process.returncode == 1
    assert "has another version of Ludoteca" in err
    assert "Traceback" not in err


@pytest.mark.parametrize(
    "address", ["", "local", "head", "127.0.0.1:", "127.0.0.1:99999", "ray://127.0.0.1:1"]
)
def test_what_is_no_address_is_refused(address):
    with pytest.raises(BadSetting, match="is not a Ray address"), Cluster(address):
        pass


def test_an_address_where_nothing_answers_is_refused():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with (
            pytest.raises(BadSetting, match="Nothing answers"),
            Cluster(f"127.0.0.1:{unheard.getsockname()[1]}"),
        ):
            pass
