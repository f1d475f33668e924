"""Pictures of one's own."""

import io
import random
import struct
import zlib
from pathlib import Path

import openpyxl
import pytest
from openpyxl.drawing.image import Image as LaidImage
from PIL import Image

from ludoteca import BadCards
from ludoteca.card_sets.check import check_file
from ludoteca.card_sets.export import export, one_file_of, workbook_of
from ludoteca.sheets.archives import packed
from ludoteca.sheets.limits import MAX_PICTURE_BYTES
from ludoteca.sheets.own_pictures import kept_picture
from ludoteca.sheets.workbooks.writer import DRAWING
from tests.sheets.saving import as_csv, as_xlsx, edited, exported, parts_of, picture, workbook

LINES = exported("barndomen")
WITH_PHOTO = edited(LINES, amina={"picture": "Amina på besök.JPG"})
RED, BLUE = (255, 0, 0), (0, 0, 255)
ORIENTATION, DESCRIPTION = 0x0112, 0x010E


def zipped_as_finder_does(name, content):
    """In UTF-8, without the flag that says so."""
    stand_in = "x" * len(name.encode())
    return packed({stand_in: content}).replace(stand_in.encode(), name.encode())


def photo(seed, form="JPEG", size=(744, 558)):
    raw = io.BytesIO()
    Image.frombytes("RGB", (60, 45), random.Random(seed).randbytes(60 * 45 * 3)).resize(size).save(raw, form)
    return raw.getvalue()


def png_of_16_bit_colour(colour):
    def chunk(kind, content):
        return (
            struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        )

    header, row = struct.pack(">IIBBBBB", 1, 1, 16, 2, 0, 0, 0), b"\0" + struct.pack(">3H", *colour)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(b"IDAT", zlib.compress(row))
        + chunk(b"IEND", b"")
    )


def colours(checked):
    """Of the first three cards' own pictures."""
    files = (checked.pictures.get(row.text("picture")) for row in checked.sheet.rows[:3])
    return [file and Image.open(io.BytesIO(file)).getpixel((0, 0)) for file in files]


def aminas(checked):
    assert checked.problems == []
    return Image.open(io.BytesIO(checked.pictures[checked.sheet.rows[0].text("picture")]))


@pytest.mark.parametrize(
    "files",
    [
        {"amina på besök.jpg": picture()},
        {"bilder/Amina pa\u030a beso\u0308k.jpg": picture(), "other.png": picture("blue")},
        {"bilder.zip": packed({"a/Amina på besök.JPG": picture(), "__MACOSX/._Amina på besök.JPG": b"x"})},
        {"finder.zip": zipped_as_finder_does("bilder/Amina pa\u030a beso\u0308k.jpg", picture())},
    ],
    ids=["beside", "in a folder", "zipped", "zipped on a Mac"],
)
def test_a_picture_is_found_by_its_file_name(check, files):
    assert aminas(check("barndomen", WITH_PHOTO, files)).getpixel((0, 0)) == (255, 0, 0)


def test_a_picture_that_lies_on_a_row_of_a_workbook_is_that_cards(check):
    book = workbook(Kort=[["Logo above"], *LINES])
    book.active.add_image(LaidImage(io.BytesIO(picture("blue"))), "A1")
    book.active.add_image(LaidImage(io.BytesIO(picture())), "C3")
    assert aminas(check("barndomen", as_xlsx(book))).getpixel((0, 0)) == (255, 0, 0)


@pytest.mark.parametrize("size", [(3000, 2000), (60, 40)])
def test_a_photo_is_made_upright_and_small_and_loses_what_the_camera_noted(check, size):
    exif = Image.Exif()
    exif[ORIENTATION], exif[DESCRIPTION] = 6, "Storgatan 1"
    taken = picture(size=size, form="JPEG", exif=exif, comment="Storgatan 1")
    checked = check("barndomen", WITH_PHOTO, {"Amina på besök.jpg": taken})
    assert aminas(checked).size == ((496, 744) if size[0] > 744 else (40, 60))
    assert b"Storgatan" not in b"".join(checked.pictures.values())


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (dict, "is missing. Put it beside the sheet"),
        (lambda: {"Amina på besok2.jpg": picture()}, 'Did you mean "Amina på besok2.jpg"?'),
        (lambda: {f"{at}/Amina på besök.jpg": picture() for at in "ab"}, "Several files have that name"),
        (lambda: {"Amina på besök.jpg": b"<svg onload='x'/>"}, "not a whole PNG, JPEG, WebP, GIF"),
        (lambda: {"Amina på besök.jpg": picture(size=(99, 99), form="JPEG")[:-99]}, "not a whole PNG"),
        (lambda: {"Amina på besök.jpg": bytes(MAX_PICTURE_BYTES + 1)}, "The limit is 30,000,000 bytes"),
        (lambda: {"Amina på besök.jpg": picture(0, (7300, 7300), mode="1")}, "The limit is 52 million"),
    ],
)
def test_a_bad_picture_is_a_problem_of_its_row(check, files, cause):
    problem = str(*check("barndomen", WITH_PHOTO, files()).problems)
    assert problem.startswith("cards.csv, row 2, picture: ")
    assert cause in problem


