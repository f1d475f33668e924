"""Merged cells, and workbooks as other programs than Excel's default save them."""

from pathlib import Path

import pytest

from ludoteca import BadCards
from ludoteca.games.barndomen.card_sheet import VOCABULARY
from ludoteca.sheets.archives import packed
from ludoteca.sheets.reader import parse_sheet
from tests.sheets.saving import as_xlsx, parts_of, workbook

# XlsxWriter wrote the xlsx, and LibreOffice the others.
# `cards` has a merged title, `copies` merged over two rows, a picture over a cell of row 3,
# the error #N/A, a hidden tab, and in the xlsx two pictures placed in cells. `far` has only A1 and IV65536.
DATA = Path(__file__).parent / "data"
HEADER = ["kind", "name_en", "name_sv", "copies"]


def read(raw):
    return parse_sheet(raw, "cards.xlsx", VOCABULARY)


def cells_of(lines, *merged):
    book = workbook(Cards=lines)
    for cells in merged:
        book.active.merge_cells(cells)
    sheet = read(as_xlsx(book))
    assert sheet.findings.problems == []
    return [[row.text(column) for column in HEADER] for row in sheet.rows]


def test_a_merged_cell_counts_in_each_of_its_rows_and_columns():
    lines = [HEADER, ["resource", "Soap", "", "2"], ["", "Net", "Nät", ""], ["", "Pen", "", ""]]
    assert cells_of(lines, "A2:A4", "D2:D4", "B2:C2") == [
        ["resource", "Soap", "Soap", "2"],
        ["resource", "Net", "Nät", "2"],
        ["resource", "Pen", "", "2"],
    ]


def test_a_merged_title_heading_or_total_is_no_card_and_a_card_two_rows_high_is_one():
    lines = [["Kind"], [], HEADER, ["Resources"], [], ["resource", "Soap", "", "2"], [], ["Total"]]
    merged = ("A1:D2", "A4:D5", "A6:A7", "B6:B7", "D6:D7", "A8:C8")
    assert cells_of(lines, *merged) == [["resource", "Soap", "", "2"]]


@pytest.mark.parametrize(
    ("header", "merged"),
    [
        ([HEADER, []], ["A1:A2", "B1:B2", "C1:C2", "D1:D2"]),
        ([["kind", "Names", "", "copies"], ["", "name_en", "name_sv"]], ["A1:A2", "B1:C1", "D1:D2"]),
        ([["kind", "Name", "", "copies"], ["", "English", "Swedish"]], ["A1:A2", "B1:C1", "D1:D2"]),
    ],
)
def test_a_header_may_be_two_rows_high(header, merged):
    card = ["resource", "Soap", "Tvål", "2"]
    assert cells_of([*header, card], *merged) == [card]


@pytest.mark.parametrize(
    "changes",
    [
        {
            b"schemas.openxmlformats.org/spreadsheetml/2006/main": b"purl.oclc.org/ooxml/spreadsheetml/main",
            b"schemas.openxmlformats.org/officeDocument/2006/": b"purl.oclc.org/ooxml/officeDocument/",
        },
        {b'<fills count="2">': b"<fills><fill/>"},
    ],
    ids=["strict", "an empty fill"],
)
def test_a_workbook_with_unusual_markup_is_read(changes):
    usual = parts_of(as_xlsx(workbook(Cards=[HEADER, ["resource", "Soap"]])))
    parts = dict(usual)
    for old, new in changes.items():
        parts = {path: content.replace(old, new) for path, content in parts.items()}
    assert parts != usual
    assert read(packed(parts)).rows[0].cells == {"kind": "resource", "name_en": "Soap"}


@pytest.mark.parametrize(("form", "picture_rows"), [("xlsx", [3, 4, 5]), ("ods", [3]), ("xls", [0])])
def test_each_format_gives_merged_cells_errors_and_pictures_and_hides_a_tab(form, picture_rows):
    sheet = read((DATA / f"cards.{form}").read_bytes())
    assert [(row.text("id"), row.text("copies")) for row in sheet.rows] == [
        ("a", "2"),
        ("b", "2"),
        ("c", "#N/A"),
    ]
    assert sorted(image.place.row for image in sheet.images) == picture_rows
    assert (sheet.rows[0].text("picture"), sheet.findings.notes) == ("emoji cat", [])


@pytest.mark.parametrize("form", ["ods", "xls"])
def test_a_far_corner_is_refused_before_the_cells_are_loaded(form, monkeypatch):
    monkeypatch.delattr("ludoteca.sheets.workbooks.reader.CalamineWorkbook")
    with pytest.raises(BadCards, match="row 65536: It has more than 100 columns"):
        read((DATA / f"far.{form}").read_bytes())
