"""From the home page to the end screen, by clicking and by keyboard alone."""

import pytest
from playwright.sync_api import expect

import ludoteca
from ludoteca.locale import translator
from ludoteca.narration import narrator
from tests.browser.player import LAPTOP, PHONE, Player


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


def test_oratorio_is_tapped_to_its_end_on_a_phone(visit, server):
    player = visit(server.address, PHONE, "it")
    box = player.page.locator(".box.oratorio")
    box.locator("summary").click()
    box.locator("[name=rule-bambini]").fill("60")
    box.locator("details").get_by_role("button", name="Gioca", exact=True).click()
    player.play_to_the_end()
    ends_with_its_reason_and_record(player, "it")


@pytest.mark.parametrize(
    ("game", "screen", "language"), [("barndomen", PHONE, "sv"), ("oratorio", LAPTOP, "en")]
)
def test_a_game_is_played_to_its_end_by_keyboard_alone(visit, server, game, screen, language):
    player = visit(server.address, screen, language)
    # Moves at random take long to close a club of 100.
    player.page.locator("[name=rule-bambini]").evaluate("field => field.value = 50")
    player.tab_to(player.page.locator(f".box.{game} [name=short]"))
    player.page.keyboard.press("Enter")
    player.play_to_the_end(Player.type_a_move)
    player.tab_to(player.page.locator("#ending a[download]"))
    ends_with_its_reason_and_record(player, language)
