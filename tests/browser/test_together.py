"""Playing online. Each person has a browser of their own, with its own cookies."""

import re
import time
from itertools import cycle

import httpx
import pytest
from playwright.sync_api import expect

from ludoteca import Match, open_record
from tests.browser.access import barriers
from tests.browser.player import IDLE, PATIENCE_MS, PHONE, Player
from tests.browser.tables import hand_of, online
from tests.play.helpers import TOKENS, legal, match_where, offers, small_game
from tests.server.helpers import bearer, move, real_server
from tests.sheets.saving import as_csv, exported

SIDEWAYS = {"width": 640, "height": 360}
COUNT_TONES = """() => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
}"""


@pytest.fixture
def gather(visit, server, folder):
    """Opens a match as it stands, in a phone for each of these seats."""

    def opened(match, *seats, language="en", **settings):
        address = server.address + online(folder, match, **settings)
        return [visit(address, PHONE, language, TOKENS[seat]) for seat in seats]

    return opened


def first_round():
    return Match(small_game("barndomen"), 1)


def elsewhere(seat, address, **body):
    """A request from someone whose screen is not the point, and not worth the time of a browser."""
    answer = httpx.post(address, headers=bearer(TOKENS[seat]), timeout=30, **body)
    assert not answer.is_error, answer.text


def first_seat_moves(address):
    elsewhere(0, f"{address}/actions", json=move(legal(first_round())[:1], 0))


def keep_a_short_set(player, server):
    """Four threats and not 21, so that a whole game takes seconds."""
    header, *rows = exported("barndomen")
    cards = [dict(zip(header, row, strict=True)) for row in rows]
    one_need = {"klimat": "1", "katastrof": "", "konflikt": ""}
    short = [card | one_need for card in cards if card["kind"] == "child"]
    short += [card for card in cards if card["type"] == "klimat"][:4]
    short += [card for card in cards if card["kind"] == "resource"]
    sheet = as_csv([header, *(card.values() for card in short)])
    upload = {"game": "barndomen", "files": {"name": "short.csv", "mimeType": "text/csv", "buffer": sheet}}
    preview = player.page.request.post(f"{server.address}/cards", multipart=upload).text()
    keep = re.search(r'action="([^"]*/keep)"', preview)[1]
    player.page.request.post(server.address + keep, form={"name": "Short"}, max_redirects=0)


def press(player, name):
    """A button that leads to another page."""
    with player.page.expect_navigation():
        player.page.get_by_role("button", name=name, exact=True).click()


def type_the_code(player, code):
    player.page.locator("#code").fill(code)
    with player.page.expect_navigation():
        player.page.keyboard.press("Enter")


def sees(player, moves_played):
    expect(player.page.locator(f"{IDLE} .board")).to_have_attribute("data-moves-played", str(moves_played))


def sits_as(player, name):
    expect(player.page.locator(".nameplate", has_text="(you)")).to_have_text(f"{name} (you)")


def play_together(players):
    """Whoever is asked clicks, until the game is over."""
    moved_at = time.monotonic()
    for player in cycle(players):
        if player.page.locator(f"{IDLE} .my-move .legal").count():
            player.make_a_move()
            moved_at = time.monotonic()
        elif player.page.locator("#ending").count():
            return
        assert time.monotonic() - moved_at < PATIENCE_MS / 1000, "Nobody is asked to move."


def test_three_browsers_set_a_table_of_barndomen_and_finish_the_game(visit, server):
    host = visit(server.address, token=None)
    keep_a_short_set(host, server)
    host.page.locator(".barndomen").get_by_role("link", name="Play with others").click()
    host.page.get_by_label("Your nickname").fill("Ada")
    host.page.locator("summary", has_text="Cards and house rules").click()
    host.page.get_by_role("radio", name="Short", exact=True).check()
    host.page.get_by_role("checkbox", name="A new first player each round").check()
    press(host, "Set the table")
    seats = host.page.locator("#seats li")

    by_link = visit(host.page.locator("#link").input_value(), language="it", token=None)
    by_code = visit(server.address, PHONE, "sv", token=None)
    type_the_code(by_code, host.page.locator(".big-code").inner_text().lower())
    expect(by_code.page.locator("#seats li").filter(has_text="Väntar på en spelare")).to_have_count(2)
    expect(by_code.page.locator(".agreed-rules li")).to_have_count(1)

    by_link.page.locator("[name=name]").fill("Leo")
    press(by_link, "Entra")
    expect(seats).to_contain_text(["Ada (you)", "Leo Connected", "Waiting for a player"])
    press(by_code, "Gå med")

    players = [host, by_link, by_code]
    for player, name in zip(players, ["Ada (you)", "Leo (tu)", "Igelkotten (du)"], strict=True):
        expect(player.page.locator(".place.mine .nameplate")).to_have_text(name)
    play_together(players)

    with host.page.expect_download() as download:
        host.page.locator("#ending a[download]").click()
    match = open_record(download.value.path()).match
    assert match.state.ending not in (None, "resigned", "agreed")
    for player in players:
        expect(player.page.locator("#ending[open]")).to_be_visible()
        assert player.moves_played == match.moves_played
    assert by_code.fits_the_screen()
    host.page.get_by_role("link", name="Play another game").click()
    expect(host.page.locator(".saved", has_text="Finished games")).to_contain_text("with Leo")
    expect(by_link.page.locator(".team .avatar.away + b")).to_have_text("Ada")


