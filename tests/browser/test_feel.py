"""How the table answers a finger, a mouse and a key, and what it shows, plays and says."""

import json
import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import ludoteca
from tests.browser.player import PHONE
from tests.play.helpers import afternoon, match_where, offers
from tests.server.helpers import real_server

MY_FIRST, THEIR_FIRST = '[data-pick="animatore:0:1"]', '[data-pick="animatore:1:1"]'
LEAVE = '[data-pick="do:next"]'

# A browser without a window has no speakers and no voices, so the page's calls are counted.
LISTEN = """() => {
    Object.assign(window, { tones: 0, said: [] });
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++;
    speechSynthesis.speak = (speech) => speech.text && said.push([speech.lang, speech.text]);
}"""
WATCH_MOTION = """() => {
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) { moved.push("trip"); return animate.apply(this, how); };
    addEventListener("animationstart", (event) => moved.push(event.animationName));
}"""
ALL_AT_REST = """() => Promise.allSettled(document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime < Infinity).map((each) => each.finished))"""


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_by_mouse(page, start, end):
    page.mouse.move(**middle(page, start))
    page.mouse.down()
    page.mouse.move(**middle(page, end), steps=4)
    page.mouse.up()


def finger(page):
    screen = page.context.new_cdp_session(page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    return lambda kind, *points: screen.send(
        "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(points)}
    )


def drag_by_finger(page, start, end):
    touch, start, end = finger(page), middle(page, start), middle(page, end)
    touch("Start", start)
    for share in (0.25, 0.5, 1):
        touch("Move", {axis: start[axis] + share * (end[axis] - start[axis]) for axis in "xy"})
    touch("End")


@pytest.mark.parametrize("drag", [drag_by_mouse, drag_by_finger])
def test_a_card_is_played_and_an_attack_is_made_by_dragging(sit_down, drag):
    page = sit_down(afternoon("giorgio sportivo", "amina:50", "teatro"), PHONE).page
    drag(page, ".hand .holder", ".prompt")
    expect(page.locator(".picked, .ghost")).to_have_count(0)
    drag(page, ".hand .holder", ".mine .magazzino .holder")
    expect(page.locator("#table:not([aria-busy=true]) .mine .luoghi .name")).to_have_text("Theatre")
    drag(page, MY_FIRST, THEIR_FIRST)
    expect(page.locator(f"{THEIR_FIRST} .bs")).to_have_text("30")


def test_a_card_is_enlarged_with_its_terms_by_hovering_a_key_and_a_long_press(sit_down):
    page = sit_down(afternoon("sara sportivo", "amina")).page
    page.locator(THEIR_FIRST).hover()
    expect(page.locator("#card-preview .name")).to_have_text("Amina")
    expect(page.locator("#card-preview .explained")).to_contain_text("pay with any type")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("z")
    expect(page.locator("#zoom[open] .explained")).to_contain_text("An ability that works by itself.")
    page.keyboard.press("Escape")
    expect(page.locator(MY_FIRST)).to_be_focused()

    touch = finger(page)
    touch("Start", middle(page, MY_FIRST))
    expect(page.locator("#zoom[open] .name")).to_have_text("Sara")
    touch("End")
    expect(page.locator("#zoom")).to_be_visible()
    expect(page.locator(".picked")).to_have_count(0)


def test_a_card_answers_as_the_finger_lands_and_is_shown_large_once_it_is_picked(sit_down):
    page = sit_down(afternoon("sara", "amina", "teatro"), PHONE).page
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    touch, card = finger(page), page.locator(".hand .holder")
    touch("Start", middle(page, ".hand .holder"))
    expect(card).to_have_css("filter", "brightness(0.85)")
    touch("End")
    page.clock.resume()
    expect(card).to_have_css("filter", "none")
    expect(page.locator("#card-preview .name:visible")).to_have_text("Theatre")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#card-preview")).to_be_hidden()


def test_the_table_says_why_not_and_what_an_attack_would_do(sit_down):
    page = sit_down(afternoon("sara sportivo", "amina:20", "luca"), PHONE).page
    page.locator(".hand .holder").click()
    expect(page.locator("#zoom[open] .why-not")).to_contain_text("only when the leaders arrive")
    page.keyboard.press("Escape")
    page.locator(MY_FIRST).click()
    shown = page.locator(THEIR_FIRST).evaluate("card => getComputedStyle(card, '::after').content")
    assert "K.O.!" in shown and "−10 Bambini" in shown


def test_leaving_something_undone_is_asked_about_once(sit_down):
    page = sit_down(afternoon("sara sportivo", "amina"), people=2).page
    page.locator(LEAVE).click()
    expect(page.locator(".question:visible")).to_have_text("You can still attack. Go on anyway?")
    page.get_by_role("button", name="Cancel").click()
    page.locator(LEAVE).click()
    expect(page.locator("h1")).to_contain_text("Owl’s turn")


def test_a_built_luogo_can_be_undone_until_an_attack_is_made(sit_down):
    player = sit_down(afternoon("sara sportivo", "amina", "cucina"))
    undo = player.page.get_by_role("button", name="Undo")
    player.play("build cucina")
    undo.click()
    expect(player.page.locator(".hand .name")).to_have_text("Kitchen")
    player.play("build cucina")
    expect(undo).to_be_visible()
    player.play("attack 1 1")
    expect(undo).to_have_count(0)


def test_the_bots_can_be_sped_up_and_skipped(visit, tmp_path):
    with real_server(tmp_path, pace=10) as server:
        player, sent = visit(server.address), []
        page = player.page
        page.on("websocket", lambda socket: socket.on("framesent", sent.append))
        page.locator(".box.barndomen").get_by_role("button", name="Start playing").click()
        player.wait_for_my_move()
        player.make_a_move()
        page.get_by_role("button", name="Faster").click()
        expect(page.get_by_role("button", name="Faster")).to_have_attribute("aria-pressed", "true")
        skip = page.get_by_role("button", name="Skip")
        # A move's buttons come at the other end of the prompt, and never under a finger that is on Skip.
        assert skip.bounding_box()["x"] < page.locator(".words").bounding_box()["x"]
        skip.click()
        expect(page.locator(".my-move .phases [aria-current]")).to_have_text("Meet the threat")
        assert [json.loads(frame).get("action") for frame in sent][-2:] == ["pace", "skip"]
        page.goto("about:blank")


def motions_of_a_knock_out(sit_down, preference):
    player = sit_down(afternoon("samuele musicale musicale", "amina:10", "teatro"))
    page = player.page
    page.emulate_media(reduced_motion=preference)
    page.evaluate(WATCH_MOTION)
    player.play("build teatro")
    player.play("attack 1 1")
    expect(page.locator(".theirs .gate")).to_be_visible()
    page.wait_for_function("() => moved.includes('fade-out')")
    page.evaluate(ALL_AT_REST)
    return set(page.evaluate("moved")) - {"fade-out", "spotlight", "in-sight"}


def test_cards_travel_dice_roll_damage_floats_and_the_gate_swings(sit_down):
    assert motions_of_a_knock_out(sit_down, "no-preference") >= {"trip", "roll", "drift", "swing"}


def test_nothing_moves_for_a_player_who_asks_for_stillness(sit_down):
    assert motions_of_a_knock_out(sit_down, "reduce") == set()


def test_sounds_can_be_muted_and_stay_so(sit_down):
    player = sit_down(afternoon("sara", "amina", "teatro quizzone"))
    page = player.page
    page.evaluate(LISTEN)
    page.locator("h1").click()
    player.play("build teatro")
    page.wait_for_function("() => tones > 0")
    player.from_the_menu("Sounds")
    page.reload()
    page.evaluate(LISTEN)
    player.play("lay quizzone")
    assert page.evaluate("tones") == 0


def test_a_card_is_read_aloud_in_the_players_language(sit_down):
    page = sit_down(afternoon("sara", "amina"), PHONE, "sv").page
    page.evaluate(LISTEN)
    page.locator(THEIR_FIRST).click()
    page.locator("[data-reads-aloud]").click()
    ((language, words),) = page.evaluate("said")
    assert language == "sv" and words.startswith("Amina.") and "Gör ett av dina Materiali redo." in words


def test_moves_and_questions_are_announced_and_the_focus_stays_where_it_was(sit_down):
    player = sit_down(afternoon("giorgio luca sportivo sportivo", "amina"))
    page = player.page
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text("Now pick a target.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Amina (Owl) loses 20 BS")
    expect(page.locator(THEIR_FIRST)).to_be_focused()


def test_the_rules_stay_open_beside_a_game_that_goes_on(sit_down):
    player = sit_down(match_where("barndomen", offers(0, "show")))
    player.page.get_by_role("button", name="How to play").click()
    player.page.get_by_role("button", name="Glossary").click()
    player.make_a_move()
    expect(player.page.locator("#help [data-term=threat]")).to_be_visible()


def test_picked_cards_fill_the_threats_meters(sit_down):
    def helps(match):
        view = match.state.view(0).to_dict("en")
        return offers(0, "open")(match) and view["threat"]["needs"][view["seats"][0]["open"]["category"]]

    match = match_where("barndomen", helps)
    card = match.state.view(0).to_dict("en")["seats"][0]["open"]
    page = sit_down(match).page
    meter = page.locator(f"[data-meter={card['category']}] .sum")
    expect(meter).to_have_text("0")
    page.locator("[data-step=open]").click()
    expect(meter).to_have_text(str(card["value"]))


def test_no_card_of_a_first_hand_covers_another_on_a_phone(sit_down):
    page = sit_down(ludoteca.Match(ludoteca.load("oratorio"), 1), PHONE).page
    boxes = [card.bounding_box() for card in page.locator(".hand .card").all()]
    assert len(boxes) >= 6
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))
