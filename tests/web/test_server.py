"""`ludoteca serve` as a real process."""

import json
import os
import signal
import socket
import subprocess

import httpx
import pytest
from websockets.sync.client import connect

from tests.web.helpers import move, paths_in, real_server, serve_command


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


@pytest.mark.parametrize(
    ("flags", "pace", "cause"),
    [
        (["--workers", "2"], "1", "one process"),
        (["--lan", "--host", "127.0.0.2"], "1", "Give one of them"),
        (["--database", "games"], "1", "SQLAlchemy URL"),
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
