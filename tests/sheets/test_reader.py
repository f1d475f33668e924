"""From a file's bytes to rows."""

import contextlib
import io
import random
import re
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ludoteca import BadCards
from ludoteca.games.barndomen.card_sheet import VOCABULARY
from ludoteca.sheets.archives import packed
from ludoteca.sheets.cells import as_number
from ludoteca.sheets.limits import MAX_CSV_BYTES, MAX_FILES, MAX_ROWS, MAX_UNPACKED_BYTES
from ludoteca.sheets.reader import parse_sheet
from tests.sheets.saving import as_csv, as_xlsx, parts_of, workbook

CLEAN = 'id,kind,name_sv\nnut,resource,"Nötkräm, söt"\n'
LINES = [["id", "kind", "name_sv"], ["nut", "resource", "Nötkräm, söt"]]


def read(content):
    return parse_sheet(content.encode() if isinstance(content, str) else content, "cards.csv", VOCABULARY)


def with_part(name, change, raw=None):
    parts = parts_of(raw or as_xlsx(workbook(Cards=LINES)))
    return packed(parts | {name: change(parts.get(name, b""))})


def with_cells(**cells):
    book = workbook(Cards=LINES)
    for address, value in cells.items():
        book.active[address] = value
    return as_xlsx(book)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\nid;kind;name_sv\nnut;resource;Nötkräm, söt\n".encode("cp1252"),
        "id\tkind\tname_sv\nnut\tresource\tNötkräm, söt",
        'My cards,,\n\n Name SV ,KIND,Id,\n,,\n"No\u0308tkra\u0308m,\u00a0 söt ", resource,nut,\n\n',
        "Kort; version 2\nKod;Korttyp;Namn\nnut;resource;Nötkräm, söt\nKod;Korttyp;Namn\n",
        CLEAN.replace("\n", "\r").encode("mac-roman"),
        'Codice,Tipo di carta,Nome (svedese)\nRisorse\nnut,resource,"Nötkräm,\nsöt"\nTotale: 1',
        as_xlsx(workbook(Cards=LINES)),
        as_xlsx(workbook(About=[["Read me"]], Cards=[["My cards"], [], *LINES])),
        with_part("xl/worksheets/sheet1.xml", lambda xml: xml.replace(b'ref="A1:C2"', b'ref="A1"')),
    ],
    ids=range(16),
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(saved):
    sheet = read(saved)
    assert [row.cells for row in sheet.rows] == [{"id": "nut", "kind": "resource", "name_sv": "Nötkräm, söt"}]
    assert sheet.findings.problems == []


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "mac-roman"])
def test_utf_8_is_judged_by_the_whole_file_and_the_other_encodings_by_their_letters(encoding):
    filler = "x" * 100_000 if encoding == "utf-8" else ""
    sheet = read(
        f"id,kind,own,name_sv\n{f'a,b,{filler},c{chr(10)}' * 3}a,b,,Värmebölja på ön\n".encode(encoding)
    )
    assert sheet.rows[-1].text("name_sv") == "Värmebölja på ön"


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_one_accent_is_read_rightly_from_windows_and_from_a_mac(encoding):
    names = ["CAFFÈ DOPPIO", "SICCITÀ", "Siccità", "L’ACQUA È VITA", "L’acqua", "Perché", "Zoë", "VÄRMEBÖLJA"]
    for name in [*names, "Tränare", *(["María Muñoz", "Straße", "…E poi è"] if encoding == "cp1252" else [])]:
        sheet = read(f"KIND;NAME_IT\r\nTHREAT;{name}".encode(encoding))
        assert sheet.rows[0].text("name_it") == name.replace("’", "'")


def test_a_file_that_fits_both_windows_and_a_mac_is_refused_with_both_readings():
    with pytest.raises(BadCards, match=r'may say "Regiss(ör" or "Regissšr|šr" or "Regissör)". Save it as'):
        read("kind;name_sv\r\nthreat;Regissör".encode("mac-roman"))


def test_a_line_break_stays_in_a_sentence_but_not_in_a_name():
    lines = [["kind", "name_en", "text_en"], ["child", "Two\r\nwords", " One. \r\n\r\nTwo.\n"]]
    for saved in (as_csv(lines), as_xlsx(workbook(Cards=lines))):
        assert read(saved).rows[0].cells == {"kind": "child", "name_en": "Two words", "text_en": "One.\nTwo."}


def test_a_row_is_numbered_as_a_spreadsheet_numbers_it():
    first, second = read('Title\nid,kind,text_en\n\nnut,resource,"two\nlines"\nsoap,resource\n').rows
    assert (first.place.row, second.place.row) == (4, 5)


def test_the_cards_may_be_spread_over_tabs_but_a_hidden_tab_is_left_out():
    book = workbook(One=LINES, Two=[["kind", "id"], ["child", "bo"]], Old=LINES)
    book["Old"].sheet_state = "hidden"
    rows = read(as_xlsx(book)).rows
    assert [(row.place.sheet, row.text("id")) for row in rows] == [("One", "nut"), ("Two", "bo")]


