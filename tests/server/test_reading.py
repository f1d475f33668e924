"""The rules and the gallery."""

import re

import pytest

from ludoteca.card_sets.check import check_file
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.locale import translator
from tests.server.helpers import text_of


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", ["", "/text"])
def test_the_rules_tell_the_whole_rulebook_and_the_glossary_in_the_visitor_s_language(client, game, form):
    say, sections = translator("sv").say, spec_of(game).rulebook.sections
    text = text_of(client.get(f"/rules/{game}{form}", headers={"Accept-Language": "sv"}).text)
    wanted = [passage.text for section in sections for passage in section.passages]
    wanted += [term.meaning for term in spec_of(game).card_text.GLOSSARY.values()]
    assert [words for words in map(say, wanted) if words not in text] == []
    ours = translator("sv")("We decided this ourselves. It is not in the game’s rules.")
    assert text.count(ours) == sum(section.ours for section in sections) > 0


def test_the_fragment_of_the_rules_fits_into_another_page(client):
    fragment = client.get("/rules/oratorio/text").text
    assert "<h3>" in fragment
    assert re.findall(r"<h[12]|<html|<link|<script|\sid=", fragment) == []


@pytest.mark.parametrize("path", ["/rules/chess", "/rules/chess/text", "/gallery/chess"])
def test_an_unknown_game_has_no_page(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_of_set_in_the_gallery_shows_that_sets_cards_once(client, game):
    sets, page = spec_of(game).page.sets, client.get(f"/gallery/{game}").text
    tiles = re.findall(r'<li [^>]*data-set="([^"]*)".*?data-key="([^"]*)"', page, re.DOTALL)
    for name in sets:
        its_own = [card["id"] for card in check_file(game, name).printed(translator("en"))]
        assert sorted(card for shown_in, card in tiles if name in shown_in.split()) == sorted(its_own)
