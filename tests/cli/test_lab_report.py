import csv
import json
import re
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest

from ludoteca.lab.experiment_runner import ExperimentRunner
from tests.lab.report.sets import CLUB, DECK, JACKPOT, TEAM, threat, write_deck, write_set

ORATORIO = "lab report oratorio --cards club.csv --decks a.txt,b.txt --rule bambini=30 --games 10"
BARNDOMEN = "lab report barndomen --cards team.csv --quick --jobs 1"
MARKUP = "=1+<script>alert('x')</script> {{ 7 }} & \"å\""


@pytest.fixture(autouse=True)
def _sets(ludoteca):
    write_set(Path("club.csv"), CLUB | {"jackpot": JACKPOT | {"name_en": MARKUP}})
    odd = {
        "klimat0": threat("klimat", 40) | {"name_en": MARKUP},
        "klimat1": threat("klimat") | {"name_en": "Bell\x07"},
    }
    write_set(Path("team.csv"), TEAM | odd)
    write_deck(Path("a.txt"), DECK)
    write_deck(Path("b.txt"), DECK | {"sportivo": 17, "jackpot": 3})


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.addresses, self.text = [], [], ""
        self.feed(Path(path).read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.text += data


def rows_in(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.slow
def test_the_page_stands_alone_and_names_stay_text_everywhere(ludoteca):
    outcome = ludoteca(f"{BARNDOMEN} --games 150 --only threats -o out.html")
    finding = f"{MARKUP} is all but unwinnable."
    assert (outcome.code, outcome.err) == (0, "")
    assert finding in outcome.words
    page = Page("out.html")
    assert page.text.index("bots") < page.text.index(finding) < page.text.index("How games go")
    assert page.tags.count("svg") == 4
    assert "script" not in page.tags
    assert all(address.startswith(("#", "data:")) for address in page.addresses)
    assert not re.search(r"@import|url\((?!#)", Path("out.html").read_text("utf-8"))

    rows = rows_in("out.csv")
    assert f"'{MARKUP} beats the team" in [row["label"] for row in rows]
    assert all(float(row["low"]) <= float(row["value"]) <= float(row["high"]) for row in rows)
    assert all(int(row["games"]) > 0 for row in rows)
    assert any(row["low"].startswith("-") for row in rows)
    assert not list(Path().glob("*.unfinished"))


@pytest.mark.slow
def test_the_figures_are_the_same_for_any_number_of_workers_and_differ_by_seed(ludoteca):
    command = f"{ORATORIO} --only decks,cards --card jackpot --json"
    told = json.loads(ludoteca(f"{command} --jobs 1 -o one.html").out)
    ludoteca(f"{command} --jobs 2 -o two.html")
    ludoteca(f"{command} --jobs 1 --seed 1 -o other.html")
    assert Path("one.csv").read_bytes() == Path("two.csv").read_bytes() != Path("other.csv").read_bytes()
    assert (told["page"], told["csv"], list(told["verdicts"])) == ("one.html", "one.csv", ["jackpot"])
    assert [row["value"] for row in told["figures"]] == [float(row["value"]) for row in rows_in("one.csv")]
    assert "script" not in Page("one.html").tags


def test_a_comparison_opens_the_page_and_spares_the_sheet_beside_it(ludoteca):
    sheet = Path("team.csv").read_bytes()
    write_set(Path("old.csv"), TEAM)
    Path("team.figures.csv").write_text(
        "version,measure,subject,context,label,value,low,high,unit,games,verdict", "utf-8-sig"
    )
    outcome = ludoteca(f"{BARNDOMEN} --games 40 --only threats --against old.csv -o team.html")
    assert "halsa: 5 → 40" in outcome.words
    text = Page("team.html").text
    assert text.index("halsa: 5 → 40") < text.index("beats the team: up from") < text.index("Findings")
    assert Path("team.csv").read_bytes() == sheet
    assert Path("team.figures.old-1.csv").read_text("utf-8-sig").endswith("verdict")
    changed = [row for row in rows_in("team.figures.csv") if row["verdict"] == "changed"]
    assert ("change", "beats", "klimat0") in [
        (row["version"], row["measure"], row["subject"]) for row in changed
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("lab report chess -o out.html", '"chess" is not a game'),
        (f"{ORATORIO} -o club.csv", "must end in .html"),
        (f"{ORATORIO} -o nowhere/out.html", "no folder nowhere"),
        (f"{ORATORIO} -o taken.html", "would replace taken.csv"),
        (f"{ORATORIO} -o out.html --against missing.csv", "missing.csv"),
        (f"{ORATORIO} -o out.html --against-seed 3", "Name that set with --against"),
        (f"{ORATORIO} -o out.html --bot hard", "hard:100"),
        (f"{ORATORIO} -o out.html --bot norml", 'Did you mean "normal"?'),
        (f"{ORATORIO} -o out.html --only deks", 'Did you mean "decks"?'),
        (f"{ORATORIO} -o out.html --card Ledaer0", 'Did you mean "Leader0"?'),
        (f"{ORATORIO} -o out.html --card leader0 --only decks", "--card needs"),
        (f"{ORATORIO} -o out.html --decks a.txt,c.txt", "c.txt"),
        (f"{ORATORIO} -o out.html --rule stallo=0", "stallo"),
        (f"{ORATORIO} -o out.html --games 3", "--games"),
        (f"{BARNDOMEN} -o out.html --decks a.txt", "no decks"),
        (f"{BARNDOMEN} -o out.html --card soap", "No threat or child"),
        (f"{BARNDOMEN} -o out.html --card klimat1 --only sets", "--card needs"),
    ],
)
def test_bad_input_is_refused_before_any_game(ludoteca, monkeypatch, arguments, cause):
    monkeypatch.setattr(ExperimentRunner, "run", lambda *_: pytest.fail("A game was played."))
    for name in ("taken.csv", "taken.figures.csv"):
        Path(name).write_text("id,kind\n")
    outcome = ludoteca(arguments)
    assert outcome.code in (1, 2)
    assert cause in outcome.err
    assert (outcome.out, list(Path().glob("*.html*"))) == ("", [])


def test_without_the_extra_it_says_how_to_install_it(ludoteca, monkeypatch):
    monkeypatch.setitem(sys.modules, "vl_convert", None)
    outcome = ludoteca(f"{ORATORIO} -o out.html")
    assert outcome.code == 1
    assert "pip install '.[lab]'" in outcome.err
