"""What a player does at the table, besides making moves."""

import json
import re

import pytest
from playwright.sync_api import expect

from ludoteca import Match
from tests.browser.player import LOW_PRIORITY_MS, PHONE
from tests.play.helpers import (
    leads_by,
    legal,
    lost_cause,
    match_where,
    offers,
    pays_by_choice,
    play,
    small_game,
)
from tests.server.helpers import real_server


@pytest.mark.parametrize(("name", "reason"), [("oratorio", "Fox surrendered"), ("barndomen", "Fox gave up")])
def test_a_surrender_is_asked_about_and_then_ends_the_game(sit_down, name, reason):
    player = sit_down(match_where(name, lambda match: match.state.to_move == 1), people=2)
    player.from_the_menu("Give up")
    player.page.get_by_role("button", name="Yes, give up").click()
    expect(player.page.locator("#ending[open]")).to_contain_text(reason)


def test_a_bot_that_is_not_ahead_takes_a_draw(sit_down):
    player = sit_down(match_where("oratorio", leads_by(1)))
    player.from_the_menu("Offer a draw")
    expect(player.page.locator("#ending[open]")).to_contain_text("agreed to a draw")


def test_a_declined_draw_is_said_and_the_game_goes_on(sit_down):
    player = sit_down(match_where("oratorio", leads_by(-1)))
    player.from_the_menu("Offer a draw")
    expect(player.page.locator("#toast")).to_have_text("Owl declines the draw.")
    player.make_a_move()


def test_the_table_offers_to_stop_a_game_that_cannot_be_won(sit_down):
    page = sit_down(lost_cause()).page
    page.get_by_role("button", name="Stop here").click()
    expect(page.locator("#ending[open]")).to_contain_text("agreed to stop")


def test_escape_takes_back_an_attack_up_to_its_last_payment(sit_down):
    match = match_where("oratorio", pays_by_choice)
    player = sit_down(match)
    page = player.page
    paths = json.loads(page.locator(".board").get_attribute("data-paths"))
    lines = page.locator("#log li").count()
    picks = next(path["picks"] for path in paths if len(path["steps"]) > 1)
    for pick in picks[:-1]:
        page.locator(f'[data-pick="{pick}"]').click()
    expect(page.locator(".question:visible")).to_contain_text("to pay with")
    page.keyboard.press("Escape")
    expect(page.locator(".picked")).to_have_count(0)
    assert player.moves_played == match.moves_played

    for pick in picks:
        page.locator(f'[data-pick="{pick}"]').click()
    expect(page.locator("#log li").nth(lines)).to_contain_text("attacks")


def test_a_double_click_leaves_one_phase_and_not_two(sit_down):
    match = match_where("oratorio", lambda match: offers(0, "deploy")(match) and holds_materiali(match))
    player = sit_down(match)
    leave = player.page.locator('[data-pick="do:next"]')
    leave.dblclick(delay=150)
    expect(player.page.locator(".question:visible")).to_contain_text("Go on anyway?")
    leave.dblclick(delay=150)
    expect(player.page.locator(".phases [aria-current]")).to_have_text("3. Children arrive")
    player.page.reload()
    assert player.moves_played == match.moves_played + 1


def holds_materiali(match):
    return any(card["kind"] == "materiale" for card in match.state.view(0).to_dict("en")["hand"])


def test_a_barndomen_move_is_put_together_in_the_page_and_can_be_changed(sit_down):
    match = match_where("barndomen", offers(0, "open", "hide"))
    player = sit_down(match, people=3)
    page, second = player.page, match.state.view(0).to_dict("en")["hand"][-1]
    hand = page.locator(".hand .holder")
    for card in (hand.first, page.locator('[data-step="open"]'), hand.last, hand.first):
        card.click()
    assert player.moves_played == match.moves_played
    page.get_by_role("button", name="Play these cards").click()
    expect(page.locator("#log li").last).to_have_text(
        re.compile(rf"plays the open card.*hidden: {second['name']} \([^)]*\)\.$")
    )