@pytest.mark.parametrize(
    ("kind", "result", "reads"),
    [
        ("n", 3, "3"),
        ("n", "2.9999999999999996", "3"),
        ("str", "", ""),
        ("e", "#N/A", "#N/A"),
        ("n", "", "=1+2"),
        ("e", "#NAME?", "=1+2"),
    ],
)
def test_a_formula_reads_as_its_result_or_else_as_it_was_typed(kind, result, reads):
    def calculated(xml):
        return re.sub(
            b'<c r="C2".*?</c>', f'<c r="C2" t="{kind}"><f>1+2</f><v>{result}</v></c>'.encode(), xml
        )

    raw = with_part("xl/worksheets/sheet1.xml", calculated, with_cells(C2="=1+2"))
    assert read(raw).rows[0].text("name_sv") == reads


@pytest.mark.parametrize("cell", ["2", "2.0", "2,0", "02", "2.00E+00", "+2"])
def test_a_whole_number_may_be_written_as_a_spreadsheet_formats_it(cell):
    assert as_number(cell) == 2


@pytest.mark.parametrize("cell", ["2,000", "2.5", "2 000", "two", "٢", "2026-02-01"])
def test_a_number_that_is_ambiguous_or_not_whole_is_not_guessed(cell):
    assert as_number(cell) is None


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("id,kind,ID\n", 'row 1, ID: This column and "id" mean the same.'),
        ("id,Sort,Korttyp\n", 'row 1, Korttyp: This column and "Sort" mean the same.'),
        ("id,kind\na,b,c\n", "row 2: The row has more cells than there are columns."),
        ("id,kind,copis\na,b,2\n", 'row 1: "copis" is not a known column. Did you mean "copies"?'),
        ("id,kind,nmae_en\n", 'Did you mean "name_en"?'),
    ],
)
def test_a_header_that_could_be_misread_is_a_problem(content, problem):
    (found,) = read(content).findings.problems
    assert problem in str(found)


def test_a_column_of_ones_own_is_kept_and_noted():
    sheet = read("id,kind,name_en,Name,name_de,Kommentar\na,b,c,d,e,f\n")
    assert list(sheet.rows[0].cells) == ["id", "kind", "name_en", "Name", "name_de", "Kommentar"]
    assert sheet.findings.problems == []
    assert "Name, name_de, Kommentar" in str(sheet.findings.notes[0])


def bzipped():
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("[Content_Types].xml", "x")
    return raw.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "", "no row names the columns"),
        (lambda: b"\x89PNG\0\0\0\x01" * 9, "not a text file"),
        (lambda: b"PK\x03\x04\0\0", "damaged or locked"),
        (lambda: as_xlsx(workbook(Cards=LINES))[:-40], "damaged or locked"),
        (lambda: with_part("xl/workbook.xml", lambda xml: xml[:50]), "damaged or locked"),
        (bzipped, "damaged or locked"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "damaged or locked"),
        (lambda: packed({"mimetype": b"text"}), "is not a CSV, xlsx, xls or ods file"),
        (lambda: packed({"Index/Document.iwa": b""}), "Export it from Numbers as Excel"),
        (lambda: with_cells(Z1048576="x"), "row 1048576: This row is so far down"),
        (lambda: 'id,kind\na,b\nc,"d\ne,f\n', "row 3: A quotation mark opens here and never closes"),
        (lambda: 'id,kind\n"' + "x" * 200_000, "row 2: A quotation mark"),
        (lambda: "id,kind\n" + "a,b\n" * (MAX_ROWS + 1), "too many rows. The limit is 1,000"),
        (
            lambda: as_xlsx(workbook(A=LINES[:1] + LINES[1:] * 600, B=LINES[:1] + LINES[1:] * 600)),
            "too many rows",
        ),
        (lambda: "x" * (MAX_CSV_BYTES + 1), "too large. The limit is 8,000,000 bytes"),
        (lambda: "id,kind" + "," * 200 + "x", "row 1: It has more than 100 columns"),
        (lambda: with_cells(XFD1048576="x"), "row 1048576: It has more than 100 columns"),
        (lambda: with_part("xl/media/big.png", lambda _: bytes(MAX_UNPACKED_BYTES)), "limit is 60,000,000"),
        (lambda: with_part("xl/styles.xml", lambda xml: xml + b" " * 8_000_000), "limit is 8,000,000"),
        (lambda: packed({str(n): b"" for n in range(MAX_FILES + 1)}), "more than 1200 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadCards, match=cause):
        read(content())


def test_a_sheet_at_the_row_limit_is_read():
    assert len(read("Title\nid,kind\n" + "a,b\n,\n" * MAX_ROWS).rows) == MAX_ROWS


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(
    st.one_of(st.binary(max_size=60), st.text(',;"\n\r\t aä\0\uffff', max_size=30).map("id,kind\n".__add__))
)
def test_any_bytes_give_rows_or_an_error_that_names_the_file(content):
    try:
        assert all(row.cells for row in read(content).rows)
    except BadCards as error:
        assert str(error).startswith("cards.csv")


def test_a_workbook_damaged_in_any_part_gives_rows_or_is_refused():
    luck, whole, read_anyway = random.Random(1), as_xlsx(workbook(Cards=LINES)), 0
    for part in list(parts_of(whole)) * 6:
        cut = luck.random()
        raw = with_part(
            part, lambda xml, cut=cut: xml[: int(cut * len(xml))] + xml[int(cut * len(xml)) + 3 :]
        )
        with contextlib.suppress(BadCards):
            read_anyway += bool(read(raw).rows)
    assert read_anyway > 0