def test_an_emoji_that_excel_lost_is_noted_and_does_not_stop_the_set(check):
    checked = check("barndomen", edited(LINES, torka={"picture": "??"}))
    assert checked.problems == []
    assert "row 5, picture: An emoji was lost" in str(*checked.notes)


def test_a_sheet_reaches_no_picture_outside_its_folder(tmp_path):
    (tmp_path / "set").mkdir()
    (tmp_path / "private.png").write_bytes(picture())
    lines = edited(LINES, amina={"picture": "../private.png"}, mateo={"picture": tmp_path / "private.png"})
    (tmp_path / "set" / "cards.csv").write_bytes(as_csv(lines))
    checked = check_file("barndomen", tmp_path / "set" / "cards.csv")
    assert (len(checked.problems), checked.pictures) == (2, {})


@pytest.mark.parametrize("name", ["again.csv", "again.xlsx"])
def test_pictures_come_back_unchanged_from_an_export(check, tmp_path, name):
    lines = edited(WITH_PHOTO, mateo={"picture": "m.png"})
    files = {
        "Amina på besök.jpg": picture(size=(900, 900), form="JPEG"),
        "m.png": picture("#f008", mode="RGBA"),
    }
    checked = check("barndomen", lines, files)
    export(checked, tmp_path / name)
    again = check_file("barndomen", tmp_path / name)
    assert len(again.pictures) == 2
    assert (again.pictures, again.sheet.to_dict()["rows"]) == (
        checked.pictures,
        checked.sheet.to_dict()["rows"],
    )


def test_two_sheets_in_one_upload_are_refused(check):
    with pytest.raises(BadCards, match=r"several sheets: cards.csv, b.xlsx"):
        check("barndomen", LINES, {"b.xlsx": b"x"})


GREY, CLEAR = (128, 128, 128, 255), 0


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        (lambda: picture(0x8080, mode="I;16"), GREY),
        (lambda: picture(0x8080, (3000, 2000), mode="I;16"), GREY),
        (lambda: picture(0x8080, mode="I;16B", form="TIFF"), GREY),
        (lambda: picture(0x8080, mode="I", form="TIFF"), GREY),
        (lambda: picture(128 / 255, mode="F", form="TIFF"), GREY),
        (lambda: png_of_16_bit_colour([0x8080] * 3), GREY),
        (lambda: picture((0, 0, 0, 127), mode="CMYK", form="JPEG"), GREY),
        (lambda: picture(128, mode="L", form="BMP"), GREY),
        (lambda: picture((128, 64), mode="LA"), (128, 128, 128, 64)),
        (lambda: picture(0x8080, mode="I;16", transparency=0x8080), CLEAR),
        (lambda: picture(0, mode="P", transparency=0), CLEAR),
        (lambda: picture(0, mode="P", form="GIF", transparency=0), CLEAR),
    ],
)
def test_a_picture_keeps_its_shade_in_every_mode(saved, shown):
    pixel = Image.open(io.BytesIO(kept_picture(saved(), "a")[1])).convert("RGBA").getpixel((0, 0))
    assert (pixel[3] if shown == CLEAR else pixel) == shown


def test_a_phones_50_megapixel_photo_is_read():
    kept = kept_picture(picture(99, (8160, 6144), "JPEG", "L"), "a")[1]
    assert Image.open(io.BytesIO(kept)).size == (744, 560)


def test_too_many_pixels_in_all_are_refused_before_any_is_decoded(check, monkeypatch):
    monkeypatch.delattr("ludoteca.sheets.own_pictures._redrawn")
    large, ids = picture(0, (7000, 7000), mode="1"), [row[0].replace("-", "_") for row in LINES[1:14]]
    files = {f"{card}.png": large + card.encode() for card in ids}
    with pytest.raises(BadCards, match="637 million pixels in all"):
        check("barndomen", edited(LINES, **{card: {"picture": f"{card}.png"} for card in ids}), files)


