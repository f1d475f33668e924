"""An export speaks the designer's language and reads back as the same cards."""

import io
import tomllib

import openpyxl
import pytest

from ludoteca.card_sets.check import check_file, check_sheet
from ludoteca.card_sets.export import csv_files_of, workbook_of
from ludoteca.card_sets.help_tab import help_lines
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import LANGUAGES
from ludoteca.locale import translator
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.translation import spelt_as_before
from tests.sheets.saving import edited, exported

each_game = pytest.mark.parametrize("game", GAMES)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def tabs_of(raw):
    return openpyxl.load_workbook(io.BytesIO(raw)).worksheets


def said(problems, language):
    return [translator(language).say(problem.text()) for problem in problems]


@each_game
@each_language
def test_every_title_and_label_is_read_as_what_it_stands_for(game, language):
    vocabulary = spec_of(game).card_sheet.VOCABULARY
    assert [vocabulary.column(vocabulary.title(each).get(language)) for each in vocabulary.order] == [
        *vocabulary.order
    ]
    for terms in (*vocabulary.choices.values(), *vocabulary.mentions.values()):
        assert [vocabulary.term(vocabulary.label(term, language), terms) for term in terms] == terms


@each_game
@each_language
def test_a_round_trip_loses_nothing_and_reads_no_help(check, game, language):
    header, *rows = exported(game)
    # "Nome" is the designer's own, beside name_it.
    before = check(game, [[*header, "Nome", "notes"], *([*row, "x", "=1+1"] for row in rows)])
    vocabulary = spec_of(game).card_sheet.VOCABULARY
    files = {"a.xlsx": workbook_of(before, language), **csv_files_of(before, "a.csv", ";", language)}
    for name, raw in files.items():
        after = check(game, raw, name=name)
        assert (after.problems, len(after.notes)) == ([], len(before.notes))
        assert after.printed(translator(language)) == before.printed(translator(language))
        respelt = spelt_as_before(after.sheet, before.sheet, vocabulary)
        assert respelt.to_dict()["rows"] == before.sheet.to_dict()["rows"]


def test_a_swedish_workbook_has_swedish_headers_values_drop_downs_and_help():
    checked = check_file("oratorio", "standard")
    cards, help_tab = tabs_of(workbook_of(checked, "sv"))
    header, *rows = cards.values
    matteo = dict(zip(header, rows[2], strict=True))
    assert (cards.title, help_tab.title, matteo["Namn (italienska)"]) == ("Kort", "Hjälp", "Matteo")
    assert (matteo["Roll"], matteo["Kostnad"]) == ("Turneringar", "1 Sportsaker + 1 Valfri sort")
    assert any(str(row[header.index("Skada")]).startswith("tärning x") for row in rows)
    menus = {
        header[min(menu.sqref.ranges).min_col - 1]: menu.formula1
        for menu in cards.data_validations.dataValidation
    }
    assert menus.keys() == {"Korttyp", "Typ", "Rang", "Roll"}
    assert menus["Rang"] == '"Hjälpreda,Ansvarig,Boss"'
    helped = list(help_tab.values)
    assert set(header) <= {title for line in helped for title in str(line[0]).splitlines()}
    assert ("Animatore", matteo["Effekt"], checked.printed(translator("sv"))[2]["rules_text"]) in helped


def test_a_materiale_with_a_name_of_its_own_keeps_it_in_costs(check):
    names = dict.fromkeys(("name_it", "name_en", "name_sv"), "Ristoro 2")
    lines = edited(exported("oratorio"), ristoro=names, giorgio={"cost": "2x Ristoro 2 + Qualsiasi x1"})
    before = check("oratorio", lines)
    after = check("oratorio", csv_files_of(before, "a.csv", ",", "sv")["a.csv"])
    assert (after.problems, after.sheet.rows[0].text("cost")) == ([], "2x Ristoro 2 + Valfri sort x1")


def test_a_message_names_a_column_as_the_file_does_or_else_in_the_readers_language(check):
    lines = [["Namn", "Korttyp", "Kategori"], ["Tvål", "Resurs", "?"]]
    checked = check("barndomen", lines)
    assert said(checked.problems[:2], "it") == [
        "cards.csv, riga 1: Nessuna colonna si chiama «Värde». Aggiungila alla riga di intestazione.",
        "cards.csv, riga 2, Kategori: «?» non è una categoria. Scegli tra: Salute, Sicurezza, Conoscenza.",
    ]
    stored = check_sheet("barndomen", Sheet.from_dict(checked.sheet.to_dict()), {})
    assert [each.partition(":")[0] for each in said(stored.problems[:2], "it")] == [
        "Tvål, Categoria",
        "Tvål, Valore",
    ]


def test_every_example_that_is_listed_for_the_help_tab_makes_a_card():
    listed = tomllib.loads((spec_of("oratorio").card_sheet.DATA / "help.toml").read_text("utf-8"))["examples"]
    shown = {line[1] for line in help_lines("oratorio", "it") if line[2:] and line[2]}
    assert {each.get("effect") or each["attack_effect"] for each in listed} - shown == set()
