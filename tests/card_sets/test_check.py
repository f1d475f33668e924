"""What the check says of a sheet."""

import pytest

from ludoteca import BadCards
from ludoteca.games.barndomen.game import Barndomen
from ludoteca.locale import translator
from tests.sheets.saving import as_xlsx, edited, exported, workbook

ORATORIO, BARNDOMEN = exported("oratorio"), exported("barndomen")


def said(problems):
    return [str(problem) for problem in problems]


def without(lines, unwanted):
    return [lines[0], *(row for row in lines[1:] if not unwanted(dict(zip(lines[0], row, strict=True))))]


def by_id(checked, language="en"):
    return {card["id"]: card for card in checked.printed(translator(language))}


def test_every_problem_is_listed_with_its_sheet_row_column_cause_and_suggestion(check):
    header, *rows = edited(
        ORATORIO,
        giorgio={"ruolo": "Merende", "bs": "trenta"},
        sara={"effect": "on entry: drow 1", "picture": "ball"},
        matteo={"kind": "animatoer"},
    )
    lines = [["Carte"], [title.capitalize() for title in header], *rows]
    checked = check("oratorio", as_xlsx(workbook(Mie=lines)), name="carte.xlsx")
    assert [line.removeprefix('carte.xlsx, sheet "Mie", ') for line in said(checked.problems)] == [
        'row 3, Ruolo: "Merende" is not a Ruolo. Did you mean "Merenda"?',
        'row 3, Bs: "trenta" is not a whole number. Write a whole number from 1 to 990.',
        'row 4, Picture: "ball" is not a picture. Write one emoji, "emoji" and its name, "portrait" and its '
        "features, or a file name.",
        'row 4, Effect: "drow" is not understood after "on entry :". Did you mean "draw"?',
        'row 5, Kind: "animatoer" is not a kind of card. Did you mean "Animatore"?',
    ]
    assert len(by_id(checked)) == len(rows) - 3


def test_a_problem_is_told_in_the_readers_language(check):
    (problem,) = check("oratorio", edited(ORATORIO, giorgio={"ruolo": "Merende"})).problems
    assert (
        translator("it").say(problem.text())
        == "cards.csv, riga 2, ruolo: «Merende» non è un Ruolo. Intendevi «Merenda»?"
    )


@pytest.mark.parametrize(
    ("title", "problem"), [("Notes", 'No column is named "ruolo"'), ("ruollo", 'Did you mean "ruolo"')]
)
def test_a_missing_column_is_one_problem_and_not_one_for_each_row(check, title, problem):
    lines = [[title if column == "ruolo" else column for column in ORATORIO[0]], *ORATORIO[1:]]
    (found,) = said(check("oratorio", lines).problems)
    assert found.startswith("cards.csv, row 1: ")
    assert problem in found


def test_a_value_in_a_column_that_its_card_does_not_use_is_noted(check):
    checked = check("oratorio", edited(ORATORIO, quizzone={"damage": 30}))
    assert checked.problems == []
    assert 'damage: This kind of card has no use for "30" here.' in str(*checked.notes)


def test_too_few_threats_of_a_needed_type_are_found_beside_a_bad_cell(check):
    lines = without(edited(BARNDOMEN, tval={"value": 7}), lambda row: row["type"] == "konflikt")
    bad_cell, too_few = said(check("barndomen", lines).problems)
    assert "value: 7 is out of range" in bad_cell
    assert "can need 5 threats of the type konflikt, but the set has 0" in too_few


def test_a_cell_that_cannot_be_read_raises_no_false_alarm_about_the_whole_set(check):
    lines = [
        [cell.replace("konflikt", "konflkt") if row[1] == "threat" else cell for cell in row]
        for row in BARNDOMEN
    ]
    assert {problem.column for problem in check("barndomen", lines).problems} == {"type"}


@pytest.mark.parametrize(("asked", "found"), [(19, 0), (20, 1)])
def test_a_threat_beyond_all_resources_and_bonuses_is_found(check, asked, found):
    """The resources hold 18 Hälsa, and Amina's bonus is one more."""
    checked = check("barndomen", edited(BARNDOMEN, torka={"halsa": asked}))
    cause = "row 5, halsa: Drought asks for 20, but all resources and bonuses together give at most 19."
    assert [cause in problem for problem in said(checked.problems)] == [True] * found
    assert len(Barndomen(checked.sheet).cards.threat_deck) == 21


def test_the_last_childs_bonus_cannot_help_against_a_threat(check):
    bonus = {"bonus_category": "halsa"}
    lines = edited(BARNDOMEN, mateo=bonus, daria=bonus, torka={"halsa": 21})
    assert "give at most 20" in str(*check("barndomen", lines).problems)


def test_a_set_with_no_animatore_allows_no_deck(check):
    (problem,) = said(check("oratorio", without(ORATORIO, lambda row: row["bs"])).problems)
    assert "No legal deck can be made from this set. It has no Animatore" in problem


