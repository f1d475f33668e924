"""The example bot's bad input. `tests/server/test_clients.py` lets it play."""

import subprocess
import sys
from pathlib import Path

import httpx

BOT = [sys.executable, Path(__file__).parents[1] / "examples" / "bot.py"]


def test_the_bot_gives_the_servers_reason_for_a_wrong_code(fork_server, tmp_path):
    with fork_server.serving(tmp_path) as server:
        reason = httpx.get(f"{server.address}/api/codes/WRONG").json()["reason"]
        ran = subprocess.run([*BOT, server.address, "WRONG"], capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stderr) == (1, f"{reason}\n")


def test_the_bot_says_how_it_is_run():
    ran = subprocess.run(BOT, capture_output=True, text=True, timeout=60)
    assert ran.returncode == 1 and "python examples/bot.py" in ran.stderr
