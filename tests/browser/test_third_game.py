"""A game that lives only in the tests is played in the browser, with no edit to shared code."""

import sys

from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.server import helpers


def test_it_is_played_from_the_home_page_and_looked_back_at(visit, tmp_path, monkeypatch):
    launch = [sys.executable, "-m", "tests.highcard.launch", "serve"]
    monkeypatch.setattr(helpers, "serve_command", lambda *flags: [*launch, *flags])
    with helpers.real_server(tmp_path) as server:
        player = visit(server.address, PHONE)
        page = player.page
        page.locator(".box.highcard .ways").get_by_role("button", name="Start playing").click()
        player.play_to_the_end()
        expect(page.locator("#ending .why")).to_have_text("High Card is over.")
        assert player.moves_played == 6
        page.get_by_role("link", name="Look back at the game").click()
        expect(page.locator(".review .board h2").first).to_have_text("Round 1")
        for path in (
            "/rules/highcard",
            "/gallery/highcard",
            "/cards/highcard/standard",
            "/together?game=highcard",
        ):
            page.goto(server.address + path)
            expect(page.locator("main")).to_contain_text("High Card")
        page.close()
    assert (tmp_path / "errors.txt").read_text() == ""
