"""What Barndomen's table and its review tell about the bots and the team."""

import html
import re

import pytest

from ludoteca.games.barndomen.text.conventions import LINES
from ludoteca.play.review.timeline import Timeline
from tests.play.games import finished
from tests.play.helpers import match_where, offers, put
from tests.server.helpers import text_of


@pytest.mark.parametrize(("people", "has_lines"), [(1, True), (2, True), (3, False)])
def test_the_five_lines_stand_beside_a_table_with_bots(client, open_tables, people, has_lines):
    put(open_tables.store, match_where("barndomen", offers(0, "open")), people)
    page = text_of(client.get("/tables/t").text)
    assert {str(line) in page for line in LINES} == {has_lines} == {"not the game’s rules" in page}


def test_the_table_shows_the_cards_seen_earlier_and_the_threats_to_spare(client, open_tables):
    def has_seen_cards(match):
        view = match.state.view(0).to_dict()
        return offers(0, "open")(match) and view["seats"][1]["known"] and view["threats_to_spare"] > 0

    put(open_tables.store, match := match_where("barndomen", has_seen_cards))
    page, view = client.get("/tables/t").text, match.state.view(0).to_dict()
    rows = re.findall(r'<p class="seen">(.*?)</p>', page, re.S)
    assert [re.findall(r'class="amount (\w+)".*?</i>(\d)', row) for row in rows] == [
        [(card["category"], str(card["value"])) for card in seat["known"]] for seat in view["seats"]
    ]
    assert f"We can still miss</span> <b>{view['threats_to_spare']}</b>" in page
    assert page.count("bonus locked") == sum(not child["safe"] for child in view["children"])


@pytest.mark.parametrize(("people", "is_a_vote"), [(1, False), (2, True)])
def test_br8_only_among_people_is_a_choice_a_vote(client, open_tables, people, is_a_vote):
    put(open_tables.store, match_where("barndomen", offers(0, "place", "abstain")), people)
    page = client.get("/tables/t").text
    assert ("do:abstain" in page, "Vote for this" in page, "Choose this" not in page) == (is_a_vote,) * 3


def test_the_review_explains_every_move_of_a_bot_and_none_of_a_person(client, open_tables):
    put(open_tables.store, match := finished("barndomen"))
    for number, step in enumerate(Timeline(match).steps[:20]):
        board = client.get(f"/reviews/t/steps/{number}").json()["html"]
        said = html.unescape(re.search(r'data-bot-says="(.*?)"', board)[1])
        assert said.partition(": ")[0] == {1: "Owl", 2: "Hedgehog"}.get(step.seat, "")


def test_b7_a_running_table_has_no_word_of_a_bots_reasons(client, open_tables):
    put(
        open_tables.store,
        match_where("barndomen", lambda match: match.state.turn == 3 and offers(0, "open")(match)),
    )
    assert "(Line " not in client.get("/tables/t").text