@pytest.mark.parametrize(("helpers", "problems"), [(14, []), (13, ["at most 47 of a deck's 50 places"])])
def test_with_no_materiali_the_other_cards_must_fill_a_deck_within_the_rank_limits(check, helpers, problems):
    ranked = without(ORATORIO, lambda row: row["carica"] not in ("Responsabile", "Boss"))
    checked = check("oratorio", [*ranked, *ORATORIO[1 : 1 + helpers]])
    assert len(checked.problems) == len(problems)
    assert all(cause in str(*checked.problems) for cause in problems)
    assert "cost: The set has no Materiale to pay for Sportivo" in str(checked.notes[0])


@pytest.mark.parametrize("language", ["it", "en", "sv"])
def test_a_name_in_one_language_is_enough_and_an_id_is_not_needed(check, language):
    lines = [[f"name_{language}", "kind", "type"], ["Pallone d'Oro", "materiale", "sportivo"]]
    (card,) = check("oratorio", lines).printed(translator("sv"))
    assert (card["id"], card["name"]) == ("pallone-d-oro", "Pallone d'Oro")


@pytest.mark.parametrize(
    ("game", "lines", "card"), [("oratorio", ORATORIO, "quizzone"), ("barndomen", BARNDOMEN, "tval")]
)
def test_a_card_with_free_text_has_a_face_but_is_said_not_to_play_on_screen(check, game, lines, card):
    cells = {"free_text_it": "Cantate tutti una canzone.", "effect": ""}
    checked = check(game, edited(lines, **{card: cells}))
    assert checked.problems == []
    assert (
        "free_text_it: This card has free text, so it can be printed but cannot be played on screen"
        in str(*checked.notes)
    )
    assert by_id(checked)[card]["free_text"] == "Cantate tutti una canzone."
    assert card not in (checked.cards.by_id if game == "oratorio" else Barndomen(checked.sheet).card_list())


def test_prose_in_the_effect_column_is_pointed_to_free_text(check):
    (problem,) = check("oratorio", edited(ORATORIO, quizzone={"effect": "Cantate una canzone"})).problems
    assert "use a free_text column" in str(problem)


def replaced(lines, old, new):
    return [
        [cell.replace(old, new).replace(old.lower(), new.lower().replace(" ", "-")) for cell in row]
        for row in lines
    ]


@pytest.mark.parametrize(
    "lines",
    [
        replaced(ORATORIO, "Creativo", "Colla a caldo"),
        edited(ORATORIO, creativo={"name_it": "Colla a caldo"}),
        edited(ORATORIO, creativo={"name_it": "Colla a caldo"}, elena={"cost": "1 colla a caldo"}),
    ],
    ids=["everywhere", "on its card", "on its card and in a cost"],
)
def test_a_materiale_can_be_renamed(check, lines):
    checked = check("oratorio", lines)
    assert checked.problems == checked.notes == []
    cards = by_id(checked, "it")
    assert cards["elena"]["attack"]["cost"] == {"creativo": 1}
    assert cards["elena"]["tokens"]["creativo"]["name"] == "Colla a caldo"
    assert "Colla a caldo o Musicale" in cards["teatro"]["rules_text"]


def test_all_four_materiali_can_be_renamed_even_to_the_name_of_a_ruolo(check):
    lines = ORATORIO
    for old, new in {
        "Sportivo": "Palloni",
        "Ristoro": "Merenda",
        "Creativo": "Colla",
        "Musicale": "Note",
    }.items():
        lines = replaced(lines, old, new)
    checked = check("oratorio", lines)
    assert checked.problems == []
    chiara = by_id(checked, "it")["chiara"]
    assert (chiara["ruolo"], chiara["tokens"]["ristoro"]["name"]) == ("merenda", "Merenda")
    assert "Merenda nel tuo Magazzino" in by_id(checked, "it")["cuoco-beppe"]["rules_text"]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"type": "Creatvo"}, '"Creatvo" is not a type of Materiale. Did you mean "Creativo"? To rename'),
        ({"name_it": "Ristoro"}, '"Ristoro" also means Ristoro, so a cost would be ambiguous.'),
    ],
)
def test_a_slip_is_not_taken_for_a_new_name(check, change, problem):
    assert problem in str(*check("oratorio", edited(ORATORIO, creativo=change)).problems)


def test_the_other_games_sheet_is_one_problem(check):
    with pytest.raises(BadCards, match="holds cards for Oratorio, not for Barndomen"):
        check("barndomen", ORATORIO)


def test_a_misspelt_emoji_gets_a_suggestion(check):
    lines = edited(ORATORIO, sportivo={"picture": "emoji socer ball"})
    assert 'Did you mean "emoji soccer ball"?' in str(*check("oratorio", lines).problems)
