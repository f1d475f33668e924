"""A child follows the finger through a first game, and a puzzle is failed, tried again and solved."""

import re
from operator import attrgetter

import pytest
from playwright.sync_api import expect

from ludoteca.learning import FIRST_GAME, exercise_of
from tests.browser.access import barriers
from tests.browser.player import IDLE, LAPTOP, LOW_PRIORITY_MS, PHONE
from tests.learning.test_puzzles import SOLUTIONS

ON_ITS_SIDE = {"width": 640, "height": 360}
POINTED_AT = ":is(.holder.legal:not(.picked), .gate.legal, .buttons .legal)"

_FAULTS = """pointedAt => {
    const targets = [...document.querySelectorAll(pointedAt)];
    const isClear = (target) => {
        const { x, y, width, height } = target.getBoundingClientRect();
        return target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const hasFinger = (target) => getComputedStyle(target, "::before").backgroundImage.includes("picture");
    const about = document.querySelector(".lesson").dataset.about;
    const ringed = [...document.querySelectorAll(".spoken-of")].some((each) => each.checkVisibility());
    return [
        !targets.every(isClear) && "What must be tapped is covered.",
        !targets.every(hasFinger) && "No finger points.",
        about && !ringed && `Nothing is ringed for ${about}.`,
    ].filter(Boolean);
}"""

_RECORD_SPEECH = """() => {
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => text && spoken.push(text);
}"""


def newcomer(visit, server, game, screen=PHONE, language="en"):
    player = visit(server.address, screen, language, token=None)
    player.page.locator(f'[formaction$="/learn/{game}"]').click()
    expect(player.page.locator("#welcome")).to_be_visible()
    return player


def follow_the_finger(player):
    """For one move."""
    page, before = player.page, player.moves_played
    if page.locator("#legend[open]").count():
        expect(page.locator("#legend .button")).to_be_in_viewport(ratio=1)
        expect(page.locator(".specimen .marker[style]")).to_have_count(
            page.locator("#legend li .marker").count()
        )
        page.locator("#legend .button").click()
    if page.locator(".lesson[data-ask-first]").count():
        expect(page.locator(POINTED_AT)).to_have_class(re.compile("hint-button"))
        page.locator(POINTED_AT).click()
        expect(page.locator(".hinted").first).to_be_visible()
        page.locator("#hint button").click()
    while player.moves_played == before:
        assert page.evaluate(_FAULTS, POINTED_AT) == [], page.locator(".prompt").inner_text()
        page.locator(POINTED_AT).first.click()
        page.locator(IDLE).wait_for()


@pytest.mark.parametrize(
    ("game", "screen", "language"),
    [("oratorio", ON_ITS_SIDE, "it"), ("oratorio", PHONE, "en"), ("barndomen", PHONE, "sv")],
)
def test_following_the_finger_and_playing_on_ends_a_first_game(visit, server, game, screen, language):
    player = newcomer(visit, server, game, screen, language)
    page = player.page
    page.locator("#welcome .button").click()
    for _task in filter(attrgetter("task"), exercise_of(game, FIRST_GAME).script):
        player.wait_for_my_move()
        follow_the_finger(player)
    while player.wait_for_my_move():
        expect(page.locator(".free-play ~ .buttons .hint-button")).to_be_visible()
        player.make_a_move()
    expect(page.locator("#ending .ways-on .button").last).to_be_in_viewport(ratio=1)
    assert barriers(page) == []
    page.locator('#ending [action$="/tables"] button').click()
    expect(page.locator(".board.my-move:not(:has(.guide))")).to_be_visible()


def test_the_guide_outlasts_wrong_taps_a_reload_and_another_language(visit, server):
    player = newcomer(visit, server, "barndomen")
    page = player.page
    assert barriers(page) == []
    page.evaluate(_RECORD_SPEECH)
    page.locator("#welcome").get_by_role("button", name="Read aloud").click()
    assert "are a team" in page.evaluate("spoken.at(-1)")
    page.get_by_role("button", name="Let’s go!").click()
    player.wait_for_my_move()
    follow_the_finger(player)
    player.wait_for_my_move()
    assert page.evaluate("spoken.at(-1)").startswith("Its type.")
    page.locator("#legend .button").click()
    page.wait_for_function("spoken.at(-1).startsWith('Here')")
    said = page.evaluate("spoken.at(-1)")
    assert said.startswith("Here is a threat!") and said.endswith("and play it.")

    page.locator(".hand .holder").first.click()
    expect(page.locator("#zoom .why-not")).to_contain_text("Tap your open card")
    page.keyboard.press("Escape")
    expect(page.locator(".picked, .buttons .legal")).to_have_count(0)
    assert barriers(page) == []

    page.reload()
    page.locator("#legend .button").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Svenska").click()
    expect(page.locator(".idea")).to_contain_text("Här kommer ett hot!")
    page.set_viewport_size(LAPTOP)
    page.emulate_media(color_scheme="dark")
    player.wait_for_my_move()
    follow_the_finger(player)
    expect(page.locator(".idea")).to_contain_text("Samira")
    assert barriers(page) == []


def test_a_puzzle_is_failed_tried_again_and_solved(visit, server):
    player = visit(server.address, PHONE, token=None)
    page = player.page
    page.locator(".box.oratorio").get_by_role("link", name="Campaign and puzzles").click()
    page.get_by_role("link", name="Puzzles").click()
    page.get_by_role("button", name="Make way!").click()
    player.play("attack 1 1")
    assert barriers(page) == []
    page.get_by_role("button", name="Start again").click()
    expect(page.locator(".board")).to_have_attribute("data-moves-played", "0")
    for move in ("attack 1 1", "attack 2 gate", "next"):
        player.play(move)
    expect(page.locator("#ending[open] .why")).to_contain_text("still open")
    assert barriers(page) == []
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    page.get_by_role("button", name="Show the solution").click()
    expect(page.locator(".lesson")).to_be_visible()
    while player.wait_for_my_move():
        follow_the_finger(player)
    page.get_by_role("button", name="Try it yourself").click()
    for move in SOLUTIONS["make-way"].split(", "):
        player.play(move)
    expect(page.locator("#ending[open] h2")).to_have_text("Puzzle 2 solved!")
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.locator(".idea")).to_contain_text("Three Animatori guard the gate.")
    page.goto(f"{server.address}/puzzles")
    expect(page.locator(".solved")).to_have_accessible_name("2 Make way! Solved")
    assert barriers(page) == []


def test_a_mined_barndomen_puzzle_is_failed_and_its_solution_followed(visit, server):
    player = visit(server.address, PHONE, token=None)
    page = player.page
    page.locator(".box.barndomen").get_by_role("link", name="Missions and puzzles").click()
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("heading", name="Your level: 1 of 5")).to_be_visible()
    assert barriers(page) == []
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.locator(".to-come .amount").first).to_be_visible()
    page.request.post(f"{page.url}/actions", data={"action": "resign"})
    page.get_by_role("button", name="Show the solution").click()
    expect(page.locator(".lesson .to-come")).to_be_visible()
    while player.wait_for_my_move():
        follow_the_finger(player)
    expect(page.locator("#ending[open] h2")).to_have_text("That is how it is done!")


def test_a_loss_in_the_summer_gives_a_tip_and_the_deck_can_be_changed(visit, server):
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
    player.excuse("status of 400")
    page.locator("[name=card-musicale] + button").click()
    expect(page.locator("#deck-size")).to_have_text("50")
    page.get_by_role("button", name="Save the deck").click()
    expect(page.get_by_role("link", name="Day 1")).to_be_visible()
