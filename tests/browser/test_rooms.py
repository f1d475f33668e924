"""A lesson and a tournament: the host and a few children in browsers, and the rest of the class by HTTP."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from ludoteca.server.visitor import TOKEN_COOKIE
from tests.browser.player import PHONE
from tests.rooms.helpers import token_of
from tests.server.helpers import bearer

AT_A_TABLE = re.compile("/tables/")
MARKUP = "<b>Räv</b>"
ASKING_OFTEN = """{
    const later = window.setTimeout;
    window.setTimeout = (call, ms) => later(call, ms === 2000 ? 300 : ms);
}"""


@pytest.fixture
def ask(server):
    with httpx.Client(base_url=server.address, timeout=60) as client:
        yield lambda number, method, path, **request: client.request(
            method, path, headers=bearer(token_of(number)), **request
        )


@pytest.fixture
def child(visit, server):
    """Types the code on the wall, and a nickname."""

    def joined(host, number, name, language="en"):
        player = visit(f"{server.address}/join", PHONE, language)
        page = player.page
        page.context.add_cookies([{"name": TOKEN_COOKIE, "value": token_of(number), "url": server.address}])
        for field, text in (("code", host.locator(".room-code").text_content()), ("name", name)):
            page.locator(f"[name={field}]").fill(text)
            page.keyboard.press("Enter")
        expect(page.locator(".now h1")).to_have_text(name)
        return player

    return joined


def open_room(host, game, format):
    form = host.locator(f".room-form.{game}")
    form.locator(f"[value={format}]").check()
    form.get_by_role("button", name="Open the room").click()
    host.wait_for_url("**/host")
    return httpx.URL(host.url).path.removesuffix("/host")


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def ask_often(*pages):
    """A room's page asks for news every two seconds, which is most of a small room's test."""
    for page in pages:
        page.add_init_script(ASKING_OFTEN)
        page.evaluate(f"() => {ASKING_OFTEN}")


def all_in_sight(page, selector, count):
    expect(page.locator(selector)).to_have_count(count)
    return page.locator(selector).evaluate_all(
        "all => all.map(each => each.getBoundingClientRect())"
        ".every(box => box.bottom <= innerHeight && box.right <= innerWidth)"
    )


def give_up(ask, room, numbers):
    for number in numbers:
        if table := ask(number, "GET", f"{room}/seat").json()["table"]:
            ask(number, "POST", f"/api/tables/{table}/actions", json={"action": "resign"}).raise_for_status()


def test_a_class_of_forty_plays_one_deal_of_barndomen_and_compares(visit, server, ask, child):
    teacher = visit(f"{server.address}/rooms/new")
    host = teacher.page
    room = open_room(host, "barndomen", "same_deal")
    first = child(host, 1, MARKUP, "sv")
    for number in range(2, 40):
        ask(number, "POST", f"{room}/join", data={"name": f"Player {number}"})
    assert all_in_sight(host, ".gathering .who", 39)

    press(host, MARKUP)
    host.get_by_label("Nickname").fill("player 2")
    press(host, "Rename")
    expect(host.get_by_role("alert")).to_contain_text("Someone here is already called player 2.")
    assert "status of 409" in teacher.errors.pop()
    host.get_by_label("Nickname").fill("Räven")
    press(host, "Rename")
    expect(first.page.locator(".now h1")).to_have_text("Räven")
    press(host, "Start the games", "End time", "In 30 min")
    first.page.wait_for_url(AT_A_TABLE)
    expect(host.get_by_role("timer")).to_contain_text(re.compile(r"(30|2\d):\d\d"))

    press(host, "Pause")
    expect(first.page.locator(".curtain")).to_be_visible()
    late = child(host, 40, "Ugglan")
    expect(late.page.locator(".now")).to_contain_text("The host will find you a seat.")
    press(host, "Find seats")
    late.page.wait_for_url(AT_A_TABLE)
    assert all_in_sight(host, ".table-summary", 14)
    press(host, "Resume")
    for _ in range(3):
        late.wait_for_my_move()
        late.make_a_move()
    give_up(ask, room, [40])
    expect(late.page.locator("#ending")).to_be_visible()
    expect(host.locator(".table-summary.done")).to_contain_text("Ugglan")
    expect(host.locator(".threat-result")).to_have_count(0)
    assert late.page.locator("a[download]").count() == 0

    press(host, "More", "Stop the games now", "Yes, stop them")
    expect(host.locator(".threat-result").first.locator(".fate")).to_have_count(14)
    first.page.locator("#ending").get_by_role("link", name="Tillbaka till rummet").click()
    expect(first.page.locator(".threat-result")).to_have_count(host.locator(".threat-result").count())
    assert first.page.evaluate("document.body.scrollWidth <= innerWidth")


def test_a_knockout_of_oratorio_goes_from_the_code_to_the_podium(visit, server, ask, child):
    host = visit(f"{server.address}/rooms/new").page
    room = open_room(host, "oratorio", "knockout")
    winner, loser = child(host, 1, "Volpe", "it"), child(host, 2, "Gufo")
    with winner.page.expect_response(re.compile("/deck")) as sent:
        winner.page.locator("[name=deck][value=musica]").check()
    assert sent.value.status == 303
    ask(3, "POST", f"{room}/join", data={"name": "Lupo"})
    expect(host.locator(".gathering .who")).to_have_count(3)

    press(host, "Start the games")
    for player in (winner, loser):
        player.page.wait_for_url(AT_A_TABLE)
    expect(host.locator(".table-summary")).to_have_count(2)
    expect(host.locator(".table-summary.friendly")).to_have_count(1)
    # The bye is drawn by lot, and against a bot nobody is asked about waiting.
    if "Gufo" not in host.locator(".table-summary.friendly").inner_text():
        press(loser.page, "Yes, wait for me")
    loser.from_the_menu("Give up")
    press(loser.page, "Yes, give up")
    loser.page.locator("#ending").get_by_role("link", name="Back to the room").click()
    give_up(ask, room, [3])

    # The winner stays at the old table, and is fetched from there.
    semi_final = winner.page.url
    press(host, "Next round")
    winner.page.wait_for_url(lambda address: address != semi_final)
    expect(host.locator("h1")).to_contain_text("Final")
    loser.page.wait_for_url(AT_A_TABLE)
    give_up(ask, room, [2, 3])

    expect(host.locator(".podium .place-1")).to_have_text("Volpe")
    winner.page.locator("#ending").get_by_role("link", name="Torna alla stanza").click()
    expect(winner.page.locator(".now h2")).to_have_text("Hai vinto il torneo!")
    expect(winner.page.locator(".ties-1 .through")).to_have_text("Volpe")


def test_twenty_tables_and_then_forty_standings_fit_the_projector(visit, server, ask):
    host = visit(f"{server.address}/rooms/new").page
    room = open_room(host, "oratorio", "swiss")
    for number in range(1, 41):
        ask(number, "POST", f"{room}/join", data={"name": f"Superkaninen {number}"})
    press(host, "Start the games", "Pause")
    expect(host.locator(".paused")).to_be_visible()
    assert all_in_sight(host, ".table-summary", 20)
    press(host, "Resume", "More", "Stop the games now", "Yes, stop them")
    assert all_in_sight(host, ".ranking tbody tr", 40)


def test_a_club_pairs_two_children_ranks_them_and_offers_a_bot(visit, server, ask, child):
    host = visit(f"{server.address}/rooms/new").page
    room = open_room(host, "oratorio", "ladder")
    first, second = child(host, 1, MARKUP).page, child(host, 2, "Gufo", "it").page
    ask_often(host, first, second)
    press(first, "I want a game")
    expect(host.locator(".room-notice")).to_contain_text(MARKUP)
    press(second, "Voglio giocare")
    for page in (first, second):
        page.wait_for_url(AT_A_TABLE)
    assert first.url == second.url
    expect(host.locator(".table-summary:not(.done)")).to_contain_text("Gufo")

    give_up(ask, room, [2])
    first.locator("#ending").get_by_role("link", name="Back to the room").click()
    for page in (host, first):
        expect(page.locator(".ranking tbody th")).to_have_text([MARKUP, "Gufo"])
    assert first.evaluate("document.body.scrollWidth <= innerWidth")
    press(host, "More", "Hide the ranking")
    for page in (host, first):
        expect(page.locator(".ranking")).to_have_count(0)

    press(first, "I want a game", "Play a bot instead")
    first.wait_for_url(AT_A_TABLE)
    expect(host.locator(".table-summary.friendly")).to_contain_text("Bot")


def test_twenty_games_of_a_club_fit_the_projector(visit, server, ask):
    room = ask(0, "POST", "/rooms", data={"game": "oratorio", "format": "ladder"}).headers["location"]
    room = room.removesuffix("/host")
    for number in range(1, 42):
        ask(number, "POST", f"{room}/join", data={"name": f"Superkaninen {number}"})
        ask(number, "POST", f"{room}/game")
    host = visit(f"{server.address}{room}/host", token=token_of(0)).page
    assert all_in_sight(host, ".table-summary:not(.done)", 20)


def test_a_child_is_called_from_the_guided_game_to_the_group_that_the_host_set(visit, server, ask, child):
    host = visit(f"{server.address}/rooms/new").page
    room = open_room(host, "barndomen", "own_deals")
    learner = child(host, 1, "Ugglan").page
    ask_often(host, learner)
    for number in range(2, 7):
        ask(number, "POST", f"{room}/join", data={"name": f"Player {number}"})
    press(host, "Groups")
    for name in ("Ugglan", "Player 5"):
        host.get_by_role("checkbox", name=name).check()
    host.get_by_role("button", name="New group").click()
    expect(learner.locator(".now")).to_contain_text("Group 1")
    expect(host.locator("#groups[open] [data-key='1'] label")).to_have_text(["Ugglan", "Player 5"])
    host.keyboard.press("Escape")

    press(learner, "Learn to play")
    expect(learner.locator("#welcome")).to_be_visible()
    press(host, "Start the games")
    expect(learner.locator("#called-back")).to_be_visible()
    table = ask(5, "GET", f"{room}/seat").json()["table"]
    learner.wait_for_url(f"**/tables/{table}")
