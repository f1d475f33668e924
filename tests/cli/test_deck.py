import csv
import json
from pathlib import Path

import pytest

from ludoteca.games.oratorio.decks import READY_DECKS
from ludoteca.games.oratorio.decks.auto import STYLES
from tests.games.oratorio.cards import BASIC, animatore, rows_of

COMMANDS = ["list", "show", "check", "auto", "code", "hand", "try", "improve"]


def report(ludoteca, arguments, code=0):
    outcome = ludoteca(f"deck {arguments} --json")
    assert (outcome.code, outcome.err) == (code, "")
    return json.loads(outcome.out)


@pytest.fixture
def own_set(ludoteca):
    fighter = animatore(bs=60, damage=60)
    cards = dict.fromkeys(("ada", "bea", "cia"), fighter) | {
        "loud": fighter | {"name_en": "Loud\x1b[2J"},
        "junk": fighter | {"effect": "on entry: lose 200 Bambini"},
        "ball": BASIC["sportivo"],
    }
    rows = rows_of(cards)
    with Path("mine.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, sorted({column for row in rows for column in row}))
        writer.writeheader()
        writer.writerows(rows)
    return "--cards mine.csv"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_command_takes_help(ludoteca, command):
    outcome = ludoteca(f"deck {command} --help")
    assert (outcome.code, "Usage" in outcome.out) == (0, True)


def test_the_help_names_every_style(ludoteca):
    assert [style for style in STYLES if style not in ludoteca("deck auto --help").out] == []


def test_the_list_names_the_decks_that_fit_the_set(ludoteca, own_set):
    assert ludoteca("deck list").out.split() == report(ludoteca, "list")["decks"] == list(READY_DECKS)
    for name in report(ludoteca, f"list {own_set}")["decks"]:
        assert report(ludoteca, f"check {name} {own_set}")["legal"]
    assert ludoteca(f"simulate oratorio --games 2 {own_set}").code == 0


@pytest.mark.parametrize("language", ["it", "sv"])
def test_what_show_prints_reads_back_and_is_what_check_counts(ludoteca, language):
    shown = ludoteca(f"deck show merenda --lang {language}").out
    Path("mine.txt").write_text(shown, "utf-8")
    checked = report(ludoteca, f"check mine.txt --lang {language}")
    assert (checked["legal"], checked["problems"], checked["size"]) == (True, [], 50)
    assert [f"{count} {name}" for name, count in checked["cards"].items()] == shown.splitlines()


def test_a_code_stands_for_its_deck_everywhere(ludoteca):
    code = ludoteca("deck code musica").out.strip()
    assert code == report(ludoteca, "code musica")["code"] == report(ludoteca, "show musica")["code"]
    assert ludoteca(f"deck show {code}").out == ludoteca("deck show musica").out
    assert ludoteca(f"simulate oratorio --games 1 --decks {code},tornei").code == 0


def test_check_lists_every_problem_and_still_prints_its_json(ludoteca):
    Path("bad.txt").write_text("4 Sara\n3 Giorgo\n3 Don Paolo")
    checked = report(ludoteca, "check bad.txt", code=1)
    assert (checked["legal"], checked["cards"]) == (False, {"Sara": 4, "Don Paolo": 3})
    for cause, problem in zip(["row 2", "7 cards", "4 copies", "3 Boss"], checked["problems"], strict=True):
        assert cause in problem
    assert "neither a ready deck" in report(ludoteca, "check nowhere.txt", code=1)["problems"][0]


def test_check_draws_its_charts_for_people(ludoteca):
    Path("half.txt").write_text("3 Sara\n1 Chiara\n6 Sportivo")
    outcome = ludoteca("deck check half.txt")
    assert outcome.code == 1
    for part in ("Cards 10/50", "Cost 1 4 ####", "Sportivo needed 3 ### Sportivo held 6", "0.48% (1/210)"):
        assert part in outcome.words
    assert "cannot pay for Chiara's attack" in outcome.out


def test_auto_follows_its_seed_and_wishes_and_keeps_a_half_made_deck(ludoteca):
    Path("half.txt").write_text("2 Giorgio\n1 Zanzare")
    assert ludoteca("deck show half.txt").out == "2 Giorgio\n1 Zanzare\n"
    wishes = "--from half.txt --materiali Ristoro,sportivo --ruolo MERENDA --style dice --favourite karaoke"
    assert ludoteca(f"deck auto --seed 3 {wishes} -o full.txt").out == ""
    checked = report(ludoteca, "check full.txt")
    assert checked["cards"] == report(ludoteca, f"auto --seed 3 {wishes}")["cards"]
    assert checked["cards"].keys() >= {"Giorgio", "Zanzare", "Karaoke", "Ristoro"}
    assert ludoteca("deck auto").out != ludoteca("deck auto").out


def test_a_hand_is_six_cards_of_the_deck(ludoteca):
    hand = report(ludoteca, "hand tornei --seed 2 --lang en")["hand"]
    assert (len(hand), hand) == (6, ludoteca("deck hand tornei --seed 2 --lang en").out.splitlines())
    assert set(hand) <= set(report(ludoteca, "show tornei --lang en")["cards"])


def test_try_reports_each_rival(ludoteca):
    tried = report(ludoteca, "try tornei --against musica,merenda --games 3 --jobs 1")
    assert (list(tried["by_rival"]), tried["overall"]["games"]) == (["musica", "merenda"], 6)
    assert "Against laboratori" in ludoteca("deck try tornei --games 1 --jobs 1").out


@pytest.mark.slow
def test_improve_names_its_swaps_or_says_that_it_found_none(ludoteca, own_set):
    Path("junk.txt").write_text("3 Ada\n3 Bea\n3 Junk\n41 Ball")
    Path("sound.txt").write_text("3 Ada\n3 Bea\n3 Cia\n41 Ball")
    Path("best.txt").write_text("3 Ada\n3 Bea\n3 Cia\n3 loud\n38 Ball")
    options = f"--against sound.txt --jobs 1 {own_set}"
    assert "Swap 3 Junk for 3" in ludoteca(f"deck improve junk.txt --games 400 {options} -o better.txt").out
    assert "Junk" not in report(ludoteca, f"check better.txt {own_set}")["cards"]
    assert "Found no swap" in ludoteca(f"deck improve best.txt --games 100 {options}").out
    advice = report(ludoteca, f"improve best.txt --games 100 {options}")
    assert (advice["swaps"], advice["together"], advice["cards"]["Ball"]) == ([], None, 38)


def test_a_cards_name_cannot_steer_the_terminal(ludoteca, own_set):
    Path("loud.txt").write_text("4 loud")
    for command in ("show", "check", "hand"):
        shown = ludoteca(f"deck {command} loud.txt {own_set}").out
        assert ("loud" in shown.lower(), "\x1b" in shown) == (True, False)


def test_ctrl_c_ends_a_run_quietly(ludoteca, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("ludoteca.games.oratorio.lab.deck_games.play_out", interrupt)
    outcome = ludoteca("deck improve tornei --jobs 1")
    assert (outcome.code, outcome.out, outcome.err) == (130, "", "")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("show torney", 'Did you mean "tornei"?'),
        ("show .", "cannot be read"),
        ("show OR1abcdefgh", "mistyped or cut short"),
        ("show tornei --lang fi", "Choose from"),
        ("show tornei -o nowhere/deck.txt", "cannot be written"),
        ("auto --style rsuh", 'Did you mean "rush"?'),
        ("auto --materiali sportivo,", "not a type of Materiale"),
        ("auto --favourite Giorgo", 'Did you mean "Giorgio"?'),
        ("try tornei --against musica,", "neither a ready deck"),
        ("try tornei --games 0", "--games"),
        ("improve tornei --games 5", "at least 100"),
    ],
)
def test_bad_input_exits_with_its_cause_and_prints_nothing_else(ludoteca, arguments, complaint):
    outcome = ludoteca(f"deck {arguments}")
    assert (outcome.code in (1, 2), outcome.out) == (True, "")
    assert complaint in outcome.err
