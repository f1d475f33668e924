"""The system's own Firefox and WebKit, each behind the three things that a game needs: go, run and tap.

Playwright drives only its own builds of them,
so Firefox is driven by WebDriver BiDi, and WebKit by WebDriver.
"""

import itertools
import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.postgres import free_port
from tests.server.watching import eventually

PATIENCE_SECONDS = 60
# They keep Firefox from calling home, and turn off the motion that a test would have to wait for.
FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.dns.disablePrefetch": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. `python3 run.py develop` says how to get it."
    return found


@contextmanager
def running(command, folder, **pipes):
    """With all that it starts, and with `folder` as its home."""
    settings = os.environ | {
        "HOME": str(folder),
        "TMPDIR": str(folder),
        "XDG_CONFIG_HOME": str(folder / ".config"),
    }
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        command, env=settings, start_new_session=True, text=True, **quiet | pipes
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def tap_at(x, y):
    steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
    steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    def __init__(self, socket):
        self._socket, self._numbers = socket, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def go(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def run(self, expression):
        target, script = {"context": self._tab}, f"JSON.stringify({expression})"
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def tap(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=tap_at(x, y))

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(folder):
    lines = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in FIREFOX_PREFERENCES.items()
    )
    (folder / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", folder]
    with running([*command, "--remote-debugging-port=0"], folder, stderr=subprocess.PIPE) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        with connect(f"{address}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)


class WebKit:
    def __init__(self, web):
        self._web, self._session = web, ""
        self._session = "/" + self._ask("", capabilities={})["sessionId"]
        self._ask("/window/rect", width=500, height=768)

    def go(self, address):
        self._ask("/url", url=address)

    def run(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def tap(self, x, y):
        self._ask("/actions", actions=tap_at(x, y))

    def _ask(self, path, **body):
        answer = self._web.post(f"/session{self._session}{path}", json=body)
        assert answer.status_code == 200, answer.text
        return answer.json()["value"]


@contextmanager
def webkit(folder):
    port = free_port()
    (settings := folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    # Without a graphics card, compositing takes seconds for each tap.
    plain = ["env", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "WEBKIT_DISABLE_DMABUF_RENDERER=1"]
    screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1366x768x24"]
    with (
        running([*screen, *plain, program("WebKitWebDriver"), f"--port={port}"], folder),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS) as web,
    ):

        def is_listening():
            with suppress(httpx.ConnectError):
                return web.get("/status")

        eventually(is_listening)
        yield WebKit(web)
