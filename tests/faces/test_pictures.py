from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pytest

import ludoteca
from ludoteca.card_sets.check import check_file
from ludoteca.faces import FALLBACK, pictures
from ludoteca.faces.pictures import SHAPES, allowed_values, check_picture, picture_svg
from ludoteca.games.barndomen.game import SETS
from ludoteca.locale import translator


def is_svg(text):
    return ElementTree.fromstring(text).tag == "{http://www.w3.org/2000/svg}svg"


def built_in_pictures():
    barndomen = [
        card for name in SETS for card in ludoteca.load("barndomen", cards=name).card_list().values()
    ]
    return {card["picture"] for card in barndomen} | {
        card.picture for card in ludoteca.load("oratorio").cards.cards
    }


def test_every_built_in_card_has_a_picture_that_can_be_drawn():
    assert [
        picture for picture in built_in_pictures() if not (picture and is_svg(picture_svg(picture)))
    ] == []


@pytest.mark.parametrize("feature", SHAPES)
def test_each_value_of_a_feature_gives_a_portrait_of_its_own(feature):
    values = allowed_values(feature)
    assert len({picture_svg(f"portrait {feature}={value}") for value in values}) == len(values) > 1


def test_a_portrait_has_the_colours_that_it_names():
    svg = picture_svg("portrait head=bangs skin=123456 clothes=#abcdef hair=fedcba")
    assert all(colour in svg for colour in ("#123456", "#abcdef", "#fedcba"))


def test_portraits_asked_for_at_once_load_their_style_once():
    pictures._style.cache_clear()
    picture_svg.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        drawn = pool.map(picture_svg, [f"portrait head={head}" for head in allowed_values("head")[:4]])
        assert all(map(is_svg, drawn))
    assert pictures._style.cache_info().misses == 1


def test_unnamed_features_are_fixed():
    assert picture_svg("portrait") == picture_svg("Portrait  expression=smile beard=none glasses=none")


@pytest.mark.parametrize("emoji", ["❤️", "🏳️‍🌈", "1️⃣"])
def test_an_emoji_is_found_with_or_without_its_variation_selector(emoji):
    assert picture_svg(emoji) == picture_svg(emoji.replace("\ufe0f", ""))


def test_a_card_without_a_picture_gets_the_neutral_one():
    assert picture_svg("") == picture_svg(" ") == picture_svg(FALLBACK)


@pytest.mark.parametrize(
    ("picture", "cause"),
    [
        ("ball", "one emoji"),
        ("⚽⚽", "one emoji"),
        ("⚽ big", "one emoji"),
        ("../../secret", "one emoji"),
        ("portrait hed=afro", 'Did you mean "head"'),
        ("portrait head=afroo", 'Did you mean "afro"'),
        ("portrait head", "Choose from: afro"),
        ('portrait skin="><script>', "not a colour"),
        ("⚽" * 201, "at most 200"),
    ],
)
def test_an_unknown_picture_is_refused_with_the_cause(picture, cause):
    with pytest.raises(ludoteca.BadCards, match=cause):
        picture_svg(picture)


@pytest.mark.parametrize(
    ("game", "name"), [("oratorio", "standard"), *(("barndomen", name) for name in SETS)]
)
def test_no_two_cards_of_a_set_share_a_picture_or_a_hairstyle(game, name):
    drawings = [check_picture(card["picture"]) for card in check_file(game, name).printed(translator("en"))]
    # Under a hijab, the skin has to tell two faces apart.
    looks = [
        each if isinstance(each, str) else (each["head"], each["head"] == "hijab" and each["skin"])
        for each in drawings
    ]
    assert [look for look in looks if looks.count(look) > 1] == []
