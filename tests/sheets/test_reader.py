import pytest

from ludoteca import BadCards
from ludoteca.sheets.reader import MAX_BYTES, MAX_ROWS, read_sheet

CLEAN = 'id,kind,name_sv\nnut,resource,"Nötkräm, söt"\n'


@pytest.fixture
def read(tmp_path):
    def write_and_read(content):
        (tmp_path / "cards.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_sheet(tmp_path / "cards.csv")

    return write_and_read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\nid;kind;name_sv\nnut;resource;Nötkräm, söt\n".encode("cp1252"),
        "id\tkind\tname_sv\nnut\tresource\tNötkräm, söt",
        'My cards,,\n\n Name SV ,KIND,Id,\n,,\n"No\u0308tkra\u0308m,\u00a0 söt ", resource,nut,\n\n',
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, saved):
    assert [row.cells for row in read(saved).rows] == [
        {"id": "nut", "kind": "resource", "name_sv": "Nötkräm, söt"}
    ]


def test_a_complaint_names_the_row_as_a_spreadsheet_numbers_it(read):
    (row,) = read('Title\nid,kind,value,text_en\n\nnut,resource,2.5,"two\nlines"\n').rows
    with pytest.raises(BadCards, match=r'cards.csv, row 4, value: "2.5" is not a whole number from 1 to 3'):
        row.whole_number("value", 1, 3)


@pytest.mark.parametrize("cell", ["2", "2.0", '"2,0"', "02", "2.00E+00"])
def test_a_whole_number_may_be_written_as_a_spreadsheet_formats_it(read, cell):
    assert read(f"id,kind,value\na,b,{cell}").rows[0].whole_number("value", 1, 3) == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", 'no row names the columns "id" and "kind"'),
        ("id,kind,id\n", 'two columns are named "id"'),
        ("id,kind\na,b,c\n", "row 2: more cells than columns"),
        (b"PK\x03\x04\0\0", "not a text file"),
        ("id,kind\n" + "a,b\n" * (MAX_ROWS + 1), "The limit is 1,000"),
        ("x" * (MAX_BYTES + 1), "too large"),
        ('id,kind\n"' + "x" * 200_000, "unclosed quote"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(BadCards, match=cause):
        read(content)
