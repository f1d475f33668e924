import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.printing.pages import pages_of
from tests.printing.sheets import animatore, resource, sheet_of
from tests.sheets.saving import picture


def pages(name="out.pdf"):
    return pages_of(Path(name).read_bytes())


@pytest.mark.slow
def test_barndomens_box_is_six_sheets_with_notkram_and_then_the_extras(ludoteca):
    outcome = ludoteca("print barndomen --lang sv --paper letter -o out.pdf")
    assert (outcome.code, outcome.out, outcome.err) == (0, "Wrote 54 cards and the extras to out.pdf.\n", "")
    made = pages()
    assert {page.size for page in made} == {(215.9, 279.4)}
    assert any("NötkrämHälsa2" in page.text for page in made[:12:2])
    assert sum(page.text.count("Resurs") for page in made[1:12:2]) == 30
    assert "Kortenärvåraegna" in made[14].text and "Frågortillklassrummet" in made[-1].text


@pytest.mark.slow
def test_a_ready_deck_is_fifty_cards_and_its_list(ludoteca):
    report = json.loads(ludoteca("print oratorio --deck tornei --lang it --json -o out.pdf").out)
    assert report == {
        "file": "out.pdf",
        "cards": 50,
        "bytes": Path("out.pdf").stat().st_size,
        "notes": [],
        "earlier": None,
    }
    assert sum(page.text.count("Oratorio") for page in pages()[1:12:2]) == 50
    assert any("ListedeimazziCalciod’Inizio" in page.text for page in pages())


def test_unfinished_decks_are_printed_one_after_the_other_with_a_note(ludoteca):
    Path("few.txt").write_text("2 Giorgio")
    code = ludoteca("deck code few.txt").out.strip()
    outcome = ludoteca(f"print oratorio --deck few.txt --deck {code} --bleed --parts cards -o out.pdf")
    assert outcome.code == 0
    assert "few is not legal" in outcome.err and "Shared deck is not legal" in outcome.err
    assert ["Giorgio" in page.text for page in pages()[::2]] == [True] * 4 + [False]


def test_a_sheet_of_ones_own_is_printed_with_the_picture_beside_it(ludoteca):
    Path("me.png").write_bytes(picture())
    Path("mine.csv").write_bytes(sheet_of(resource("Soup", picture="me.png", free_text_en="Share it.")))
    assert (
        ludoteca("print barndomen --cards mine.csv --no-backs --ink-saving --parts cards -o out.pdf").code
        == 0
    )
    (page,) = pages()
    assert "Shareit." in page.text and (255, 0, 0) in {
        colour for _, colour in page.picture().getcolors(10**6)
    }


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("oratoro", 'Did you mean "oratorio"?'),
        ("oratorio --paper a3", "--paper"),
        ("oratorio --lang fi", "Choose from: en, sv, it"),
        ("oratorio --deck torney", 'Did you mean "tornei"?'),
        ("oratorio --deck tornei --copies one", "Leave out --copies or --deck"),
        ("oratorio --deck empty.txt", "no cards"),
        ("oratorio --cards bad.csv", "bad.csv, row 2, bs"),
        ("oratorio --cards lost.csv", '"me.png" is missing'),
        ("barndomen --cards bad.csv", "cards for Oratorio"),
        ("barndomen --cards gentel", 'Did you mean "gentle"?'),
        ("barndomen --deck tornei", "has no decks"),
        ("barndomen --copies full", "has no"),
        ("barndomen -o bad.csv", "End it in .pdf"),
        ("oratorio --deck one.txt --parts cards -o nowhere/out.pdf", "cannot be written"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_the_earlier_file(ludoteca, arguments, complaint):
    Path("out.pdf").write_text("earlier")
    Path("empty.txt").write_text("0 Giorgio")
    Path("one.txt").write_text("1 Giorgio")
    Path("bad.csv").write_bytes(sheet_of(animatore("Bea", bs="lots")))
    Path("lost.csv").write_bytes(sheet_of(animatore("Bea", picture="me.png")))
    outcome = ludoteca(f"print -o out.pdf {arguments}")
    assert outcome.code in (1, 2) and complaint in outcome.err
    assert (outcome.out, Path("out.pdf").read_text()) == ("", "earlier")


@pytest.mark.slow
def test_without_typst_only_printing_is_refused(ludoteca):
    imports = "import ludoteca.server.app, ludoteca.cli.main as m"
    script = f"import sys; sys.modules['typst'] = None; {imports}; m.main()"
    command = [sys.executable, "-c", script, "print", "barndomen", "-o", "out.pdf"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "Printing needs the Python package typst" in done.stderr) == (1, True)