def test_two_finish_oratorio_before_a_spectator_who_is_sent_no_hand_and_then_play_again(gather, visit):
    def nearly_over(match):
        clubs = match.state.view(None).to_dict()["seats"]
        return offers(0, "attack")(match) and all(club["bambini"] <= 20 for club in clubs)

    match = match_where("oratorio", nearly_over)
    first, second = gather(match, 0, 1)
    assert (first.hand, second.hand) == (hand_of(match, 0), hand_of(match, 1))
    spectator, sent = visit("about:blank", PHONE, token=None), []
    spectator.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sent.append(text)))
    sent.append(spectator.page.goto(first.page.url).text())
    expect(first.page.locator(".spectators")).to_have_text("1")

    play_together([first, second])
    expect(spectator.page.locator("#ending[open] h2")).to_have_text(re.compile("(Fox|Owl) wins!"))
    held_card = re.compile(r'data-pick=\\?"hand:')
    assert held_card.search(first.page.content() + second.page.content())
    assert len(sent) > 2
    assert not any(held_card.search(text) for text in sent)
    expect(spectator.page.get_by_role("button", name="Rematch")).to_have_count(0)

    press(second, "Rematch")
    press(first, "Join the rematch")
    for player, name in ((first, "Fox"), (second, "Owl")):
        sits_as(player, name)
        expect(player.page.locator("h1")).to_contain_text("Set-up")
    assert first.page.url == second.page.url != spectator.page.url


def test_the_code_shows_on_a_phone_and_leaving_the_table_leads_home(visit, server):
    host = visit(f"{server.address}/together?game=barndomen", PHONE, token=None)
    press(host, "Set the table")
    expect(host.page.locator(".big-code")).to_be_in_viewport(ratio=1)
    press(host, "Leave the table")
    expect(host.page.locator("h1")).to_have_text("What shall we play?")


def test_a_game_begins_at_the_top_of_the_page_when_the_last_seat_is_taken(visit, server):
    host = visit(f"{server.address}/together?game=oratorio", SIDEWAYS, token=None)
    press(host, "Set the table")
    host.page.get_by_role("button", name="Leave the table").scroll_into_view_if_needed()
    assert host.page.evaluate("scrollY") > 0
    with host.page.expect_navigation():
        elsewhere(1, f"{host.page.url}/join")
    sits_as(host, "Fox")
    assert host.page.evaluate("scrollY") == 0


def test_a_lost_connection_mends_itself_and_brings_the_move_that_was_missed(gather):
    (player,) = gather(first_round(), 1)
    page = player.page
    told_before = page.locator("#log li").all_text_contents()
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    first_seat_moves(page.url)
    assert player.moves_played == 0

    page.context.set_offline(False)
    sees(player, 1)
    expect(page.locator("#offline")).to_be_hidden()
    assert player.hand == hand_of(first_round(), 1)
    told = page.locator("#log li").all_text_contents()
    assert told[:-1] == told_before and " shows " in told[-1]
    player.make_a_move()
    player.excuse("ERR_INTERNET_DISCONNECTED")
    player.excuse("WebSocket connection")


def test_a_second_tab_has_the_same_seat_and_the_first_follows_it(gather):
    (player,) = gather(first_round(), 0)
    tab = Player(player.page.context.new_page())
    tab.page.goto(player.page.url)
    tab.make_a_move()
    sees(player, 1)
    sits_as(player, "Fox")
    assert player.hand == tab.hand != []


def test_after_a_restart_of_the_server_the_seat_and_the_position_are_the_same(visit, tmp_path):
    with real_server(tmp_path) as server:
        player = visit(server.address + online(tmp_path, first_round()), PHONE, token=TOKENS[1])
        first_seat_moves(player.page.url)
        sees(player, 1)
    expect(player.page.locator("#offline")).to_be_visible()
    with real_server(tmp_path, server.port):
        expect(player.page.locator("#offline")).to_be_hidden()
        assert (player.moves_played, player.hand) == (1, hand_of(first_round(), 1))
        player.make_a_move()
        player.page.goto("about:blank")
    player.excuse_outage()
    assert (tmp_path / "errors.txt").read_text() == ""


