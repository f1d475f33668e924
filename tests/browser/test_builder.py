"""Building a deck and bringing one's own cards, by tapping."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAPTOP, LOW_PRIORITY_MS, PHONE
from tests.sheets.saving import as_csv, edited, exported, picture

SAVED = "#builder[aria-busy=false]"


@pytest.fixture
def build(visit, server):
    def opened(start="empty", screen=PHONE, language="en"):
        player = visit(f"{server.address}/decks", screen, language)
        player.page.locator(f"[name=start][value={start}]").click()
        player.page.wait_for_selector(SAVED)
        return player

    return opened


def tap(page, *cards):
    for card in cards:
        page.locator(f".holder[data-add={card}]").click()


def shown_cards(page):
    return [tile.get_attribute("data-card") for tile in page.locator("#cards > li:visible").all()]


def copies(page, card):
    return page.locator(f"#cards [data-copies={card}]")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_deck_is_tapped_together_completed_and_played(build, screen):
    player = build(screen=screen)
    page = player.page
    tap(page, "giorgio", "giorgio", "sara", "giorgio", "giorgio")
    expect(page.locator("#verdict")).to_contain_text("4 copies of Giorgio")
    assert player.fits_the_screen()
    page.get_by_role("button", name="Undo").click()
    page.locator("#cards").get_by_role("button", name="Remove Sara").click()
    page.get_by_label("The deck’s name").fill("Le Volpi")
    expect(page.locator("#counters")).to_contain_text("3/50")
    page.wait_for_selector(SAVED)
    page.reload()
    expect(page.get_by_label("The deck’s name")).to_have_value("Le Volpi")
    page.get_by_role("button", name="Help me").click()
    page.get_by_role("button", name="Complete my deck").click()
    expect(page.locator("#contents [data-copies=giorgio]")).to_have_text("3")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Build automatically").click()
    size = page.viewport_size
    page.set_viewport_size(size | {"height": 480})
    page.get_by_role("button", name="Complete my deck").click()
    expect(page.locator("#wish-form .refused")).to_contain_text("already full")
    refusal, buttons = (page.locator(f"#wish-form .{part}").bounding_box() for part in ("refused", "actions"))
    assert refusal["y"] + refusal["height"] <= buttons["y"] + 1
    page.set_viewport_size(size)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Charts").click()
    page.get_by_role("button", name="Draw six cards").click()
    expect(page.locator("#hand .card")).to_have_count(6)
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Start playing").click()
    assert player.wait_for_my_move()


def test_the_search_ignores_case_and_accents_and_the_filters_combine(build):
    page = build(language="it").page
    for words, card in [("CAFFE doppio", "caffe-doppio"), ("dell’oratòrio", "bar-dell-oratorio")]:
        page.get_by_role("searchbox").fill(words)
        assert shown_cards(page) == [card]
    page.get_by_role("searchbox").fill("passiva")
    assert len(shown_cards(page)) == page.locator("#cards .passiva").count() > 0
    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="Filtra").click()
    page.get_by_label("Carica", exact=True).select_option("boss")
    page.get_by_label("Ruolo", exact=True).select_option("direzione")
    assert shown_cards(page) == ["don-paolo", "direttrice-carla"]
    page.locator("#filters [name=materiale]").select_option("musicale")
    assert shown_cards(page) == ["direttrice-carla"]
    page.get_by_label("Genere").select_option("gioco")
    page.get_by_role("button", name="Mostra tutte le carte").click()
    expect(page.locator("#cards > li:visible")).to_have_count(page.locator("#cards > li").count())


def test_taps_made_without_a_connection_are_saved_when_it_is_back(build):
    player = build()
    page = player.page
    page.context.set_offline(True)
    tap(page, "giorgio", "sara", "sara")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#counters")).to_contain_text("3/50")
    page.reload()
    expect(copies(page, "sara")).to_have_text("2")
    assert player.errors
    player.excuse("ERR_INTERNET_DISCONNECTED")


def test_a_second_tab_overwrites_nothing_and_loses_nothing(build, visit):
    first = build().page
    player = visit(first.url, PHONE)
    tap(first, "giorgio")
    expect(first.locator("#counters")).to_contain_text("1/50")
    tap(player.page, "sara")
    expect(player.page.locator("#toast")).to_contain_text("another tab")
    expect(copies(player.page, "giorgio")).to_have_text("1")
    player.page.get_by_role("button", name="Undo").click()
    expect(copies(player.page, "sara")).to_have_text("1")
    assert player.errors
    player.excuse("status of 409")


def test_a_deck_that_was_deleted_elsewhere_says_so_and_is_saved_anew(build):
    player = build("tornei")
    page, deleted = player.page, player.page.url
    page.request.post(f"{deleted}/delete")
    tap(page, "karaoke")
    expect(page.locator("#deleted")).to_contain_text("no longer saved")
    expect(page.locator("#verdict")).to_be_hidden()
    assert player.fits_the_screen()
    page.get_by_role("button", name="Save it as a new deck").click()
    expect(page.locator("#counters")).to_contain_text("51/50")
    assert page.url != deleted
    player.excuse("status of 404")


def test_a_long_press_leaves_the_card_enlarged_and_adds_no_copy(build):
    page = build().page
    box = page.locator(".holder[data-add=sara]").bounding_box()
    touch = page.context.new_cdp_session(page)
    finger = {"x": box["x"] + 40, "y": box["y"] + 40}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(page.locator("#zoom")).to_contain_text("Sara")
    with page.expect_console_message():
        page.evaluate("addEventListener('click', () => console.log('lifted'), { capture: true })")
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert page.locator("#zoom").is_visible()
    page.locator("#zoom").get_by_role("button", name="Close").click()
    expect(page.locator("#zoom")).to_be_hidden()
    expect(copies(page, "sara")).to_have_text("0")


def test_going_back_to_the_builder_shows_the_deck_as_it_was_left(build):
    page = build().page
    tap(page, "giorgio", "sara")
    page.get_by_role("link", name="My decks").click()
    expect(page.locator(".tile").first).to_contain_text("2 cards")
    page.go_back()
    expect(page.locator("#counters")).to_contain_text("2/50")


def test_improving_shows_progress_and_a_swap_is_made_with_a_tap(visit, server, tmp_path):
    """The deck draws every game against its copy, and wins nearly all once it holds the Star."""
    (tmp_path / "tiny.csv").write_text(
        "kind,name,type,carica,ruolo,bs,cost,damage,attack,effect\nmateriale,Ball,sportivo\n"
        "animatore,Sleepy,,helper,tornei,10,0,0,Yawn\n"
        "animatore,Star,,helper,tornei,90,0,250,Shine\n"
        "imprevisto,Map,,,,,,,,search 12 Animatori\n"
    )
    page = visit(f"{server.address}/cards", PHONE).page
    page.locator(".oratorio [type=file]").set_input_files(tmp_path / "tiny.csv")
    page.locator(".oratorio").get_by_role("button", name="Check the cards").click()
    page.get_by_role("button", name="Keep as a new set").click()
    page.get_by_role("link", name="Build a deck").click()
    page.get_by_label("Paste a deck list").fill("# Naps\n3 Sleepy\nMap x3\n44x Ball")
    page.get_by_role("button", name="Import").click()
    page.wait_for_selector(SAVED)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Make a copy").click()
    expect(page.get_by_label("The deck’s name")).to_have_value("Copy of Naps")
    page.wait_for_selector(SAVED)
    page.locator("[data-turns-to=test]").click()
    for rival in page.locator("[name=rivals]").all():
        rival.click()
    # Far fewer games than the page offers, so that the test is quick.
    page.evaluate("document.querySelector('[name=games] :checked').value = 1000")
    page.get_by_role("button", name="Improve my deck").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.reload()
    page.wait_for_selector(SAVED)
    page.locator("[data-turns-to=test]").click()
    swap = page.locator(".swap").first
    expect(swap).to_contain_text(re.compile(r"points\s+\+[\d.]+ to \+[\d.]+"), timeout=LOW_PRIORITY_MS)
    into = swap.locator("[data-into]").get_attribute("data-into")
    before = copies(page, into).text_content()
    swap.get_by_role("button", name="Swap", exact=True).dblclick()
    expect(swap.get_by_role("button", name="Swapped")).to_be_disabled()
    added = int(swap.locator("[data-swaps]").get_attribute("data-swaps"))
    expect(copies(page, into)).to_have_text(str(int(before) + added))
    expect(page.locator("#verdict")).to_contain_text("Ready to play")


def test_a_sheet_with_a_photo_is_uploaded_looked_at_and_played(visit, server, tmp_path):
    lines = edited(
        exported("barndomen"), amina={"name_sv": "Åsa", "picture": "åsa.jpg", "text_sv": "Ett.\nTvå."}
    )
    (tmp_path / "Klass 4B.csv").write_bytes(as_csv(lines, ";", "cp1252"))
    (tmp_path / "åsa.jpg").write_bytes(picture(form="JPEG"))
    player = visit(f"{server.address}/cards", PHONE, "sv")
    page = player.page
    page.locator(".barndomen [type=file]").set_input_files(list(tmp_path.iterdir()))
    page.locator(".barndomen").get_by_role("button", name="Kontrollera korten").click()
    expect(page.locator(".card", has_text="Åsa").locator(".photo img")).to_have_js_property(
        "naturalWidth", 40
    )
    expect(page.locator(".photo img")).to_have_css("object-fit", "contain")
    expect(page.locator(".card .text", has_text="Två.")).to_have_css("white-space", "pre-line")
    page.get_by_role("button", name="Spara som ny uppsättning").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Klass 4B")
    page.go_back()
    page.get_by_role("link", name="Klass 4B").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Klass 4B")
    page.get_by_role("button", name="Spela", exact=True).click()
    page.get_by_role("button", name="Börja spela").click()
    assert player.wait_for_my_move()
    player.make_a_move()
    expect(page.locator(".children")).to_contain_text("Åsa")
