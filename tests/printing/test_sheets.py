"""The cards on their pages: sizes, marks, backs and ink."""

import functools
import itertools

import pytest
from PIL import ImageChops, ImageStat

from tests.printing.pages import MM, pages_of, printed, squashed
from tests.printing.sheets import ONE_OF_EACH_KIND, checked, child, resource, threat

PLACES = list(itertools.product(range(3), range(3)))
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


@functools.cache
def thirteen_cards(**layout):
    """The last four are a child, a threat and two resources."""
    children = [child(f"Kid{n:02}", ("halsa", "kunskap")[n % 2], amount=n + 1) for n in range(10)]
    source = checked("barndomen", resource("Soup", copies=2), *children, threat("Storm"))
    return pages_of(printed(source, "play", parts="cards", **layout).pdf)


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_cards_of_63_by_88_mm_lie_in_the_middle_of_the_paper(paper):
    pages = thirteen_cards(paper=paper)
    assert [page.size for page in pages] == [PAPERS[paper]] * 4
    drawn = pages[0].drawn("rect")
    for row, column in PLACES:
        assert pytest.approx(pages[0].place(row, column), abs=0.11) in drawn


@pytest.mark.parametrize("paper", PAPERS)
def test_every_cut_has_a_mark_at_both_ends_that_is_on_the_paper_and_off_the_cards(paper):
    page = thirteen_cards(paper=paper)[0]
    (left, top, _, _), (_, _, right, bottom) = page.place(0, 0), page.place(2, 2)
    lines = page.drawn("line")
    for cut in range(4):
        upright = [line for line in lines if line[0] == line[2] == pytest.approx(left + 63 * cut, abs=0.11)]
        level = [line for line in lines if line[1] == line[3] == pytest.approx(top + 88 * cut, abs=0.11)]
        (above, below), (before, after) = sorted(upright), sorted(level)
        assert 0 < above[1] < above[3] < top and bottom < below[1] < below[3] < page.size[1]
        assert 0 < before[0] < before[2] < left and right < after[0] < after[2] < page.size[0]


@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_own_front_also_on_a_last_page_of_several_kinds(paper):
    pages = thirteen_cards(paper=paper)
    expected = [(f"Kid{n:02}", f"Kid{n:02}+{n + 1}{('Health', 'Knowledge')[n % 2]}") for n in range(10)]
    expected += [("Storm", "Threat"), ("Soup", "Resource"), ("Soup", "Resource")]
    sides = [
        (front.text_in(front.place(*place)), back.text_in(back.behind(front.place(*place))))
        for front, back in (pages[:2], pages[2:])
        for place in PLACES
    ]
    for (front, back), (name, reverse) in zip(sides[:13], expected, strict=True):
        assert name in front and reverse in back
    assert sides[13:] == [("", "")] * 5


def is_same(one, other):
    return ImageChops.difference(one, other).getbbox() is None


@pytest.mark.parametrize("ink_saving", [False, True])
def test_oratorios_backs_are_all_alike(ink_saving):
    pages = pages_of(
        printed(checked("oratorio", *ONE_OF_EACH_KIND), bleed=True, ink_saving=ink_saving, parts="cards").pdf
    )
    fronts, backs = ([page.picture() for page in pages[side:16:2]] for side in (0, 1))
    assert all(is_same(back, backs[0]) for back in backs)
    assert not any(is_same(one, other) for one, other in itertools.combinations([*fronts, backs[0]], 2))


def test_a_resources_or_a_threats_back_tells_only_its_kind():
    cards = (
        resource("A"),
        resource("B", category="kunskap", value=3),
        threat("C"),
        threat("D", type="konflikt"),
    )
    pages = pages_of(printed(checked("barndomen", *cards), bleed=True, parts="cards").pdf)
    c, d, a, b = (page.picture() for page in pages[1:8:2])
    assert is_same(a, b) and is_same(c, d) and not is_same(a, c)


def test_for_a_print_service_each_side_is_a_page_with_3_mm_of_its_colour_beyond_the_cut():
    pages = thirteen_cards(bleed=True)
    assert {page.size for page in pages} == {(69, 94)}
    with pages[0].opened() as page:
        assert [side / MM for side in page.get_trimbox()] == pytest.approx([3, 3, 66, 91], abs=0.01)
    assert all(f"Kid{n:02}" in pages[2 * n].text and f"+{n + 1}" in pages[2 * n + 1].text for n in range(10))
    front = pages[0].picture()
    edge = {front.getpixel(point) for point in ((0, 0), (136, 0), (0, 186), (136, 186), (8, 94))}
    assert len(edge) == 1 and edge != {(255, 255, 255)}


def test_the_licences_are_on_every_front_and_in_full_on_a_card_for_the_print_service():
    page = thirteen_cards(paper="a4")[0]
    for licence in ("OpenMoji CC BY-SA 4.0", "Open Peeps CC0", "Fredoka OFL"):
        assert all(squashed(licence) in page.text_in(page.place(*place)) for place in PLACES)
    credits = thirteen_cards(bleed=True)[26].text
    for words in ("creativecommons.org/licenses/by-sa/4.0", "Pablo Stanley", "SIL Open Font License"):
        assert squashed(words) in credits


def test_saving_ink_takes_under_a_third_of_it_and_keeps_every_word():
    def ink(pages):
        return sum(255 - mean for page in pages for mean in ImageStat.Stat(page.picture()).mean)

    usual, saving = thirteen_cards(paper="a4"), thirteen_cards(ink_saving=True)
    assert ink(saving) < ink(usual) / 3
    assert [page.text for page in saving] == [page.text for page in usual]


def test_without_backs_there_are_only_the_fronts():
    assert [page.text for page in thirteen_cards(backs=False)] == [
        page.text for page in thirteen_cards(paper="a4")[::2]
    ]
