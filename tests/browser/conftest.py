"""A real server and a real Chromium. Without a browser these tests fail; they are never skipped."""

import pytest
from playwright.sync_api import expect, sync_playwright

from ludoteca.server.visitor import TOKEN_COOKIE
from tests.browser.chromium import HEADLESS_SHELL, launch
from tests.browser.player import LAPTOP, PATIENCE_MS, Player
from tests.browser.tables import against_bots
from tests.play.helpers import TOKENS

expect.set_options(timeout=PATIENCE_MS)

# A test aims every click, so it need not wait out the guard against stray taps.
UNGUARDED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".held-back { pointer-events: auto !important; opacity: 1 !important; }");
    document.adoptedStyleSheets = [sheet];
}"""


# By module, because Playwright keeps an event loop running that the asynchronous tests would trip over.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, HEADLESS_SHELL)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def server(fork_server, folder):
    with fork_server.serving(folder) as server:
        yield server


@pytest.fixture
def visit(browser):
    """Opens an address in a new browser, and fails the test on any error in its console.

    With `token=None` it is someone who has never been here.
    """
    players = []

    def opened(address, screen=LAPTOP, language="en", token=TOKENS[0], guarded=False):
        context = browser.new_context(viewport=screen, locale=language, reduced_motion="reduce")
        if not guarded:
            context.add_init_script(UNGUARDED)
        if token:
            context.add_cookies([{"name": TOKEN_COOKIE, "value": token, "url": "http://127.0.0.1/"}])
        players.append(Player(context.new_page()))
        players[-1].page.goto(address)
        return players[-1]

    yield opened
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.page.context.close()
    assert errors == []


@pytest.fixture
def sit_down(visit, server, folder):
    """Opens a match as it stands, in its first seat."""

    def opened(match, *browser_settings, people=1):
        return visit(server.address + against_bots(folder, match, people), *browser_settings)

    return opened
