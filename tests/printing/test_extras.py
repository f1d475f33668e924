"""The booklet, the reference cards and the other pieces."""

import functools
import itertools

import pytest

from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import LANGUAGES
from ludoteca.locale import translator
from tests.printing.pages import pages_of, printed, squashed
from tests.printing.sheets import ONE_OF_EACH_KIND, animatore, checked, child, resource, threat

CARDS = {"barndomen": (child("Kid"), threat("Storm"), resource("Soup")), "oratorio": ONE_OF_EACH_KIND}


@functools.cache
def extras(game, **layout):
    return pages_of(printed(checked(game, *CARDS[game]), parts="extras", **layout).pdf)


def told(sections, language):
    return [squashed(translator(language).say(one.text)) for section in sections for one in section.passages]


# Letter is the shorter paper, and A4 the narrower.
@pytest.mark.parametrize(("language", "paper"), [*itertools.product(LANGUAGES, ["letter"]), ("it", "a4")])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_the_booklet_has_every_rule_within_its_margins_and_says_what_is_ours(game, language, paper):
    pages, book, _ = (
        extras(game, language=language, paper=paper),
        spec_of(game).rulebook,
        translator(language),
    )
    width, height = pages[0].size
    booklet = "".join(page.text_in((14, 14, width - 14, height - 14)) for page in pages[2:])
    assert [rule for rule in told(book.sections, language) if rule not in booklet] == []
    ours = squashed(_("We decided this ourselves. It is not in the game’s rules."))
    for section in book.sections:
        assert (squashed(_.say(section.title)) + ours in booklet) == section.ours
    no_tie = _("Made with Ludoteca, which has no tie to the makers or publishers of {game}.", game=book.title)
    assert squashed(no_tie) in pages[2].text and "CCBY-SA4.0" in pages[2].text


@pytest.mark.parametrize("game", GAMES)
def test_each_player_gets_a_reference_card_with_two_sides(game):
    pages, book = extras(game, language="sv", paper="letter"), spec_of(game).rulebook
    for page, side in zip(pages, book.reference, strict=False):
        assert page.text.count(told([side], "sv")[0]) == book.players


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_classrooms_questions_have_a_sheet_of_their_own(language):
    pages = extras("barndomen", language=language, paper="letter")
    assert len(pages) % 2 == 1
    assert all(
        question in pages[-1].text for question in told(spec_of("barndomen").rulebook.questions, language)
    )


def test_oratorio_gets_counters_and_a_sheet_with_two_tracks():
    pages = extras("oratorio", language="en", paper="letter")
    assert [pages[0].text.count(f"−{points}BS") for points in (10, 20, 50, 1)] == [24, 18, 6, 0]
    assert len(pages) % 2 == 1
    assert pages[-1].text.count("".join(map(str, range(0, 500, 10)))) == 2


@pytest.mark.parametrize("odd", [{"bs": 35}, {"effect": "on entry: gain 5 Bambini"}])
def test_a_set_that_does_not_count_in_tens_gets_small_counters_and_a_row_of_ones(odd):
    pages = pages_of(
        printed(checked("oratorio", animatore("Bea", **odd)), parts="extras", paper="letter").pdf
    )
    assert "−1BS" in pages[0].text and "−5BS" in pages[0].text
    assert pages[-1].text.count("+0123456789") == 2


@pytest.mark.parametrize(("game", "language"), [("barndomen", "it"), ("oratorio", "sv")])
@pytest.mark.slow
def test_a_print_service_gets_the_extras_as_whole_cards(game, language, caplog):
    pages, book = extras(game, language=language, bleed=True), spec_of(game).rulebook
    assert {page.size for page in pages} == {(69, 94)} and len(pages) % 2 == 0
    text = "".join(page.text_in((6, 6, 63, 88)) for page in pages)
    everything = told([*book.sections, *book.reference, *book.questions], language)
    assert [rule for rule in everything if rule not in text] == []
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("game", "counts", "left_out"),
    [
        # Chat and the deck builder belong to the screen, and O24 is an example.
        ("barndomen", {"B": 16, "BR": 12}, {"BR12"}),
        ("oratorio", {"O": 24, "OR": 21}, {"O4", "O24"}),
    ],
)
def test_the_rulebook_tells_every_rule_and_keeps_our_rulings_apart(game, counts, left_out):
    for ours, (letters, count) in zip((False, True), counts.items(), strict=True):
        sections = [section for section in spec_of(game).rulebook.sections if section.ours == ours]
        ids = {rule for section in sections for one in section.passages for rule in one.tells.split()}
        assert ids == {f"{letters}{number}" for number in range(1, count + 1)} - left_out