def test_a_picture_placed_in_a_cell_is_that_cards(check):
    checked = check("barndomen", (Path(__file__).parents[1] / "sheets/data/cards.xlsx").read_bytes())
    assert colours(checked) == [RED, BLUE, RED]


def test_a_picture_that_no_card_gets_is_noted(check):
    book = workbook(Kort=LINES)
    book.active.add_image(LaidImage(io.BytesIO(picture())), "C90")
    assert "row 90: A picture begins in this row" in str(*check("barndomen", as_xlsx(book)).notes)
    old = check("barndomen", (Path(__file__).parents[1] / "sheets/data/cards.xls").read_bytes())
    assert "no card gets it" in str(old.notes[-1])


@pytest.fixture
def export_with_photos(check):
    """Opened to edit, with its picture cells. The first card is red and the second blue."""
    lines = edited(LINES, amina={"picture": "a.png"}, mateo={"picture": "m.png"})
    saved = workbook_of(check("barndomen", lines, {"a.png": picture(), "m.png": picture("blue")}))

    def reread(cells, more=None, keeps_names=True):
        """Excel keeps the pictures' names, and openpyxl does not."""
        book, parts = openpyxl.load_workbook(io.BytesIO(saved)), parts_of(saved)
        column = LINES[0].index("picture") + 1
        names = {name: book.active.cell(row, column).value for name, row in (("red", 2), ("blue", 3))}
        for row, cell in cells.items():
            book.active.cell(row, column).value = names.get(cell, cell)
        changed = parts_of(as_xlsx(book))
        if keeps_names:
            changed[DRAWING] = parts[DRAWING]
        return check("barndomen", packed(changed), more)

    return reread


@pytest.mark.parametrize(
    ("cells", "shown"),
    [
        ({}, [RED, BLUE, None]),
        ({2: "emoji cat"}, [None, BLUE, None]),
        ({2: None}, [None, BLUE, None]),
        ({2: "green.png"}, [(0, 128, 0), BLUE, None]),
        ({2: "blue", 3: None, 4: "red"}, [BLUE, None, RED]),
    ],
    ids=["unchanged", "an emoji", "emptied", "another file", "sorted"],
)
def test_in_an_export_the_picture_cell_decides(export_with_photos, cells, shown):
    checked = export_with_photos(cells, {"green.png": picture("green")})
    assert (checked.problems, colours(checked), bool(checked.notes)) == ([], shown, bool(cells))


def test_sorted_rows_keep_their_photos_where_the_pictures_have_lost_their_names(export_with_photos):
    assert colours(export_with_photos({2: "blue", 3: "red"}, keeps_names=False)) == [BLUE, RED, None]


def test_a_picture_that_is_put_over_an_emoji_is_used_and_the_check_says_so(check):
    book = workbook(Kort=LINES)
    book.active.add_image(LaidImage(io.BytesIO(picture())), "C5")
    assert 'lies on this row, and not "emoji desert"' in str(*check("barndomen", as_xlsx(book)).notes)


def test_a_photo_is_kept_as_jpeg_whatever_it_came_as_and_is_exported_once_for_all_its_cards(check):
    everywhere = [LINES[0], *([*row[:-2], "a.webp", ""] for row in LINES[1:])]
    checked = check("barndomen", everywhere, {"a.webp": photo(1, "WEBP")})
    ((name, kept),) = checked.pictures.items()
    assert name.endswith(".jpg")
    assert len(workbook_of(checked)) < 2 * len(kept)
    assert check("barndomen", workbook_of(checked)).sheet.to_dict() == checked.sheet.to_dict()


def test_a_stored_set_that_is_too_large_to_upload_is_exported_smaller(check, monkeypatch):
    stored = photo(1, "PNG")
    monkeypatch.setattr("ludoteca.card_sets.export.MAX_SET_BYTES", len(stored))
    checked = check("barndomen", WITH_PHOTO, {"Amina på besök.jpg": picture()})
    (name,) = checked.pictures
    saved, _suffix = one_file_of("barndomen", checked.sheet, {name: stored}, "a.xlsx", ",")
    assert len(saved) < len(stored) / 2
    assert aminas(check("barndomen", saved)).size == (744, 558)
