import csv
import json
from pathlib import Path

import openpyxl
import pytest

from tests.sheets.saving import as_csv, edited, exported

ODD_NAMES = [
    '=HYPERLINK("x","y")',
    "+1",
    "-Meno",
    "@casa",
    "'=già",
    "'Ndrina",
    "007",
    "12",
    "<b>{n}</b>",
    "_x0041_ \x1b",
]


def report(ludoteca, arguments):
    outcome = ludoteca(f"cards check {arguments} --json")
    assert outcome.err == ""
    return outcome.code, json.loads(outcome.out)


@pytest.mark.parametrize("game", ["barndomen", "oratorio"])
@pytest.mark.parametrize("file", ["mine.csv", "mine.XLSX", "mine.csv --semicolons"])
@pytest.mark.slow
def test_an_exported_set_checks_clean_and_plays_the_same_games(ludoteca, game, file):
    assert ludoteca(f"cards export {game} -o {file}").code == 0
    file = file.split()[0]
    code, found = report(ludoteca, f"{game} {file}")
    assert (code, found["problems"], found["notes"]) == (0, [], [])
    assert found["cards"] == report(ludoteca, f"{game} standard")[1]["cards"] != []
    runs = [ludoteca(f"simulate {game} --games 3 --cards {cards} --json").out for cards in (file, "standard")]
    assert json.loads(runs[0])["decisions"] == json.loads(runs[1])["decisions"]


@pytest.mark.parametrize("file", ["out.csv", "out.xlsx"])
def test_a_name_is_no_formula_in_an_export_and_comes_back_unchanged(ludoteca, file):
    lines = exported("oratorio")
    typed = [f"'{name}" if name == "'=già" else name for name in ODD_NAMES]
    names = {row[0]: {"name_en": name} for row, name in zip(lines[1:], typed, strict=False)}
    Path("in.csv").write_bytes(as_csv(edited(lines, **names)))
    assert ludoteca(f"cards export oratorio --cards in.csv -o {file}").code == 0
    for read in ("in.csv", file):
        cards = report(ludoteca, f"oratorio {read}")[1]["cards"]
        assert [card["name"] for card in cards[: len(ODD_NAMES)]] == ODD_NAMES
    if file == "out.csv":
        cells = [cell for line in csv.reader(Path(file).read_text("utf-8-sig").splitlines()) for cell in line]
        assert [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))] == []
    else:
        assert {cell.data_type for row in openpyxl.load_workbook(file).active for cell in row} == {"s", "n"}


def test_a_column_of_ones_own_survives_an_export(ludoteca):
    header, *rows = exported("barndomen")
    Path("in.csv").write_bytes(as_csv([[*header, "Att göra"], *([*row, "rita om"] for row in rows)]))
    ludoteca("cards export barndomen --cards in.csv -o out.xlsx")
    assert [row[-1] for row in openpyxl.load_workbook("out.xlsx").active.values][:2] == [
        "Att göra",
        "rita om",
    ]


def test_a_check_with_problems_prints_them_all_and_exits_1(ludoteca):
    lines = edited(exported("oratorio"), giorgio={"ruolo": "Merende"}, sara={"bs": "x\x1b[2J"})
    Path("cards.csv").write_bytes(as_csv(lines))
    code, found = report(ludoteca, "oratorio cards.csv")
    assert (code, len(found["problems"]), len(found["cards"])) == (1, 2, len(lines) - 3)
    assert found["details"][0] == {
        "file": "cards.csv",
        "sheet": None,
        "row": 2,
        "column": "ruolo",
        "cause": '"Merende" is not a Ruolo.',
        "suggestion": 'Did you mean "Merenda"?',
    }
    told = ludoteca("cards check oratorio cards.csv")
    assert (told.code, "\x1b" in told.out) == (1, False)
    assert told.out.startswith(found["problems"][0])
    assert told.out.endswith("2 problems to mend.\n")
    refused = ludoteca("simulate oratorio --cards cards.csv")
    assert (refused.code, len(refused.err.splitlines())) == (1, 2)


@pytest.mark.parametrize(
    ("file", "cause"), [("none.csv", "neither a built-in card set nor a file"), (".", "cannot be read")]
)
def test_a_file_that_cannot_be_read_still_gives_its_json(ludoteca, file, cause):
    code, found = report(ludoteca, f"barndomen {file}")
    assert (code, found["cards"]) == (1, [])
    assert cause in found["problems"][0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("oratorio -o a.pdf", "End the name in .csv or .xlsx"),
        ("oratorio -o no/a.csv", "cannot be written"),
        ("orat -o a.csv", 'Did you mean "oratorio"'),
    ],
)
def test_an_export_that_cannot_be_made_says_why(ludoteca, arguments, cause):
    outcome = ludoteca(f"cards export {arguments}")
    assert outcome.code == 1
    assert cause in outcome.err


def test_an_export_never_costs_the_file_that_was_there(ludoteca):
    for work in ("Monday's work", "Tuesday's work"):
        Path("mine.csv").write_text(work)
        assert "is kept as mine.old-" in ludoteca("cards export oratorio -o mine.csv").out
    assert [Path(f"mine.old-{n}.csv").read_text() for n in (1, 2)] == ["Monday's work", "Tuesday's work"]


def test_the_other_games_sheet_is_refused_in_one_sentence(ludoteca):
    ludoteca("cards export barndomen -o mine.csv")
    outcome = ludoteca("simulate oratorio --cards mine.csv")
    assert (outcome.code, outcome.err) == (
        1,
        "Error: mine.csv holds cards for Barndomen, not for Oratorio.\n",
    )


def test_an_export_has_the_manuals_names_unless_a_language_is_asked_for(ludoteca):
    for flag, start in (("", "id,kind,copies,"), ("--lang it", "Codice,Tipo di carta,Copie,")):
        assert ludoteca(f"cards export barndomen -o mine.csv {flag}").code == 0
        assert Path("mine.csv").read_text("utf-8-sig").startswith(start)