def test_every_card_of_a_full_hand_can_be_added_on_a_phone(sit_down):
    match = Match(small_game("barndomen"), 1)
    while match.state.turn < 7 or "done" not in legal(match):
        play(match, legal(match)[0])
    player = sit_down(match, PHONE)
    for card in player.page.locator(".hand .holder").all():
        player.click(card)
    expect(player.page.locator(".hand .picked")).to_have_count(8)


def test_cards_can_be_enlarged_and_discards_browsed_on_a_phone(sit_down):
    match = match_where("oratorio", lambda match: offers(0, "attack")(match) and scarti(match))
    page = sit_down(match, PHONE).page
    attacker = page.locator(".mine .animatori .legal").first
    attacker.click(button="right")
    expect(page.locator("#zoom[open] .attack-name")).to_be_visible()
    page.get_by_role("button", name="Close").click()

    page.locator('[data-opens="scarti-1"]').click()
    expect(page.locator("dialog[open] .card .name")).to_have_text(
        [card["name"] for card in scarti(match)[::-1]]
    )


def scarti(match):
    return match.state.view(0).to_dict("en")["seats"][1]["scarti"]


def test_a_reload_and_a_change_of_language_keep_the_position(sit_down):
    player = sit_down(Match(small_game("oratorio"), 1))
    page = player.page
    for _ in range(4):
        player.wait_for_my_move()
        player.make_a_move()
    player.wait_for_my_move()
    log, moves = page.locator("#log").inner_text(), player.moves_played
    page.reload()
    assert (page.locator("#log").inner_text(), player.moves_played) == (log, moves)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Italiano").click()
    expect(page.locator("h1")).to_contain_text("Turno")
    assert player.moves_played == moves


def test_an_open_page_finds_a_restarted_server_by_itself_and_fetches_the_pictures_it_lost(visit, tmp_path):
    with real_server(tmp_path) as server:
        player = visit(server.address)
        page = player.page
        # Holds the pictures back. Playwright's own routing would also turn off the browser's cache.
        network = page.context.new_cdp_session(page)
        network.send("Fetch.enable", {"patterns": [{"resourceType": "Image"}]})
        page.locator(".barndomen").get_by_role("button", name="Start playing").click()
        player.wait_for_my_move()
    expect(page.locator("#offline")).to_be_visible()
    with page.expect_event("requestfailed", lambda request: request.url.endswith("heart.svg")):
        network.send("Fetch.disable")
    portrait = page.locator(".board img[src*=portrait]").first
    expect(portrait).to_have_js_property("complete", True)
    expect(portrait).to_have_js_property("naturalWidth", 0)
    sheets = page.locator("link[rel=stylesheet]").count()

    with page.expect_response("**/heart.svg") as heart, real_server(tmp_path, server.port):
        expect(page.locator("#offline")).to_be_hidden()
        expect(portrait).not_to_have_js_property("naturalWidth", 0)
        assert heart.value.ok
        expect(page.locator("link[rel=stylesheet]")).to_have_count(sheets)
        player.make_a_move()
        expect(page.locator(".phases [aria-current]")).to_have_text("Meet the threat")
        page.goto("about:blank")
    player.excuse_outage()
    assert (tmp_path / "errors.txt").read_text() == ""


def test_a_finished_game_is_stepped_through_and_played_on(sit_down):
    match = match_where("barndomen", lambda match: match.state.turn == 1 and offers(0, "hide")(match))
    match.act(0, "resign")
    player = sit_down(match)
    page, board = player.page, player.page.locator(".board")
    page.get_by_role("link", name="Look back at the game").click()
    page.get_by_role("button", name="On a step").click()
    page.keyboard.press("ArrowRight")
    page.wait_for_url("**step=2")
    page.reload()
    expect(board).to_have_attribute("data-step-shown", "2")
    page.locator("#step").click(position={"x": 1, "y": 20})
    expect(board).to_have_attribute("data-step-shown", "0")

    moment = page.locator(".moment").first
    moment.click(timeout=LOW_PRIORITY_MS)
    expect(board).to_have_attribute("data-step-shown", moment.get_attribute("data-goes-to"))
    expect(page.locator("#told")).to_contain_text("Played:")
    assert player.fits_the_screen()
    hand = page.locator(".hand.mine .name").all_text_contents()
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="Start playing").click()
    assert player.wait_for_my_move() and player.hand == hand
