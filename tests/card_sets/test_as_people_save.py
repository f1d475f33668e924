"""A whole set, saved in each of the ways that people do, reads like the clean file."""

import re
import unicodedata

import pytest

from ludoteca.card_sets.check import check_file
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import LANGUAGES
from ludoteca.games.barndomen.text import card_text
from ludoteca.games.oratorio.text import names
from ludoteca.locale import translator
from tests.sheets.saving import as_csv, as_xlsx, exported, workbook

ON_SCREEN = {
    "barndomen": card_text.CATEGORY_NAMES | card_text.TYPE_NAMES,
    "oratorio": names.CARICA_NAMES | names.RUOLO_NAMES | names.MATERIALE_NAMES | names.PLACE_NAMES,
}
HEADERS = {
    "barndomen sv": "Id;Korttyp;Antal;Kategori;Värde;Typ;Hälsa;Trygghet;Kunskap;Klimat;Katastrof;Konflikt;"
    "Bonuskategori;Bonusvärde;Namn (engelska);Namn;Namn (italienska);Text EN;Text SV;Text IT;;;;Bild;Låst",
    "barndomen it": "Codice;Genere;Copie;Categoria;Valore;Tipo;Salute;Sicurezza;Conoscenza;Clima;Catastrofe;"
    "Conflitto;Categoria bonus;Valore bonus;Nome inglese;Nome svedese;Nome;Testo en;Testo sv;Testo;;;;"
    "Figura;Bloccata",
    "oratorio sv": "Kod;Sort;Namn IT;Namn EN;Namn;Typ;Rang;Roll;BS;Kostnad;Skada;Attackeffekt;Effekt;"
    "Attack IT;Attack EN;Attacknamn;Text IT;Text EN;Beskrivning;;;Fritext;Bild;Låst",
    "oratorio it": "Id;Tipo di carta;Nome;Nome EN;Nome SV;Tipo;Carica;Ruolo;Benessere;Costo;Danno;"
    "Effetto dell’attacco;Effetto;Attacco;Attacco EN;Attacco SV;Testo;Testo EN;Testo SV;;;;Immagine;Bloccata",
}
KINDS = {
    "sv": {"child": "Barn", "threat": "Hot", "resource": "Resurs", "animatore": "Ledare", "gioco": "Lek"}
}


def each_cell(change, lines):
    return [[change(cell) for cell in line] for line in lines]


def values(change, lines):
    """Changes every cell but the names and sentences."""
    is_prose = [re.search("_(en|sv|it)$", column) for column in lines[0]]
    changed = (
        [cell if prose else change(cell) for cell, prose in zip(row, is_prose, strict=True)]
        for row in lines[1:]
    )
    return [lines[0], *changed]


def with_decimals(point):
    return lambda lines: as_csv(
        each_cell(lambda cell: f"{cell}{point}0" if cell.isdigit() else cell, lines), ";"
    )


WAYS = {
    "swedish excel": lambda lines: as_csv(lines, ";", "cp1252", "\r\n"),
    "excel for mac": lambda lines: as_csv(lines, ";", "mac-roman", "\r\n"),
    "sep line": lambda lines: b"sep=;\r\n" + as_csv(lines, ";", "cp1252", "\r\n"),
    "bom": lambda lines: as_csv(lines, encoding="utf-8-sig"),
    "unicode text": lambda lines: as_csv(lines, "\t", "utf-16", "\r\n"),
    "title rows": lambda lines: as_csv(
        [["Our cards, version 2"], [], ["Kind: draft", "", "2026"], *lines], ";"
    ),
    "empty rows": lambda lines: as_csv([each for line in lines for each in (line, [], [""] * 30)]),
    "totals": lambda lines: as_csv([*lines, ["Total", *[""] * 7, "2750"]]),
    "reordered": lambda lines: as_csv([line[::-1] for line in lines]),
    "added columns": lambda lines: as_csv(
        [["", "Notes", *lines[0]], *(["7", "ok", *row] for row in lines[1:])]
    ),
    "upper case": lambda lines: as_csv(values(str.upper, lines)),
    "upper-case headers": lambda lines: as_csv([[title.upper() for title in lines[0]], *lines[1:]]),
    "2.0": with_decimals("."),
    "2,0": with_decimals(","),
    "spaces": lambda lines: as_csv(each_cell(lambda cell: f" {cell}\u00a0".replace(" ", "\u00a0 "), lines)),
    "curly apostrophes": lambda lines: as_csv(
        each_cell(lambda cell: cell.replace("'", "’"), lines), ";", "cp1252"
    ),
    "decomposed": lambda lines: as_csv(each_cell(lambda cell: unicodedata.normalize("NFD", cell), lines)),
    "dashes for nothing": lambda lines: as_csv(values(lambda cell: cell or "-", lines)),
    "xlsx numbers": lambda lines: as_xlsx(
        workbook(Kort=each_cell(lambda c: float(c) if c.isdigit() else c, lines))
    ),
}


def as_read(checked):
    assert checked.problems == []
    return [checked.printed(translator(language)) for language in LANGUAGES]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.slow
def test_it_reads_like_the_clean_file(check, game, way):
    assert as_read(check(game, WAYS[way](exported(game)))) == as_read(check_file(game, "standard"))


@pytest.mark.parametrize(("game", "language"), [each.split() for each in HEADERS])
def test_headers_and_values_may_be_in_any_of_the_languages(check, game, language):
    words = {term: translator(language).say(name) for term, name in ON_SCREEN[game].items()} | KINDS.get(
        language, {}
    )
    header, *rows = exported(game)
    translated = values(
        lambda cell: re.sub(r"\w+", lambda word: words.get(word[0].lower(), word[0]), cell), [header, *rows]
    )
    lines = [
        HEADERS[f"{game} {language}"].split(";"),
        *([old[0], *new[1:-2], *old[-2:]] for old, new in zip(rows, translated[1:], strict=True)),
    ]
    assert as_read(check(game, as_csv(lines, ";", "cp1252"))) == as_read(check_file(game, "standard"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_term_can_be_typed_as_the_screen_shows_it(game, language):
    for term, name in ON_SCREEN[game].items():
        assert (
            spec_of(game).card_sheet.VOCABULARY.term(translator(language).say(name), list(ON_SCREEN[game]))
            == term
        )