def test_a_hidden_tab_shows_and_sounds_that_it_is_my_turn(gather):
    (player,) = gather(first_round(), 1)
    page, title = player.page, player.page.title()
    page.evaluate(COUNT_TONES)
    page.locator("h1").click()
    player.look_away()
    assert (page.title(), page.evaluate("tones")) == (title, 0)
    first_seat_moves(page.url)
    expect(page).to_have_title(f"🔔 Your turn! {title}")
    page.wait_for_function("() => tones > 0")
    player.look_away(hidden=False)
    expect(page).to_have_title(title)


def test_a_bot_plays_for_someone_who_steps_away_until_they_take_the_seat_back(gather):
    (player,) = gather(first_round(), 0)
    standing_in = player.page.locator(".team").get_by_alt_text("A bot is standing in")
    player.from_the_menu("Let a bot play for me")
    expect(standing_in).to_be_visible()
    sees(player, 1)
    player.page.get_by_role("button", name="Take my seat back").click()
    expect(standing_in).to_have_count(0)


def test_the_question_of_a_reazione_fits_a_phone_and_picking_one_gives_time_to_think(gather):
    match = match_where("oratorio", offers(1, "react"))
    (defender,) = gather(match, 1, language="it", names=("W" * 16, "M" * 16), window_seconds=600)
    defender.page.get_by_role("button", name="No, solo se lo chiedo").click()
    expect(defender.page.get_by_role("button", name="Fammi pensare")).to_be_visible()
    assert defender.fits_the_screen()
    defender.click(defender.page.locator(".hand .legal").first)
    expect(defender.page.get_by_role("timer")).to_have_attribute("data-seconds", "630")
    defender.page.locator(".buttons .legal").click()
    expect(defender.page.locator("#log .told-reacted").last).to_contain_text("Rain")


def test_a_slow_child_who_closes_the_question_is_waited_for_and_can_let_attacks_go_by(gather):
    match = match_where("oratorio", offers(1, "react"))
    (defender,) = gather(match, 1, window_seconds=600)
    page = defender.page
    expect(page.locator("#stops[open] .stack:not(.unheard)")).to_be_visible()
    assert barriers(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("#stops[open], .clock, .think")).to_have_count(0)
    # The question is gone from the page only after a choice, which alone may let the wait tell something.
    page.reload()
    page.get_by_role("button", name="Yes, wait for me").click()
    expect(page.locator("#stops, .clock, .think")).to_have_count(0)
    defender.click(page.locator(".hand .legal").first)
    page.locator(".buttons .legal").click()
    page.get_by_role("button", name="Wait for me", pressed=True).click()
    expect(page.get_by_role("button", name="Wait for me", pressed=False)).to_be_visible()


def carrying_code(player):
    player.from_the_menu("Move to another device")
    return player.page.locator("#carry .big-code").inner_text()


def test_a_seat_is_carried_to_another_phone_and_the_old_one_goes_on_watching(gather, visit, server):
    (old,) = gather(first_round(), 0)
    hand, new = old.hand, visit(f"{server.address}/join", PHONE, token=None)
    type_the_code(new, carrying_code(old))
    press(new, "Move my seat here")
    expect(old.page.locator("dialog[open] h2")).to_have_text(["Your seat has moved to another device."])
    assert (old.hand, new.hand) == ([], hand)
    new.make_a_move()
    sees(old, 1)


def test_whoever_carries_a_private_game_away_is_left_on_the_home_page(sit_down, server):
    old = sit_down(first_round(), PHONE)
    elsewhere(1, f"{server.address}/join", data={"code": carrying_code(old)})
    expect(old.page.locator("h1")).to_have_text("What shall we play?")


def test_a_recovery_code_brings_a_deck_and_a_game_to_a_new_browser(visit, server):
    old = visit(f"{server.address}/me", PHONE, token=None)
    deck = old.page.request.post(f"{server.address}/decks", form={"start": "empty"}).url
    table = old.page.request.post(f"{server.address}/tables", form={"game": "barndomen"}).url
    press(old, "Make a recovery code")

    new = visit(f"{server.address}/me", PHONE, token=None)
    assert [new.page.request.get(address).status for address in (deck, table)] == [404, 404]
    new.page.get_by_label("Your recovery code").fill(old.page.locator(".recovery-code").inner_text().lower())
    press(new, "Bring them back")
    assert [new.page.request.get(address).status for address in (deck, table)] == [200, 200]
    new.page.get_by_role("status").get_by_role("link").click()
    running = new.page.locator(".saved", has_text="Carry on").get_by_role("link")
    expect(running).to_have_attribute("href", table.removeprefix(server.address))

    other_tab = new.page.context.new_page()
    other_tab.goto(table)
    expect(other_tab.locator(".hand")).to_be_visible()
    press(new, "Sign out")
    expect(other_tab.locator("main")).to_contain_text("This browser has no game at this address")
