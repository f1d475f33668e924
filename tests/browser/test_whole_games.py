"""From the home page to the end screen, by clicking."""

import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.locale import translator
from ludoteca.narration import narrator
from tests.browser.player import LAPTOP, PHONE


def ends_with_its_reason_and_record(player, language):
    page = player.page
    with page.expect_download() as download:
        page.locator("#ending a[download]").click()
    match = ludoteca.open_record(download.value.path()).match
    assert match.state.ending not in (None, "resigned", "agreed")
    names = [name.split(" (")[0] for name in page.locator(".nameplate b").all_inner_texts()]
    seats = names if match.game.name == "barndomen" else names[::-1]
    reason = narrator(match.game, seats, translator(language)).tell(match.events_seen_by(0)[-1])
    expect(page.locator("#ending .why")).to_have_text(reason)


def test_barndomen_is_played_to_its_end_on_a_phone(visit, server):
    player = visit(server.address, PHONE, "sv")
    player.page.locator(".barndomen").get_by_role("button", name="Börja spela").click()
    player.play_to_the_end()
    ends_with_its_reason_and_record(player, "sv")


@pytest.mark.parametrize(("screen", "language", "bambini"), [(LAPTOP, "en", "100"), (PHONE, "it", "40")])
def test_oratorio_is_played_to_its_end(visit, server, screen, language, bambini):
    player = visit(server.address, screen, language)
    box = player.page.locator(".oratorio")
    box.locator("summary").click()
    box.locator("[name=rule-bambini]").fill(bambini)
    box.get_by_role("button").click()
    player.play_to_the_end()
    ends_with_its_reason_and_record(player, language)
