"""A set carries its own ready decks as columns of counts."""

import re

import pytest

import ludoteca
from ludoteca.card_sets.check import check_bundle
from ludoteca.card_sets.export import workbook_of
from ludoteca.core.errors import BadDeck
from ludoteca.games.oratorio.card_sheet import built_in_set
from ludoteca.games.oratorio.decks.sources import ready_decks, usual_rivals
from ludoteca.games.oratorio.spec import SPEC
from ludoteca.sheets.bundles import bundle_of
from ludoteca.sheets.deck_columns import DeckColumn
from tests.sheets.saving import as_csv, edited, exported

LINES = exported("oratorio")
PIRATES = {"sara": 3, "sportivo": 47}


def with_decks(decks, lines=LINES):
    header, *rows = lines
    return as_csv(
        [[*header, *decks], *([*row, *(deck.get(row[0], "") for deck in decks.values())] for row in rows)]
    )


def checked(raw, name="a.csv"):
    return check_bundle("oratorio", bundle_of({name: raw}))


@pytest.mark.parametrize(
    "header",
    [
        "Mazzo: Pirati - Presto, e forte.",
        "DECK : Pirati — Presto, e forte.",
        "kortlek:Pirati –\nPresto, e forte.",
    ],
)
def test_a_header_gives_the_name_and_the_plan_and_an_export_keeps_both(header):
    before = checked(with_decks({header: PIRATES | {"giorgio": "-", "luca": "0", "sara": "3,0"}}))
    after = checked(workbook_of(before, "it"), "a.xlsx")
    assert (before.problems, before.notes, after.problems) == ([], [], [])
    assert after.sheet.decks == [DeckColumn("Pirati", "Presto, e forte.")]
    assert ready_decks(after.cards)["pirati"] == PIRATES


@pytest.mark.parametrize(
    ("names", "offered"),
    [
        (["Pirati"], "pirati tornei merenda laboratori"),
        (["Tornei", "Surprise"], "deck-surprise tornei merenda laboratori"),
        (["E", "D", "C", "B", "🏴"], "b c d e 🏴"),
    ],
)
def test_ours_stand_in_until_there_are_four(names, offered):
    rivals = usual_rivals(checked(with_decks({f"Deck: {name}": PIRATES for name in names})).cards)
    assert list(rivals) == offered.split()
    assert [*rivals.values()].count(PIRATES) == len(names)


def test_a_game_takes_one_by_its_name_or_by_default_and_ours_are_still_there(tmp_path):
    (file := tmp_path / "a.csv").write_bytes(with_decks({"Mazzo: Più Pirati": PIRATES}))
    assert ludoteca.load("oratorio", cards=file).decks[0] == PIRATES
    game = ludoteca.load("oratorio", cards=file, decks=["più pirati", "musica"])
    assert game.decks == [PIRATES, ready_decks(built_in_set())["musica"]]
    with pytest.raises(BadDeck, match='Did you mean "piu-pirati"'):
        ludoteca.load("oratorio", cards=file, decks=["piu-pirat", "musica"])


@pytest.mark.parametrize(
    ("decks", "problem"),
    [
        ({"Mazzo: A": {"sara": 3, "sportivo": 46}}, "row 1, Mazzo: A: The deck has 49 cards"),
        ({"Mazzo: A": {"sara": "x", "sportivo": 47}}, 'row 3, Mazzo: A: "x" is not a whole number'),
        ({"Mazzo: A": {"sara": 3, "sportivo": 99, "ristoro": 99}}, "Not even a draft"),
        ({"Mazzo: A": PIRATES, "Deck: a - Quick.": PIRATES}, "Another ready deck has this name"),
        ({f"Mazzo: {'A' * 61}": PIRATES}, "The limit is 60"),
        ({f"Mazzo: {n}": PIRATES for n in range(10)}, "Mazzo: 8: A set can have 8 ready decks"),
    ],
)
def test_a_bad_one_is_a_problem_that_stops_no_game(tmp_path, decks, problem):
    (file := tmp_path / "a.csv").write_bytes(with_decks(decks))
    (found,) = checked(file.read_bytes()).problems
    assert re.search(problem, str(found))
    assert ludoteca.load("oratorio", cards=file).new(1).legal_moves()


def test_one_with_a_paper_card_is_printed_but_not_offered():
    lines = edited(LINES, staffetta={"free_text_it": "Correte!"})
    source = checked(with_decks({"Mazzo: Pirati": PIRATES | {"sara": 2, "staffetta": 1}}, lines))
    assert source.problems == []
    assert "can be printed but not played" in str(source.notes[0])
    assert "pirati" not in usual_rivals(source.cards)
    assert (
        SPEC.print_layout.whole_set(source, "play")[1][0]
        == SPEC.print_layout.checked_deck(source, SPEC.print_layout.deck_from(source, "Pirati"))[0]
    )
