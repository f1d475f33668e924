"""A ladder over HTTP: its forms, and what its pages may tell."""

import pytest

from tests.rooms.helpers import token_of
from tests.server.helpers import bearer, text_of
from tests.server.test_rooms import HOST, STRANGER, Classroom

HOSTS_PAGES = ("host", "host/view", "results", "results.csv")
MEMBERS_PAGES = ("", "view", "seat", "results")


@pytest.fixture
def club(client, open_tables):
    """The first has beaten the second."""
    club = Classroom(client, open_tables, "ladder", 3)
    for number in (1, 2):
        assert club.post(number, "game").status_code == 303
    club.act(2, {"action": "resign"})
    return club


def everything_shown(club):
    pages = [*(club.get(HOST, page) for page in HOSTS_PAGES), *(club.get(1, page) for page in MEMBERS_PAGES)]
    assert {page.status_code for page in pages} == {200}
    return [page.text for page in pages]


def test_a_hidden_ranking_changes_no_page_whatever_it_is(club):
    def turn_around(room):
        for by_member in (room.ladder.ratings, room.ladder.tallies):
            by_member[1], by_member[2] = by_member[2], by_member[1]
        room.revision -= 1

    def gives_it_away():
        before = everything_shown(club)
        club.store.change(club.stored.id, turn_around)
        return [old != new for old, new in zip(before, everything_shown(club), strict=True)]

    assert gives_it_away() == [True, True, True, True, True, True, False, True]
    club.command("hide-ranking")
    assert not any(gives_it_away())
    club.command("show-ranking")
    assert "534" in text_of(club.get(3).text)


def test_a_member_who_comes_back_finds_the_club_above_the_games(club, client):
    home, link = client.get("/", headers=bearer(token_of(3))).text, f'href="/rooms/{club.stored.id}"'
    assert home.count(link) == 1 and home.index(link) < home.index('class="boxes"')


def test_the_spreadsheet_lists_every_member(club):
    assert club.get(HOST, "results.csv").content.decode("utf-8-sig").splitlines() == [
        "Nickname,Games played,Place,Rating,Wins,Draws,Losses",
        "Player 1,1,1,534,1,0,0",
        "Player 2,1,2,482,0,0,1",
        "Player 3,0,,,,,",
    ]


def test_someone_who_has_not_joined_gets_no_game_and_sees_no_names(club):
    assert club.post(STRANGER, "game").status_code == 404
    assert club.post(1, "game", want="money").status_code in (400, 422)
    assert "Player 1" not in club.get(STRANGER).text + club.get(STRANGER, "view").text


def test_a_page_learns_that_its_request_has_lapsed(club):
    def age(room):
        room.ladder.requests[3] = 0
        room.revision -= 1

    club.post(3, "game")
    waiting = club.get(3, "view").json()
    assert "Play a bot instead" in waiting["html"]
    club.store.change(club.stored.id, age)
    assert "I want a game" in club.get(3, f"view?known={waiting['version']}").json()["html"]


def test_two_who_wait_are_paired_when_the_host_puts_them_in_one_group(club):
    club.command("group", members=[1], group=1)
    for number in (1, 3):
        club.post(number, "game")
    assert club.get(1, "seat").json() == {"table": None, "waiting": True}
    club.command("group", members=[1, 3], group=2)
    assert club.table_of(1) is club.table_of(3)
