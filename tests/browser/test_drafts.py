"""A draft on a phone, from the home page to the first rival."""

from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_a_child_picks_a_deck_and_meets_the_first_rival(visit, server):
    player = visit(server.address, PHONE)
    page = player.page
    page.get_by_role("link", name="Campaign").click()
    page.locator(".modes").get_by_role("link", name="Draft").click()
    page.get_by_role("button", name="Start picking").click()
    page.get_by_role("button", name="Pick it").first.click()
    expect(page.locator(".pick-heading label")).to_have_text("2 / 38")
    page.get_by_role("button", name="Pick the rest for me").click()
    page.get_by_role("button", name="Yes, pick them").click()
    page.get_by_role("button", name="Play", exact=True).click()
    player.wait_for_my_move()
    page.request.post(f"{page.url}/actions", data={"action": "resign"})
    page.get_by_role("link", name="Go on").click()
    expect(page.get_by_role("img", name="Won: 0 / 5. Lost: 1 / 3.")).to_be_visible()
