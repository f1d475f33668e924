from dataclasses import replace

import pytest

import ludoteca
from ludoteca.games.barndomen.card_sheet import VOCABULARY
from ludoteca.lab.report.edits import edits_between


@pytest.mark.parametrize(("column", "cell", "edits"), [("pinned", "x", 0), ("value", "1", 1)])
def test_only_a_cell_that_the_rules_read_changes_a_card(column, cell, edits):
    before = ludoteca.load("barndomen").sheet
    *rest, last = before.rows
    after = replace(before, rows=(*rest, replace(last, cells={**last.cells, column: cell})))
    assert len(edits_between(before, after, VOCABULARY)) == edits
