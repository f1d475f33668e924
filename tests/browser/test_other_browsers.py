"""A whole game of each in Firefox and in WebKit, from the home page, with real taps."""

import json
import random

import pytest

from tests.browser.drivers import firefox, webkit
from tests.server.watching import eventually

MOST_TAPS = 1500

# The points at which these elements can be tapped. Of a card in a full hand only the left edge shows.
POINTS = """[...document.querySelectorAll(%s)].flatMap((each) => {
    const box = each.getBoundingClientRect(), [x, y] = [box.left + 12, box.top + 20].map(Math.round);
    return each.contains(document.elementFromPoint(x, y)) ? [[x, y]] : [];
})"""
# A tap's pause before a button that cannot be undone has tests of its own.
WATCH = """(window.errors = [], addEventListener("error", (event) => errors.push(event.message)),
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))),
    document.styleSheets[0].insertRule(".held-back { pointer-events: auto !important }"))"""
GLOWING = "#table:not([aria-busy=true]) .my-move .legal[data-pick]"
MOVING_ON = '[data-pick="do:next"], [data-pick="do:pass"], .slot, .magazzino, .picked'


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as driver:
        yield driver


def points(driver, selector):
    return driver.run(POINTS % json.dumps(selector))


@pytest.mark.parametrize(("game", "start"), [("barndomen", "[name=short]"), ("oratorio", ".ways button")])
def test_a_whole_game_is_played(driver, server, game, start):
    driver.go(server.address)
    assert driver.run('document.querySelector("#old-browser").offsetHeight') == 0
    driver.run("""(document.querySelector("[name=rule-bambini]").value = 20)""")
    driver.run(f"""document.querySelector(".box.{game}").scrollIntoView() ?? null""")
    driver.tap(*points(driver, f".box.{game} {start}")[0])
    eventually(
        lambda: driver.run('location.pathname.startsWith("/tables/") && document.readyState == "complete"')
    )
    driver.run(WATCH)
    luck = random.Random(0)

    def ended():
        return driver.run('!!document.querySelector("#ending[open] a[download]")')

    for _tap in range(MOST_TAPS):
        found = eventually(
            lambda: points(driver, f"{GLOWING}:not({MOVING_ON})") or points(driver, GLOWING) or ended()
        )
        if found is True:
            break
        driver.tap(*luck.choice(found))
    assert ended()
    assert driver.run("errors") == []
    assert (
        driver.run("[...document.images].filter((each) => each.complete && !each.naturalWidth).length") == 0
    )
