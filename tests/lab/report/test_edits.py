from dataclasses import replace

import pytest

import ludoteca
from ludoteca.lab.report.edits import edits_between, paper_only
from ludoteca.lab.tuning.numbers import free_numbers
from ludoteca.sheets.rows import Sheet


@pytest.mark.parametrize(("column", "cell", "edits"), [("pinned", "x", 0), ("value", "1", 1)])
def test_only_a_cell_that_the_rules_read_changes_a_card(column, cell, edits):
    before = ludoteca.load("barndomen").sheet
    *rest, last = before.rows
    after = replace(before, rows=(*rest, replace(last, cells={**last.cells, column: cell})))
    assert len(edits_between(before, after, "barndomen")) == edits


def test_an_animatore_with_free_text_is_played_and_a_name_holds_no_number_to_tune():
    rows = [
        {
            "kind": "animatore",
            "name_en": "Ada",
            "free_text_en": "Sings.",
            "effect": 'on entry: search 2 "card-7"',
        },
        {"kind": "gioco", "name_en": "Song", "free_text_en": "Sing.", "effect": "draw 3"},
    ]
    sheet = Sheet.from_dict({"name": "", "rows": rows})
    assert paper_only(sheet, "oratorio") == ["Song"]
    assert [number.value for number in free_numbers("oratorio", sheet, ())] == [2]
