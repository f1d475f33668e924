"""Whatever is accepted exports to a file that is accepted, with the same cards."""

import csv
import io

import pytest

from ludoteca.card_sets.export import csv_files_of, workbook_of
from ludoteca.card_sets.sizes import text_bytes
from ludoteca.sheets.limits import MAX_COLUMNS
from tests.sheets.saving import as_xlsx, edited, exported, picture, workbook

LINES = exported("barndomen")


def with_own_columns(count, cell, lines=LINES):
    return [[*lines[0], *(f"own {n}" for n in range(count))], *([*row, *[cell] * count] for row in lines[1:])]


def without_empty_columns(lines):
    return list(zip(*(column for column in zip(*lines, strict=True) if any(column[1:])), strict=True))


FEWER = without_empty_columns(LINES)


@pytest.mark.parametrize(
    "lines",
    [
        with_own_columns(1, "å" * 30_000),
        with_own_columns(MAX_COLUMNS - len(FEWER[0]), "x", FEWER),
        edited(LINES, amina={"text_en": "One.\nTwo."}),
    ],
    ids=["2.5 MB of text", "all the columns allowed", "a line break"],
)
@pytest.mark.slow
def test_both_exports_read_as_the_set_did(check, lines):
    checked = check("barndomen", as_xlsx(workbook(Cards=lines)))
    for saved in (workbook_of(checked), csv_files_of(checked, "a.csv")["a.csv"]):
        again = check("barndomen", saved)
        assert (checked.problems, again.problems) == ([], [])
        assert again.sheet.to_dict() == checked.sheet.to_dict()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (with_own_columns(2, "&" * 20_000), "Its cells take 9 MB. The limit is 7 MB."),
        (with_own_columns(1, "x" * 40_000), "It is 40000 characters long. The limit is 32767."),
    ],
    ids=["in all", "in one cell"],
)
def test_text_that_no_workbook_could_hold_is_refused(check, lines, cause):
    assert cause in str(check("barndomen", lines).problems[-1])


def test_pictures_that_no_export_could_hold_are_refused(check, monkeypatch):
    lines, files = edited(LINES, amina={"picture": "a.jpg"}), {"a.jpg": picture(size=(744, 744), form="JPEG")}
    checked = check("barndomen", lines, files)
    monkeypatch.setattr("ludoteca.card_sets.sizes.MAX_SET_BYTES", text_bytes(checked.sheet) + 1000)
    assert "With its pictures shrunk" in str(*check("barndomen", lines, files).problems)


def test_an_export_fills_in_the_ids_that_were_made_from_names(check):
    checked = check("barndomen", [line[1:] for line in LINES])
    rows = csv.DictReader(io.StringIO(csv_files_of(checked, "a.csv")["a.csv"].decode("utf-8-sig")))
    assert [row["id"] for row in rows][2:4] == ["daria", "drought"]
