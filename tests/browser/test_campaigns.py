"""The summer on a phone: the tip after a loss, and changing the deck."""

from playwright.sync_api import expect

from tests.browser.player import LOW_PRIORITY_MS, PHONE


def test_a_loss_gives_a_tip_and_the_deck_can_be_changed_for_the_next_try(visit, server):
    player = visit(server.address, PHONE)
    page = player.page
    page.locator(".box.oratorio").get_by_role("link", name="Campaign").click()
    page.get_by_role("link", name="Day 1").click()
    page.get_by_role("button", name="Play", exact=True).click()
    player.wait_for_my_move()
    page.request.post(f"{page.url}/actions", data={"action": "resign"})
    page.get_by_role("link", name="Go on").click()
    expect(page.locator("#tip b:visible")).to_have_text("A tip from your game", timeout=LOW_PRIORITY_MS)
    page.get_by_role("link", name="Your deck").click()
    page.get_by_role("button", name="Remove Giorgio").click()
    page.get_by_role("button", name="Save the deck").click()
    expect(page.locator("#deck .refused")).to_contain_text("The deck has 49 cards")
    page.locator("[name=card-musicale] + button").click()
    expect(page.locator("#deck-size")).to_have_text("50")
    page.get_by_role("button", name="Save the deck").click()
    expect(page.get_by_role("link", name="Day 1")).to_be_visible()
