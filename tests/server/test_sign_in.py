"""A school's shared computer: a code takes nothing from anyone, and a visit leaves nothing behind."""

import pytest
from starlette.testclient import TestClient

import ludoteca
from ludoteca.play.seats import Seat, hashed
from ludoteca.play.table_config import TableConfig
from ludoteca.server import sign_in
from ludoteca.server.app import create_app
from ludoteca.server.sign_in import SIGN_IN_COOKIE
from tests.play.helpers import TOKENS, small_game
from tests.server.deck_helpers import decks_on_shelf, kept_set, new_deck
from tests.server.identity_helpers import (
    SURE,
    become,
    everything_in,
    holdings,
    new_code,
    open_room,
    recover,
    rooms_of,
    shown_code,
)
from tests.sheets.saving import exported

ANNA, BO, COMPUTER = TOKENS


@pytest.fixture
def client(open_tables):
    with TestClient(create_app(open_tables)) as client:
        yield client


def with_a_deck(client, token, name):
    become(client, token)
    new_deck(client, name=name)


def decks(client):
    return sorted(deck["name"] for deck in decks_on_shelf(client))


def close_the_browser(client):
    client.cookies.jar.clear_session_cookies()


@pytest.mark.parametrize("stay", [{}, {"stay": "on"}])
@pytest.mark.slow
def test_two_codes_in_one_browser_change_nothing_for_anyone(client, open_tables, stay):
    codes = {}
    for token, name in ((ANNA, "Anna"), (BO, "Bo")):
        with_a_deck(client, token, name)
        client.post("/tables", data={"game": "barndomen"})
        open_room(client, open_tables, token)
        codes[name] = new_code(client)
    with_a_deck(client, COMPUTER, "Left here")
    before = everything_in(open_tables)

    for name in ("Anna", "Bo", "Anna"):
        assert "are back" in recover(client, codes[name], **stay).text
        assert (decks(client), holdings(client)) == ([name], "1 game 1 deck 0 card sets 1 room")
    assert "Sign out" in client.get("/").text
    assert "You are signed out" in client.post("/me/sign-out").text
    assert (decks(client), everything_in(open_tables)) == (["Left here"], before)
    assert "Sign out" not in client.get("/").text


@pytest.mark.usefixtures("database_url")
def test_what_no_code_protects_is_added_only_on_asking(client, open_tables):
    become(client, ANNA)
    new_deck(client, name="Old", cards=kept_set(client, "oratorio", exported("oratorio")))
    old_game, code = client.post("/tables", data={"game": "barndomen"}).url, new_code(client)
    with_a_deck(client, COMPUTER, "New")
    new_game = client.post("/tables", data={"game": "oratorio"}).url
    both_rooms = {open_room(client, open_tables, ANNA), open_room(client, open_tables, BO, Nisse=COMPUTER)}

    assert "Are these yours too?" in recover(client, code.lower().replace(" ", "-")).text
    assert (client.post("/me/merge").status_code, decks(client)) == (422, ["Old"])
    assert "Are these yours too?" not in client.post("/me/merge", data=SURE).text
    assert holdings(client) == "2 games 2 decks 1 card set 2 rooms"
    assert [client.get(game).status_code for game in (old_game, new_game)] == [200, 200]
    assert rooms_of(client, open_tables, ANNA) == both_rooms
    assert hashed(COMPUTER) not in everything_in(open_tables)


@pytest.mark.parametrize("sign", ["a code", "a table together", "a room together"])
def test_another_persons_things_cannot_be_added(client, open_tables, sign):
    become(client, ANNA)
    code = new_code(client)
    with_a_deck(client, BO, "Bo")
    if sign == "a code":
        new_code(client)
    elif sign == "a table together":
        seats = Seat(hashed(ANNA)), Seat(hashed(BO))
        open_tables.store.create("both", ludoteca.Match(small_game("oratorio")), TableConfig(seats, "online"))
    else:
        open_room(client, open_tables, COMPUTER, Anna=ANNA, Bo=BO)
    assert "Are these yours too?" not in recover(client, code).text
    assert (client.post("/me/merge", data=SURE).status_code, decks(client)) == (403, [])


@pytest.mark.parametrize(("stay", "afterwards"), [({}, []), ({"stay": "on"}, ["Anna"])])
def test_a_visit_ends_with_the_browser_or_after_idle_hours(client, monkeypatch, stay, afterwards):
    with_a_deck(client, ANNA, "Anna")
    code = new_code(client)
    client.cookies.clear()
    recover(client, code, **stay)
    close_the_browser(client)
    assert decks(client) == afterwards

    recover(client, code, **stay)
    began = sign_in.now()
    for minutes, shown in ((110, ["Anna"]), (220, ["Anna"]), (345, afterwards)):
        monkeypatch.setattr(sign_in, "now", lambda minutes=minutes: began + 60 * minutes)
        assert decks(client) == shown


def test_a_room_that_is_open_on_the_screen_keeps_its_host_signed_in(client, open_tables, monkeypatch):
    become(client, ANNA)
    room, code, began = open_room(client, open_tables, ANNA), new_code(client), sign_in.now()
    become(client, COMPUTER)
    recover(client, code)
    for hours in range(1, 5):
        monkeypatch.setattr(sign_in, "now", lambda hours=hours: began + 3600 * hours)
        assert client.get(f"/rooms/{room}/host/view").status_code == 200


def test_a_recovery_code_in_the_home_pages_field_leads_to_signing_in(client):
    assert client.get("/join", params={"code": new_code(client).lower()}).url.path == "/me"


def test_an_answer_under_way_in_another_tab_does_not_sign_in_again(client):
    client.post("/me/new")
    assert SIGN_IN_COOKIE not in client.get("/").cookies


def test_a_new_player_touches_nothing_and_gets_a_code(client):
    with_a_deck(client, ANNA, "Anna")
    annas = new_code(client)
    code = shown_code(client.post("/me/new"))
    new_deck(client, name="Bo")
    client.post("/me/sign-out")
    assert decks(client) == ["Anna"]
    for typed, name in ((code, "Bo"), (annas, "Anna")):
        recover(client, typed)
        assert decks(client) == [name]
    client.post("/me/sign-out")
    assert decks(client) == []


@pytest.mark.parametrize("leaving", ["/me/sign-out", "/me/new", "/me/recover"])
def test_things_whose_code_is_gone_are_not_left_behind_unasked(client, leaving):
    become(client, BO)
    other = new_code(client)
    # As after Delete my data in another browser.
    become(client, COMPUTER)
    client.cookies.set(SIGN_IN_COOKIE, sign_in.SignIn(ANNA, stays=False).to_cookie(), "testserver.local")
    new_deck(client, name="Since")
    assert "No code leads to your things" in client.post(leaving, data={"code": other}).text
    assert decks(client) == ["Since"]


def test_deleting_while_signed_in_spares_the_browsers_own_things(client):
    with_a_deck(client, COMPUTER, "Left here")
    client.post("/me/new")
    client.post("/me/delete", data=SURE)
    assert decks(client) == ["Left here"]
