"""A child's fingers: taps that come twice, too late, or while the last is still being answered."""

import time

import pytest
from playwright.sync_api import expect

from ludoteca import Match
from tests.browser.player import PHONE, Player
from tests.browser.tables import against_bots, answerable_attacks, on_one_device, online
from tests.play.helpers import TOKENS, match_where, offers, small_game


@pytest.fixture
def open_table(visit, server):
    """With the page's clock stopped, so that a button is held back for as long as the test says."""

    def opened(path, token=TOKENS[0]):
        page = visit("about:blank", PHONE, token=token, guarded=True).page
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.goto(server.address + path)
        return page

    return opened


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def is_out_of_reach(element):
    return element.evaluate("(it, [x, y]) => !it.contains(document.elementFromPoint(x, y))", middle(element))


def test_a_pass_that_comes_by_itself_is_out_of_reach_for_a_moment(open_table, folder, visit, server):
    match = match_where("oratorio", lambda match: answerable_attacks(match))
    path = online(folder, match)
    attacker = visit(server.address + path, PHONE)
    defender = open_table(path, TOKENS[1])
    defender.clock.run_for(2000)
    attacker.play(answerable_attacks(match)[0])
    no = defender.locator('[data-pick="do:pass"]')
    expect(no).to_be_visible()
    defender.clock.run_for(700)
    assert is_out_of_reach(no)
    defender.clock.run_for(400)
    assert not is_out_of_reach(no)


def test_drumming_on_no_reazione_uncovers_no_hand(open_table, folder):
    match = match_where("oratorio", lambda match: answerable_attacks(match))
    page = open_table(on_one_device(folder, match))
    page.clock.run_for(1100)
    page.get_by_role("button", name="I am Fox").click()
    attack = answerable_attacks(match)[0]
    expect(page.locator(".uncovered")).to_be_visible()
    page.clock.run_for(1100)
    Player(page).play(attack)
    no = page.get_by_role("button", name="No Reazione")
    expect(no).to_be_visible()
    page.clock.run_for(1100)
    finger = middle(no)
    page.mouse.click(*finger)
    uncover = page.get_by_role("button", name="show my cards")
    expect(uncover).to_be_visible()
    for _tap in range(4):
        page.clock.run_for(600)
        assert is_out_of_reach(uncover)
        page.mouse.click(*middle(uncover))
    page.clock.run_for(1100)
    assert not is_out_of_reach(uncover)


def test_a_second_tap_neither_answers_a_caution_nor_confirms_a_surrender(open_table, folder):
    page = open_table(against_bots(folder, match_where("oratorio", offers(0, "deploy", "next"))))
    page.clock.run_for(1100)
    onward = page.locator('[data-pick="do:next"]')
    page.mouse.click(*middle(onward))
    expect(page.locator(".caution-asked:visible")).to_be_visible()
    page.clock.run_for(600)
    assert is_out_of_reach(onward)

    page.evaluate("surrender.showModal()")
    yes = page.get_by_role("button", name="Yes, give up")
    finger = middle(yes)
    page.evaluate("surrender.close()")
    page.clock.run_for(1100)
    page.mouse.move(*finger)
    page.mouse.down()
    page.evaluate("surrender.showModal()")
    page.clock.run_for(600)
    assert is_out_of_reach(yes)


def test_giving_up_is_heard_while_a_pass_waits_for_the_window(visit, server, folder):
    match = match_where("oratorio", offers(0, "pass"))
    player = visit(
        server.address
        + online(folder, match, window_seconds=3600, stops=("never",) * 2, clock_from=time.time()),
        PHONE,
    )
    player.page.locator('[data-pick="do:pass"]').click()
    player.from_the_menu("Give up")
    player.page.get_by_role("button", name="Yes, give up").click()
    expect(player.page.locator("#ending[open]")).to_contain_text("surrendered")


def test_a_form_is_sent_once_and_shows_a_bad_field_that_was_folded_away(visit, server):
    page = visit(server.address, PHONE, token=None).page
    box = page.locator("form.oratorio")
    box.locator("summary").click()
    box.locator('[name="rule-bambini"]').fill("0")
    box.locator("summary").click()
    box.get_by_role("button", name="Start playing").first.click()
    expect(box.locator('[name="rule-bambini"]')).to_be_focused()

    box.locator('[name="rule-bambini"]').fill("100")
    stopped = box.evaluate(
        """form => [1, 2].map(() => new Event("submit", { bubbles: true, cancelable: true }))
            .map((event) => !form.dispatchEvent(event))"""
    )
    assert stopped == [False, True]


def test_the_first_tap_unlocks_speech_as_ios_demands(visit, server, folder):
    page = visit("about:blank", PHONE).page
    page.add_init_script(
        """window.heard = [];
        let isAllowed = false;
        if (location.host) localStorage.setItem("ludoteca.voice", "on");
        speechSynthesis.speak = ({ text }) => {
            isAllowed ||= window.event?.type === "click";
            if (isAllowed) heard.push(text);
        };"""
    )
    page.goto(server.address + against_bots(folder, Match(small_game("barndomen"), 1)))
    assert page.evaluate("heard") == []
    page.locator(".bar h1").click()
    assert page.evaluate("heard") == [page.locator(".question:visible").inner_text()]


def test_on_a_small_phone_a_puzzle_keeps_its_names_and_its_clue_leaves_the_bar_free(visit, server):
    page = visit(f"{server.address}/puzzles", {"width": 360, "height": 560}).page
    page.locator("main form button").nth(5).click()
    expect(page.locator(".animatori .name").first).to_have_css("opacity", "1")
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#hint span")).not_to_be_empty()
    assert not is_out_of_reach(page.get_by_role("button", name="Menu"))
