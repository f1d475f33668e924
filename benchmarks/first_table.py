"""How soon a first table is playable on a slow phone: `python -m benchmarks.first_table [OTHER_PYTHON]`.

Every visit has an empty browser cache and a server that has just started. The baselines are the same visits
unthrottled, and a bare page under the same throttling, which shows what the machine alone costs.
With another Python that has Ludoteca, such as the last release, the two take turns as the server.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from statistics import median

import httpx
import psutil
from playwright.sync_api import sync_playwright

from ludoteca.core.registry import GAMES
from ludoteca.server.visitor import TOKEN_COOKIE
from tests.browser.chromium import launch

# A poor 4G, in bytes a second and ms. Chromium delays each request, and adds no handshakes.
SLOW_4G = {"downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8, "latency": 150}
SLOWER_CPU = 4
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
TOKEN = "b" * 43
TAPS = 6
FINGER_DOWN_MS = 80

# Only the table's script marks what can be picked, so the mark also says that a tap would work.
PICKABLE = "#table:not([aria-busy=true]) .my-move .legal[data-pick]"
PLAY = 'form:has([name="game"][value="{game}"]) button:visible'

_WATCH = """
    const now = () => performance.timeOrigin + performance.now();
    const whenPainted = (selector) => new Promise((resolve) => {
        const look = () => (document.querySelector(selector) ? setTimeout(() => resolve(now())) : later());
        const later = () => requestAnimationFrame(look);
        later();
    });
    window.ready = whenPainted(location.pathname.startsWith("/tables/") ? %r : "body > footer, body > pre");
    window.slowest = { pointerdown: 0, click: 0 };
    new PerformanceObserver((seen) => {
        for (const each of seen.getEntries()) {
            if (each.name in slowest) slowest[each.name] = Math.max(slowest[each.name], each.duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
    addEventListener("pointerdown", () => (sessionStorage.tapped = now()));
"""
_BARE_BUTTON = """() => {
    document.body.innerHTML = "<button>0</button>";
    document.body.onpointerdown = document.body.onclick = ({ target }) => target.textContent++;
}"""


class Phone:
    """A browser that has never been here, and counts what reaches it."""

    def __init__(self, browser, address, slow):
        self.address, self.bytes, self.requests = address, 0, 0
        context = browser.new_context(**PHONE)
        context.add_cookies([{"name": TOKEN_COOKIE, "value": TOKEN, "url": address}])
        context.add_init_script(f"{{{_WATCH % PICKABLE}}}")
        self.page = context.new_page()
        wire = self._wire = context.new_cdp_session(self.page)
        wire.send("Network.enable")
        wire.on("Network.loadingFinished", lambda sent: self._count(sent["encodedDataLength"]))
        wire.on(
            "Network.webSocketFrameReceived",
            lambda sent: self._count(len(sent["response"]["payloadData"].encode())),
        )
        if slow:
            wire.send("Network.emulateNetworkConditions", SLOW_4G | {"offline": False})
            wire.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER_CPU})

    def _count(self, size):
        self.bytes += size
        self.requests += size > 0

    def open(self, path):
        self.page.goto(self.address + path, wait_until="commit")
        return self._figures("performance.timeOrigin")

    def press_play(self, game):
        with self.page.expect_navigation(wait_until="commit"):
            self.page.locator(PLAY.format(game=game)).first.tap()
        return self._figures("sessionStorage.tapped")

    def open_link(self, game):
        started = httpx.post(f"{self.address}/tables", data={"game": game}, cookies={TOKEN_COOKIE: TOKEN})
        return self.open(started.headers["location"])

    def tap_a_bare_button(self):
        self.page.evaluate(_BARE_BUTTON)
        return self.tap("baseline: a bare button", "button")

    def tap(self, name, selector):
        """The slowest of a few, from the finger to the next frame. Chromium gives it in steps of 8 ms."""
        for _tap in range(TAPS):
            self.touch(selector)
            self.page.wait_for_timeout(700)
        slowest = self.page.evaluate("slowest")
        yield f"{name}, finger down", {"ms": slowest["pointerdown"]}
        yield f"{name}, finger up", {"ms": slowest["click"]}

    def touch(self, selector):
        """Playwright's own tap lifts at once, and adds listeners of its own to the page."""
        box = self.page.locator(selector).last.bounding_box()
        finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
            self._wire.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.page.wait_for_timeout(FINGER_DOWN_MS)

    def _figures(self, start):
        """The bytes and requests are all since the browser was opened."""
        ready = self.page.evaluate(f"ready.then((at) => at - {start})")
        self.page.wait_for_load_state("networkidle")
        ends = "performance.getEntriesByType('resource').map((each) => each.responseEnd)"
        whole = self.page.evaluate(f"performance.timeOrigin + Math.max(0, ...{ends}) - {start}")
        return {"ms": ready, "whole": max(ready, whole), "kB": self.bytes / 1000, "requests": self.requests}


@contextmanager
def new_phone(browser, python, slow):
    command = [python, "-m", "ludoteca", "serve", "--port", "0", "--no-browser"]
    with tempfile.TemporaryDirectory() as folder:
        settings = os.environ | {"LUDOTECA_DATA": folder, "LUDOTECA_PACE": "1"}
        if python != sys.executable:
            settings.pop("PYTHONPATH", None)
        with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = next(
                    filter(None, (re.search(r"http://127[\d.:]+", line) for line in server.stdout))
                )[0]
                # The port listens before the server answers.
                httpx.get(f"{address}/healthz", timeout=60)
                phone = Phone(browser, address, slow)
                yield phone
                phone.page.context.close()
            finally:
                server.terminate()


def visits(browser, python, game, slow):
    with new_phone(browser, python, slow) as phone:
        yield "the home page", phone.open("/")
        yield f"{game}, from Play", phone.press_play(game)
        yield from phone.tap(game, PICKABLE)
    with new_phone(browser, python, slow) as phone:
        yield f"{game}, from a link", phone.open_link(game)
        bare = Phone(browser, phone.address, slow)
        yield "baseline: a bare page", bare.open("/healthz")
        yield from bare.tap_a_bare_button()
        bare.page.context.close()


def main(pythons, rounds, speeds):
    measured = {python: defaultdict(list) for python in pythons}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"Chromium {browser.version}. Slow: 1.6 Mbit/s, 150 ms a request, CPU {SLOWER_CPU}× slower.")
        for game, slow, python in product([*GAMES] * rounds, speeds, pythons):
            for name, figures in visits(browser, python, game, slow):
                measured[python][name, slow].append(figures)
    print(
        f"Medians of {rounds} rounds. Load average: {psutil.getloadavg()[0]:.1f} on {os.cpu_count()} cores."
    )
    for python in pythons:
        print(f"\n{'This installation' if python == sys.executable else python}:\n")
        report(measured[python])


def report(measured):
    def middle(name, slow, figure):
        values = [each[figure] for each in measured[name, slow] if figure in each]
        return f"{median(values):,.0f}" if values else ""

    print("| what | ready, ms | lowest to highest | all loaded, ms | kB | requests | unthrottled, ms |")
    print("|---|---|---|---|---|---|---|")
    for name in sorted({name for name, _slow in measured}, key=lambda name: ("baseline" in name, name)):
        times = [each["ms"] for each in measured[name, True]]
        ready, *rest = (middle(name, True, figure) for figure in ("ms", "whole", "kB", "requests"))
        cells = [name, ready, f"{min(times):,.0f} to {max(times):,.0f}", *rest, middle(name, False, "ms")]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other_python", nargs="?")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--slow-only", action="store_true", help="leave out the unthrottled visits")
    given = parser.parse_args()
    pythons = [sys.executable, *filter(None, [given.other_python])]
    main(pythons, given.rounds, [True] if given.slow_only else [True, False])
