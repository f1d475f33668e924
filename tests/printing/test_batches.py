"""A manuscript that is set in batches gives the same pages."""

import pytest

from ludoteca.card_sets.check import check_file
from ludoteca.printing.batches import batches, joined_pdf
from ludoteca.printing.layout import Layout
from ludoteca.printing.print_data import print_data
from ludoteca.printing.selection import whole_set
from ludoteca.printing.typst_renderer import make_pdf
from tests.printing.pages import pages_of
from tests.printing.sheets import checked, resource


@pytest.mark.parametrize("layout", [Layout(), Layout(bleed=True, backs=False, parts="cards")])
@pytest.mark.slow
def test_the_batches_pages_are_the_whole_manuscripts(layout, monkeypatch):
    monkeypatch.setattr("ludoteca.printing.batches.MOST_WEIGHT", 1)
    source = checked("barndomen", resource("Soap", copies=8), resource("Net", copies=3))
    whole = print_data(whole_set(source, "Mine", False), layout)
    parts = [make_pdf(batch) for batch in batches(whole)]
    assert len(parts) == (3 if layout.parts == "all" else 2)
    joined, at_once = joined_pdf(parts), make_pdf(whole)
    assert joined.notes == at_once.notes
    assert [page.text for page in pages_of(joined.pdf)] == [page.text for page in pages_of(at_once.pdf)]


def test_the_largest_built_in_order_is_one_batch():
    whole = print_data(whole_set(check_file("oratorio", "standard"), "Mine", True, "full"), Layout("sv"))
    assert batches(whole) == [whole]
