"""Every page but the table is open to all: in the dark on a phone, by day on a laptop, and by keyboard."""

import re

import httpx
import pytest
from playwright.sync_api import expect
from starlette.routing import compile_path

from ludoteca.lab.report.page import page_of
from ludoteca.server.app import create_app
from tests.browser.access import barriers
from tests.browser.player import LAPTOP, PHONE
from tests.browser.tours import TOURS, Guide, room_of
from tests.lab.report.sets import TEAM, barndomen_report
from tests.play.helpers import open_tables_in
from tests.rooms.helpers import token_of

NARROWEST = {"width": 320, "height": 640}
LOOKS = ((PHONE, "dark"), (LAPTOP, "light"))
# They are no pages, but go into one.
FRAGMENTS = {"GET /rules/{game}/text"}
TRIED_IN_TEST_LEARNING = {"GET /puzzles"}

_SCROLLS_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
    .some((each) => each.scrollWidth > each.clientWidth)"""


def findings(page):
    """In each look in turn, without leaving the page."""
    page.set_viewport_size(NARROWEST)
    found = ["It scrolls sideways."] if page.evaluate(_SCROLLS_SIDEWAYS) else []
    for screen, scheme in LOOKS:
        page.set_viewport_size(screen)
        page.emulate_media(color_scheme=scheme)
        # The page hears of both at its next frame.
        page.evaluate("new Promise(requestAnimationFrame)")
        found += [f"{scheme}, {screen['width']} px: {each}" for each in barriers(page)]
    return found


def can_be_had_in_italian(page):
    """By its own link, and in another browser with the same cookies, so that the tour stays in English."""
    address = page.locator(".languages [lang=it]").evaluate("link => link.href")
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    answer = httpx.get(address, cookies=cookies, headers={"Accept": "text/html"}, follow_redirects=True)
    return answer.status_code in (200, 404, 410) and '<html lang="it"' in answer.text


@pytest.fixture
def guide(visit, server, folder):
    player = visit("about:blank")
    yield Guide(player.page, server.address, folder)
    player.excuse("the server responded with a status of 40")


@pytest.mark.parametrize("walk", TOURS, ids=lambda walk: walk.__name__)
def test_nothing_stands_in_anyone_s_way(guide, walk):
    page, asked, found = guide.page, [], {}
    page.on("request", lambda request: request.is_navigation_request() and asked.append(request))
    seen = set()
    for name in walk(guide):
        found[name] = findings(page)
        if page.title() == "Ludoteca" and name != "/":
            found[name].append("It has no title of its own.")
        route = f"{asked[-1].method} {asked[-1].url.removeprefix(guide.address).partition('?')[0]}"
        if route not in seen and not can_be_had_in_italian(page):
            found[name].append("Its language cannot be switched.")
        seen.add(route)
    assert {name: each for name, each in found.items() if each} == {}
    for route in TOURS[walk]:
        method, path = route.split()
        assert any(re.match(f"{method} {compile_path(path)[0].pattern[1:]}", each) for each in seen), route


def test_every_page_is_on_a_tour(tmp_path):
    pages = {
        f"{method.upper()} {path}"
        for path, methods in create_app(open_tables_in(tmp_path)).openapi()["paths"].items()
        for method, described in methods.items()
        if "text/html" in described["responses"].get("200", {}).get("content", {})
    }
    toured = {route for routes in TOURS.values() for route in routes}
    assert pages - FRAGMENTS - TRIED_IN_TEST_LEARNING == toured


def test_the_lab_s_report_is_open_to_all_too(guide, tmp_path):
    report = tmp_path / "report.html"
    report.write_text(page_of(barndomen_report(tmp_path, TEAM, games=10), "figures.csv"), "utf-8")
    guide.page.goto(report.as_uri())
    assert findings(guide.page) == []


def test_the_switch_outranks_the_system_and_is_remembered(guide):
    page = guide.page
    guide.go("/about")
    switch = page.get_by_role("button", name="Dark colours")
    switch.press("Enter")
    guide.go("/me")
    expect(switch).to_have_attribute("aria-pressed", "true")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    switch.press("Space")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.emulate_media(color_scheme="dark")
    expect(switch).to_have_attribute("aria-pressed", "true")


def test_a_card_is_found_and_enlarged_by_keyboard(guide):
    page = guide.page
    guide.go("/gallery/barndomen")
    page.get_by_role("searchbox").press_sequentially("TORKA")
    expect(page.locator(".holder:visible")).to_have_count(1)
    for key in ("Tab", "Tab", "ArrowRight", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#zoom .card .name")).to_have_text("Drought")
    page.keyboard.press("Escape")
    expect(page.locator("li:has(:focus)")).to_have_attribute("data-set", "hard")


def test_the_focus_stays_while_others_arrive(guide):
    page, room = guide.page, room_of(guide, "oratorio", "swiss", 2)
    guide.go(f"{room}/host")
    (name := page.locator(".gathering").get_by_role("button", name="Player 2")).focus()
    guide.post(f"{room}/join", token_of(3), name="Ada")
    expect(page.locator(".gathering .who")).to_have_count(3)
    expect(name).to_be_focused()

    guide.go(table := guide.post("/tables", game="barndomen", kind="online"))
    (button := page.locator("#seats button").last).focus()
    guide.post(f"{table}/join", token_of(1), name="Ada")
    expect(page.locator("#seats")).to_contain_text("Ada")
    expect(button).to_be_focused()
