"""Lasting effects, abilities and choices at the table, played by tapping."""

import json

import pytest
from playwright.sync_api import expect

from ludoteca import Match
from ludoteca.games.oratorio.custom_position import cards_in
from ludoteca.games.oratorio.game import Oratorio
from tests.browser.access import barriers
from tests.browser.player import IDLE, LAPTOP, PHONE
from tests.games.oratorio.cards import animatore, gioco, small_set
from tests.games.oratorio.test_designers_cards import CARDS

MORE = {
    "ninja": animatore("while in play: sneak | activated: look at top 2")
    | {"free_text_it": "Parla sottovoce."},
    "rete": gioco("destroy an enemy Tema; reveal an enemy Gioco"),
}
CLUBS = [
    {"bambini": 250, "field": "tommy ninja segreteria sportivo bans grande rete", "hand": "lavori"},
    {"bambini": 250, "field": "boss cappellina quiz+space"},
]


def match():
    decks = [dict.fromkeys(cards_in(club), 1) | {"musicale": 50 - len(cards_in(club))} for club in CLUBS]
    position = {"turn": 3, "phase": "pomeriggio", "clubs": CLUBS}
    return Match(Oratorio(small_set(**CARDS, **MORE), decks, None, position), seed=1)


def offered(player):
    paths = json.loads(player.page.locator(f"{IDLE} .board.my-move").get_attribute("data-paths"))
    return [path["steps"][0] for path in paths]


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_each_kind_of_move_can_be_tapped_and_what_lasts_shows(sit_down, screen):
    player = sit_down(match(), screen, "it", people=2)
    page = player.page
    player.play("activate 1")
    player.play("attack 1 1")
    boss = page.locator('[data-pick="animatore:1:1"]')
    expect(boss.locator(".effect")).to_have_text("-10")
    assert "perde 10 BS all’inizio di ogni suo turno" in boss.get_by_role("img").first.get_attribute(
        "aria-label"
    )
    expect(page.locator('[data-pick="animatore:0:2"] .effect')).to_have_text("+20")

    player.play("activate 2")
    expect(page.get_by_role("button", name="Recupera 30 Bambini", exact=True)).to_be_visible()
    assert player.fits_the_screen() and barriers(page) == []
    player.play("choose option 2")

    for move in ("activate 3", "choose enemy tema 1", "choose enemy gioco 1", "use luogo interno"):
        player.play(move)
    expect(page.locator('[data-pick="gioco:1:1"] .name')).to_have_text("Quiz")
    player.play("choose friendly materiale sportivo")
    for move in ("use animatore 2", "attack 2 gate"):
        player.play(move)
    expect(page.locator(".theirs .bambini b")).to_have_text("210")
    assert "use animatore 2" not in offered(player)
    page.locator('[data-opens="deck-0"]').click()
    expect(page.locator("#deck-0 .card")).to_have_count(2)
    page.keyboard.press("Escape")
    page.locator(".mine .club-effects").click()
    expect(page.locator("#lasting-0")).to_contain_text("I tuoi Animatori fanno 20 danni in più.")
    assert barriers(page) == []
