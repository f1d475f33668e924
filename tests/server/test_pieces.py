"""Markup that a page is sent once, and what its arrival may tell."""

import re

import pytest

import ludoteca
from ludoteca.core.clock import Clock
from ludoteca.core.constant_json import ConstantJson
from ludoteca.pages.parts import ChangedParts
from ludoteca.pages.pieces import remembered
from ludoteca.pages.table_renderer import TableRenderer
from ludoteca.play.seats import hashed
from ludoteca.play.store import Store
from ludoteca.play.table import Table
from ludoteca.play.table_config import TableConfig
from ludoteca.play.viewer import Viewer
from tests.play.helpers import TOKENS, people_and_bots, random_positions, small_game


def face_of(name):
    return f'<span class="card" data-key="{name}">{name}</span>'


def test_a_piece_is_sent_with_its_first_use_and_never_again():
    face = remembered(face_of)

    def row(*names):
        return "".join(map(face, names))

    page = ChangedParts()
    first = page.since_last({"hand": (row, "ball", "bun"), "turn": 1})
    assert {face_of("ball"), face_of("bun")} < set(first.values())
    assert page.since_last({"hand": (row, "bun", "ball"), "turn": 1}).keys() == {"hand"}
    assert page.since_last({"hand": (row, "bun", "ball"), "turn": 2}) == {"turn": "2"}


def test_a_marker_does_not_tell_what_was_drawn_for_others():
    busy, idle = remembered(face_of), remembered(face_of)
    rival = ChangedParts().since_last({"hand": (busy, "ambush")})
    mine = ChangedParts().since_last({"hand": (busy, "ball")})
    assert mine == ChangedParts().since_last({"hand": (idle, "ball")}) != rival


def test_a_part_is_drawn_again_for_another_card_and_not_for_the_same():
    def name_of(card):
        return card["name"]

    page, ball = ChangedParts(), ConstantJson({"name": "ball"})
    assert page.since_last({"top": (name_of, ball)}) == {"top": "ball"}
    assert page.since_last({"top": (name_of, ball)}) == {}
    del ball
    assert page.since_last({"top": (name_of, ConstantJson({"name": "bun"}))}) == {"top": "bun"}


def test_each_game_gets_its_own_menu():
    def menu(name):
        start = ludoteca.Match(small_game(name), 0)
        table = Table("t", start, TableConfig(people_and_bots(start, 1)), Store(), Clock())
        parts = TableRenderer(Viewer(table, hashed(TOKENS[0])), "en", None, in_parts=True)()["parts"]
        return "".join(parts.values())

    assert 'data-opens="box"' in menu("barndomen") and 'data-opens="box"' not in menu("oratorio")


def faces_sent(render):
    sent = "".join(render()["parts"].values())
    return re.findall(r'<span class="card (?:resource|threat) [^"]*" data-key="([^"]+)"', sent)


@pytest.mark.parametrize("seed", range(2))
def test_a_seat_gets_each_face_once_and_only_of_cards_that_it_sees(seed):
    game = small_game("barndomen")
    start = ludoteca.Match(game, seed)
    table = Table("t", start, TableConfig(people_and_bots(start, 3), "online"), Store(), Clock())
    render = TableRenderer(Viewer(table, hashed(TOKENS[0])), "en", None, in_parts=True)
    sent = []
    for table.match in random_positions(game, seed):
        fresh = faces_sent(render)
        known = f"{table.match.state.view(0).to_dict()} {table.match.events_seen_by(0)}"
        assert [card for card in fresh if f"'{card}'" not in known] == []
        sent += fresh
    assert len(sent) == len(set(sent)) > 10
