"""What is on a printed card."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

from ludoteca.core.registry import GAMES, spec_of
from ludoteca.locale import translator
from ludoteca.pages.assets import content
from ludoteca.printing.print_data import INKS
from ludoteca.printing.typefaces import fonts_for
from ludoteca.printing.typst_renderer import TEMPLATES
from ludoteca.sheets.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from tests.printing.pages import pages_of, printed, squashed
from tests.printing.sheets import ONE_OF_EACH_KIND, animatore, card, checked, child, resource, threat
from tests.sheets.saving import picture

# The face of a card on a page with bleed, inside its frame.
PANEL = (6, 6, 63, 88)


def fronts(source, **layout):
    pages = pages_of(printed(source, bleed=True, backs=False, parts="cards", **layout).pdf)
    return pages[: len(source.sheet.rows)]


@pytest.mark.parametrize("language", ["en", "sv", "it"])
def test_a_printed_card_has_the_words_that_the_screen_shows(language):
    source = checked("oratorio", *ONE_OF_EACH_KIND)
    for page, face in zip(
        fronts(source, language=language), source.printed(translator(language)), strict=True
    ):
        for words in (face["name"], face["rules_text"], str(face.get("bs", ""))):
            assert squashed(words) in page.text


def test_an_animatore_says_what_its_knock_out_costs():
    helper, boss, *_ = fronts(checked("oratorio", *ONE_OF_EACH_KIND))
    assert "K.O.−10" in helper.text and "K.O.−40" in boss.text


def filled(words, length):
    return (words * length)[: length - 1] + "Z"


@pytest.mark.parametrize("words", ["Räksmörgås åt Östen, perché è così. ", "W"])
@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
@pytest.mark.slow
def test_the_longest_names_and_texts_are_whole_inside_the_frame_and_no_line_lies_on_another(game, words):
    name, text = filled(words, MAX_NAME_LENGTH), filled(words, MAX_TEXT_LENGTH)
    wordy = {"id": "wordy", "text_en": text, "free_text_en": text}
    effect = "on entry: " + "; ".join(["damage all enemies 10"] * 12)
    row = {
        "barndomen": child(name, klimat=4, katastrof=3, konflikt=3, **wordy),
        "oratorio": animatore(name, attack_en=name, cost="4 Sportivo + 4 Qualsiasi", effect=effect, **wordy),
    }[game]
    (page,) = fronts(checked(game, row))
    shown, times = page.text_in(PANEL), 2 if game == "oratorio" else 1
    assert shown.count(squashed(text)) == 2
    assert shown.replace(squashed(text), "").count(squashed(name)) == times
    letters = page.drawn("char")
    assert all(
        left >= 6 and top >= 6 and right <= 63 and bottom <= 88 for left, top, right, bottom in letters
    )
    # The last line is the small print.
    lines = sorted({(bottom, top) for _left, top, _right, bottom in letters})
    assert lines[-2][0] <= lines[-1][1]


@pytest.mark.parametrize("markup", ['#read("main.typ") #panic()', "*b* _i_ $x$ @r <l> `c` \\ // ] = --- ~"])
def test_words_from_a_sheet_are_never_markup(markup):
    row = animatore(markup, id="odd", attack_en=markup, text_en=markup, free_text_en=markup)
    (page,) = fronts(checked("oratorio", row))
    assert page.text.count(squashed(markup)) == 4


def test_other_alphabets_print_and_signs_that_no_typeface_has_are_named():
    source = checked("barndomen", resource("Ελλάδα Привет", id="a", text_en="Łucja ⚽ \U00018b00"))
    result = printed(source, bleed=True, parts="cards")
    assert "ΕλλάδαПривет" in pages_of(result.pdf)[0].text
    assert result.notes[-1].endswith("is installed: \U00018b00 (U+18B00)")


@pytest.mark.parametrize(("file", "form"), [("mine.png", "PNG"), ("mine.jpg", "JPEG")])
def test_a_picture_of_ones_own_is_on_its_card(file, form):
    pictures = {file: picture((0, 0, 255), (60, 60), form)}
    own, other = fronts(checked("barndomen", threat("A", picture=file), threat("B"), pictures=pictures))
    assert own.picture().getpixel((69, 56)) == pytest.approx((0, 0, 255), abs=3)
    assert other.picture().getpixel((69, 56)) != pytest.approx((0, 0, 255), abs=50)


def test_the_same_cards_give_the_same_file():
    source = checked("oratorio", card("gioco", "Race", effect="draw 1"))
    assert printed(source, parts="cards").pdf == printed(source, parts="cards").pdf


def test_typst_gets_no_typeface_of_the_machines_and_no_package_to_fetch():
    packages = {Path(font.path).parents[1].name for font in fonts_for("")[0].fonts() if font.path}
    assert packages == {"fontpkg_fredoka", "openmoji"}
    imports = [
        line for path in TEMPLATES.glob("*.typ") for line in re.findall(r"import .*", path.read_text("utf-8"))
    ]
    assert imports and not any("@" in line for line in imports)


@pytest.mark.parametrize("game", GAMES)
def test_paper_and_screen_have_the_same_colours(game):
    layout = spec_of(game).print_layout
    cards, theme, base = (
        content(f"css/{name}.css").decode() for name in (f"{game}-cards", f"{game}-theme", "base")
    )
    for name, on_paper in (("hue", layout.hues), ("tint", layout.tints)):
        assert dict(re.findall(rf"\.(\w+) \{{[^}}]*--{name}: (#\w+)", cards)) == on_paper
    assert f".{game} {{ --accent: {layout.accent};" in theme
    assert INKS.items() <= set(re.findall(r"--([\w-]+): (#\w+);", base))


def test_an_upright_photo_is_whole_and_a_line_break_is_kept():
    upright, saved = Image.new("RGB", (300, 400), "blue"), io.BytesIO()
    upright.paste("red", (0, 0, 300, 30))
    upright.save(saved, "JPEG")
    row = child("Bo", picture="a.jpg", text_en="Qqq.\nZzz.")
    (front,) = fronts(checked("barndomen", row, pictures={"a.jpg": saved.getvalue()}))
    assert any(red > 240 and green + blue < 30 for _, (red, green, blue) in front.picture().getcolors(10**6))
    with front.opened() as page:
        assert "Qqq.\r\nZzz." in page.get_textpage().get_text_range()
