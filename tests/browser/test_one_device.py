"""Passing one phone round. Nothing that is covered may be anywhere in the page."""

import pytest
from playwright.sync_api import expect

from ludoteca import Match
from tests.browser.player import IDLE, PHONE
from tests.browser.tables import answerable_attacks, hand_of, on_one_device
from tests.play.helpers import after, legal, match_where, offers, play, small_game


@pytest.fixture
def share(visit, server, folder):
    return lambda match: visit(server.address + on_one_device(folder, match), PHONE)


def uncover(player, name):
    player.page.get_by_role("button", name=f"I am {name}: show my cards").click()
    expect(player.page.locator(f"{IDLE} .uncovered .who")).to_have_text(name)


def is_covered_for(player, name):
    expect(player.page.locator("#cover[open] h2")).to_have_text(f"Only {name} may look")
    assert player.hand == []


def secret_names(match):
    """Of the cards in a hand, those of which no copy is in public."""
    public = str([match.state.view(None).to_dict("en"), match.events_seen_by(None)]).casefold()
    hands = [hand_of(match, seat) for seat in range(match.game.seats)]
    return [{name for name in hand if name.casefold() not in public} for hand in hands]


def in_the_page(player, names):
    """Also in closed dialogs and what only a screen reader gets. The box and the help list every card."""
    text = player.page.evaluate(
        """() => {
            const body = document.body.cloneNode(true);
            for (const list of body.querySelectorAll("#box, #help")) list.remove();
            return body.textContent;
        }"""
    )
    return {name for name in names if name in text}


def test_three_set_up_barndomen_on_one_phone_and_each_uncovers_in_turn(visit, server):
    player = visit(f"{server.address}/together?game=barndomen", PHONE, token=None)
    page = player.page
    page.get_by_label("All on this device").check()
    page.get_by_label("Your nickname").fill("Ada")
    page.get_by_label("Nickname of player 3").fill("Leo")
    page.get_by_role("button", name="Set the table").click()
    for name in ["Ada", "Owl", "Leo"]:
        is_covered_for(player, name)
        uncover(player, name)
        assert len(player.hand) == 3
        assert player.fits_the_screen()
        player.make_a_move()
    is_covered_for(player, "Ada")


@pytest.mark.parametrize(("name", "verb"), [("barndomen", "show"), ("oratorio", "next")])
def test_no_card_of_a_hand_stays_in_the_page_at_a_handover_a_lock_or_a_reload(share, name, verb):
    def last_move(match):
        return next(move for move in legal(match) if move.startswith(verb))

    def hands_over(match):
        if not offers(0, verb)(match):
            return False
        later = after(match, last_move(match))
        return later.state.to_move == 1 and all(secret_names(later))

    match = match_where(name, hands_over)
    move = last_move(match)
    mine, theirs, *_third = secrets = secret_names(after(match, move))
    everything = set().union(*secrets)
    player = share(match)
    uncover(player, "Fox")
    assert in_the_page(player, mine) == mine
    # The preview and the enlarged card keep copies.
    player.page.locator(".hand .holder", has_text=min(mine)).first.press("z")
    player.page.locator("#zoom[open] button[data-closes]").click()
    player.play(move)

    is_covered_for(player, "Owl")
    assert in_the_page(player, everything) == set()
    uncover(player, "Owl")
    assert in_the_page(player, everything) == theirs
    player.look_away()
    is_covered_for(player, "Owl")
    uncover(player, "Owl")
    player.page.reload()
    is_covered_for(player, "Owl")
    assert in_the_page(player, everything) == set()


def test_everyone_sees_how_a_threat_went_before_the_cover_comes(share):
    match = Match(small_game("barndomen"), 1)
    while not offers(2, "done")(match):
        play(match, legal(match)[0])
    player = share(match)
    uncover(player, "Hedgehog")
    player.play("done")
    expect(player.page.locator(".outcome")).to_be_visible()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    player.page.get_by_role("button", name="Pass the device to Fox").click()
    is_covered_for(player, "Fox")


def attacks_twice(match):
    return any(answerable_attacks(after(match, attack, "pass")) for attack in answerable_attacks(match)[:1])


def test_the_defender_passes_beside_the_attacker_and_no_hand_shows(share):
    match = match_where("oratorio", attacks_twice)
    attack, player = answerable_attacks(match)[0], share(match)
    uncover(player, "Fox")
    player.play(attack)
    expect(player.page.locator(".who")).to_have_text("Owl")
    assert player.hand == []
    assert player.fits_the_screen()
    player.page.get_by_role("button", name="No Reazione").click()

    expect(player.page.get_by_role("button", name="I am Fox")).to_be_visible()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    assert player.hand == []
    uncover(player, "Fox")
    assert player.hand == hand_of(after(match, attack, "pass"), 0)


def test_a_defender_who_says_none_this_turn_is_not_asked_again(share):
    match = match_where("oratorio", attacks_twice)
    attack = answerable_attacks(match)[0]
    player = share(after(match, attack))
    player.page.get_by_role("button", name="None this turn").click()
    uncover(player, "Fox")

    match = after(match, attack, "pass")
    attack = answerable_attacks(match)[0]
    player.play(attack)
    board = player.page.locator(".board.uncovered.my-move")
    expect(board).to_have_attribute("data-moves-played", str(after(match, attack, "pass").moves_played))


def test_a_defender_who_looks_plays_a_reazione_and_hands_the_phone_back(share):
    match = match_where("oratorio", offers(1, "react"))
    player = share(match)
    player.page.get_by_role("button", name="Let me look").click()
    is_covered_for(player, "Owl")
    uncover(player, "Owl")
    assert player.hand == hand_of(match, 1)
    player.play("react rain")
    is_covered_for(player, "Fox")


def test_a_hint_points_at_a_move_and_goes_when_the_cards_are_covered(visit, server, folder):
    match = match_where("barndomen", lambda match: match.state.turn == 2 and offers(0, "show")(match))
    player = visit(server.address + on_one_device(folder, match, hints=True), PHONE)
    page = player.page
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    page.get_by_role("button", name="Pass the device").click()
    page.get_by_role("button", name="show my cards").click()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator("#hint b")).to_contain_text(page.locator(".hand .hinted .name").text_content())
    assert player.fits_the_screen()
    player.look_away()
    expect(page.locator("#hint")).to_be_hidden()
    assert page.locator("#hint p").text_content().strip() == ""


@pytest.mark.parametrize("way", ["menu", "tab"])
def test_cards_are_hidden_at_once_without_the_server(visit, server, folder, way):
    match = match_where("oratorio", lambda match: offers(0, "deploy")(match) and secret_names(match)[0])
    player = visit("about:blank", PHONE)
    page, sockets = player.page, []
    page.route_web_socket("**/updates?*", lambda ours: sockets.append((ours, ours.connect_to_server())))
    page.goto(server.address + on_one_device(folder, match))
    uncover(player, "Fox")
    (ours, servers), unsent = sockets[0], []
    ours.on_message(lambda message: unsent.append(message))
    player.from_the_menu("Hide my cards") if way == "menu" else player.look_away()
    assert player.hand == [] and in_the_page(player, secret_names(match)[0]) == set()
    assert page.locator(".board img").count() == 0, "Without a connection, a picture would show as broken."

    for message in unsent:
        servers.send(message)
    is_covered_for(player, "Fox")
