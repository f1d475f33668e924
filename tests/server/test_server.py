"""`ludoteca serve` as a real process."""

import json
import os
import re
import resource
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.server.helpers import move, paths_in, real_server, serve_command
from tests.server.watching import eventually, figures

pytestmark = pytest.mark.slow


def test_a_killed_server_resumes_the_game_and_its_bots(tmp_path):
    with real_server(tmp_path, pace=10) as server, httpx.Client(base_url=server.address) as browser:
        table = browser.post("/tables", data={"game": "barndomen"}).headers["location"]
        shown = paths_in(browser.get(table).text)[0]["steps"]
        assert browser.post(f"{table}/actions", json=move(shown, 0)).json()["moves_played"] == 1
        server.kill()
    cookie = {"cookie": "; ".join(map("=".join, browser.cookies.items()))}

    with (
        real_server(tmp_path) as server,
        connect(
            f"ws://127.0.0.1:{server.port}{table}/updates", additional_headers=cookie, proxy=None
        ) as updates,
    ):
        while not paths_in((latest := json.loads(updates.recv(timeout=60)))["html"]):
            pass
    assert latest["moves_played"] == 3
    assert "Fox shows" in latest["html"]


def test_a_taken_port_is_left_for_a_free_one(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with real_server(tmp_path, port) as server:
            assert f"Port {port} is taken" in server.said
            assert httpx.get(f"{server.address}/healthz").status_code == 200


def test_the_browser_is_opened_and_ctrl_c_stops_the_server_quietly(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    with real_server(tmp_path, flags=(), BROWSER=str(browser)) as server:
        assert server.stdout.readline() == f"opened {server.address}/\n"
        assert httpx.get(server.address).status_code == 200
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 0
    assert (tmp_path / "errors.txt").read_text() == ""


def test_a_second_start_opens_the_first_server_or_gives_its_address(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    (tmp_path / "link.sqlite").symlink_to("ludoteca.sqlite")
    keeping = ("--keep-finished-days", "30")

    def start_again(*flags):
        settings = os.environ | {"LUDOTECA_DATA": str(tmp_path), "BROWSER": str(browser)}
        command = serve_command("--port", "0", *keeping, *flags)
        return subprocess.run(command, env=settings, capture_output=True, text=True, timeout=60)

    with real_server(tmp_path, flags=keeping, BROWSER=str(browser)) as first:
        assert "those opened from files, 30 days after their end" in first.said
        assert "unfinished" not in first.said
        same = start_again()
        assert (same.returncode, same.stdout.splitlines()[-1]) == (0, f"opened {first.address}/")
        other = start_again("--host", "127.0.0.2", "--database", f"sqlite:///{tmp_path}/link.sqlite")
        assert (other.returncode, other.stdout) == (1, "")
        assert f"already running on this database, at {first.address}/" in other.stderr


def test_workers_add_up_their_figures_are_replaced_and_end_with_their_parent(tmp_path, postgres):
    flags, database = ("--no-browser", "--workers", "2"), postgres.new_database()
    with real_server(tmp_path, flags=flags, LUDOTECA_DATABASE=database, TMPDIR=str(tmp_path)) as server:

        def figure(name):
            return figures(httpx.get(f"{server.address}/metrics", timeout=60).text).get(name)

        def workers():
            return [
                child for child in psutil.Process(server.pid).children() if "spawn" in str(child.cmdline())
            ]

        eventually(lambda: figure("ludoteca_processes") == 2)
        for idle in workers():
            idle.suspend()
            httpx.post(f"{server.address}/tables", data={"game": "barndomen"}, timeout=60)
            idle.resume()
        assert figure("ludoteca_requests_total POST /tables 303") == figure("ludoteca_open_tables") == 2

        workers()[0].kill()
        # Until then, the figures still count the dead one.
        eventually(lambda: "is replaced" in (tmp_path / "errors.txt").read_text())
        eventually(lambda: (figure("ludoteca_open_tables"), figure("ludoteca_processes")) == (1, 2))
        assert figure("ludoteca_requests_total POST /tables 303") == 2

        family = psutil.Process(server.pid).children(recursive=True)
        server.kill()
        eventually(lambda: not any(map(is_alive, family)))
    assert list(tmp_path.glob("ludoteca-metrics-*")) == []
    assert "Traceback" not in (tmp_path / "errors.txt").read_text()


def test_a_worker_that_starts_after_the_others_deleted_their_figures_does_not_crash(tmp_path):
    settings = os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path / "deleted")}
    subprocess.run([sys.executable, "-c", "import ludoteca.server.table_metrics"], env=settings, check=True)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGHUP"])
def test_ctrl_c_or_a_closed_terminal_stops_every_worker_quietly(tmp_path, postgres, stop):
    flags, database = ("--no-browser", "--workers", "2"), postgres.new_database()
    with real_server(tmp_path, flags=flags, LUDOTECA_DATABASE=database, TMPDIR=str(tmp_path)) as server:
        metrics = f"{server.address}/metrics"
        eventually(lambda: figures(httpx.get(metrics, timeout=60).text).get("ludoteca_processes") == 2)
        family = [parent := psutil.Process(server.pid), *parent.children()]
        # A terminal signals them all. A hangup of the parent alone must do as well.
        for process in family if stop == "SIGINT" else [parent]:
            process.send_signal(signal.Signals[stop])
        eventually(lambda: not any(map(is_alive, family)))
    assert list(tmp_path.glob("ludoteca-metrics-*")) == []
    assert (tmp_path / "errors.txt").read_text() == ""


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_2500_connections_fit_though_the_shell_allows_1024_files(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
        server = stack.enter_context(real_server(tmp_path))
        resource.setrlimit(resource.RLIMIT_NOFILE, (4000, hard))
        for _ in range(2500):
            stack.enter_context(socket.create_connection(("127.0.0.1", int(server.port))))
        assert httpx.get(f"{server.address}/healthz", timeout=60).status_code == 200
        assert psutil.Process(server.pid).num_fds() > 2500


@pytest.mark.parametrize(("proxies", "believed"), [("127.0.0.0/24", True), ("127.0.0.2", False)])
def test_only_a_trusted_proxy_is_believed(tmp_path, proxies, believed):
    with real_server(tmp_path, flags=("--no-browser", "--trusted-proxies", proxies)) as server:
        answer = httpx.get(f"{server.address}/about", headers={"x-forwarded-proto": "https"}, timeout=60)
    assert ("Secure" in answer.headers["set-cookie"]) == believed


def test_the_fullest_log_holds_no_token_code_id_or_query(tmp_path):
    flags = ("--no-browser", "--log-level", "debug")
    with real_server(tmp_path, flags=flags) as server, httpx.Client(base_url=server.address) as browser:
        table = browser.post("/tables", data={"game": "barndomen"}, timeout=60).headers["location"]
        browser.get(table, params={"from": "Agneta"})
        code = re.search(r'recovery-code"[^>]*>([^<]+)', browser.post("/me/code").text)[1]
        browser.post("/me/recover", data={"code": code})
        browser.get(f"/nowhere/{code}")
        token = browser.cookies["ludoteca_token"]
        address = f"ws://127.0.0.1:{server.port}{table}/updates"
        with connect(
            address, additional_headers={"cookie": f"ludoteca_token={token}"}, proxy=None
        ) as updates:
            updates.recv(timeout=60)
    log = (tmp_path / "errors.txt").read_text()
    assert "GET /tables/{table_id} 200" in log
    secrets = (token, table.rpartition("/")[2], "Agneta", code[:4], "…")
    assert [secret for secret in secrets if secret in log] == []


@pytest.mark.parametrize(
    ("flags", "pace", "cause"),
    [
        (["--workers", "2"], "1", "one process"),
        (["--lan", "--host", "127.0.0.2"], "1", "Give one of them"),
        (["--database", "games"], "1", "SQLAlchemy URL"),
        (["--public-url", "school.example"], "1", "--public-url"),
        (["--trusted-proxies", "nginx"], "1", "--trusted-proxies"),
        ([], "fast", "LUDOTECA_PACE"),
    ],
)
def test_a_bad_setting_is_refused_with_the_cause(tmp_path, flags, pace, cause):
    settings = os.environ | {"LUDOTECA_DATA": str(tmp_path), "LUDOTECA_PACE": pace}
    command = serve_command("--no-browser", "--port", "0", *flags)
    ended = subprocess.run(command, env=settings, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 1
    assert cause in ended.stderr
    assert "Traceback" not in ended.stderr
