from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.printing.pages import pages_of


def test_a_deck_goes_from_the_builder_to_a_pdf_on_a_phone(visit, server):
    page = visit(f"{server.address}/decks", PHONE).page
    page.get_by_role("button", name="Start from nothing").click()
    page.wait_for_url("**/decks/*")
    page.get_by_role("button", name="Add Giorgio").first.click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Print").click()
    page.wait_for_url("**/print/*")
    expect(page.get_by_label("One of each")).to_be_hidden()
    for choice in ("Italiano", "Only the cards", "For a print service"):
        page.locator("#order").get_by_label(choice).check()
    expect(page.get_by_label("US Letter")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("button", name="Make the PDF").click()
    expect(page.locator("#order")).to_contain_text("among your downloads")
    assert download.value.suggested_filename == "Oratorio - Deck 1.pdf"
    front, back, *_credits = pages_of(download.value.path().read_bytes())
    assert front.size == (69, 94) and "TackleScivolato" in front.text and back.text == "Oratorio"
