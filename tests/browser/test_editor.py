"""The card editor on a phone, in Italian."""

import io

import httpx
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.access import barriers
from tests.browser.player import PHONE
from tests.play.helpers import TOKENS
from tests.server.helpers import bearer


@pytest.fixture
def card(server):
    """A new Animatore's address."""
    with httpx.Client(base_url=server.address, headers=bearer(TOKENS[0]), follow_redirects=True) as client:
        cards = client.post("/editor", data={"game": "oratorio", "source": "empty"}).url
        return str(client.post(f"{cards}/cards?lang=it", data={"kind": "animatore"}).url).partition("#")[0]


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def name_field(page):
    return page.get_by_label("Nome", exact=True).first


def test_a_card_is_made_with_a_cropped_photo_and_tried(visit, card):
    page, raw = visit(card, PHONE, "it").page, io.BytesIO()
    photo = Image.new("RGB", (2400, 620), "blue")
    photo.paste("red", (0, 0, 800, 620))
    photo.save(raw, "PNG")
    page.locator("#photo-file").set_input_files({"name": "a.png", "mimeType": "", "buffer": raw.getvalue()})
    for _ in range(2):
        page.locator("#crop").drag_to(
            page.locator("#crop"), source_position={"x": 9, "y": 9}, target_position={"x": 280, "y": 9}
        )
    press(page, "Usa questa foto")
    kept = page.request.get(page.locator(".live .photo img").evaluate("picture => picture.src")).body()
    assert Image.open(io.BytesIO(kept)).getpixel((700, 300))[0] > 200

    effect = page.get_by_role("group", name="Che cosa fa la carta")
    effect.get_by_role("combobox").select_option(label="quando entra in campo")
    effect.get_by_role("spinbutton").fill("3")
    expect(page.locator(".live .rules")).to_contain_text("pesca 3 carte")
    assert "draw" not in page.locator("main").inner_text() and barriers(page) == []

    # Faster than it is saved: two numbers of one cell, and a name that the button must wait for.
    press(page, "Aumenta: Sportivo", "Aumenta: Ristoro", "Aumenta: Ristoro")
    name_field(page).fill("Fischietto")
    press(page, "Prova la carta")
    held = page.locator(".hand .card", has_text="Fischietto")
    assert "1 Sportivo + 2 Ristoro + 1 Qualsiasi" in held.get_attribute("aria-label")
    assert barriers(page) == []
    page.get_by_role("link", name="Modifica la carta").click()
    expect(name_field(page)).to_have_value("Fischietto")
    page.get_by_role("link", name="Tutte le carte").first.click()
    expect(page.locator("li:target")).to_contain_text("Fischietto")


def test_what_was_typed_outlasts_a_lost_connection_and_another_tab(visit, card):
    first, second = visit(card, PHONE, "it"), visit(card, PHONE, "it")
    page = second.page
    page.context.set_offline(True)
    name_field(page).fill("Qui")
    expect(page.get_by_text("Non salvato")).to_be_visible()
    name_field(first.page).fill("Altrove")
    expect(first.page.locator(".live .name")).to_have_text("Altrove")
    page.context.set_offline(False)
    name_field(page).blur()
    expect(page.locator("#conflict .version p")).to_have_text(["Altrove", "Qui"])
    assert barriers(page) == []
    press(page, "Tieni questa")
    expect(page.locator(".live .name")).to_have_text("Qui")
    second.excuse("Failed to load resource")
