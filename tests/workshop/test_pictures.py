"""Pictures of one's own."""

import io

import pytest
from openpyxl.drawing.image import Image as LaidImage
from PIL import Image

from ludoteca import BadCards
from ludoteca.sheets.archives import packed
from ludoteca.sheets.limits import MAX_PICTURE_BYTES
from ludoteca.workshop.check import check_file
from ludoteca.workshop.export import export
from tests.sheets.saving import as_csv, as_xlsx, edited, exported, picture, workbook

LINES = exported("barndomen")
WITH_PHOTO = edited(LINES, amina={"picture": "Amina på besök.JPG"})
ORIENTATION, DESCRIPTION = 0x0112, 0x010E


def aminas(checked):
    assert checked.problems == []
    return Image.open(io.BytesIO(checked.pictures[checked.sheet.rows[0].text("picture")]))


@pytest.mark.parametrize(
    "files",
    [
        {"amina på besök.jpg": picture()},
        {"bilder/Amina pa\u030a beso\u0308k.jpg": picture(), "other.png": picture("blue")},
        {"bilder.zip": packed({"a/Amina på besök.JPG": picture(), "__MACOSX/._Amina på besök.JPG": b"x"})},
    ],
    ids=["beside", "in a folder", "zipped"],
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
    photo = picture(size=size, form="JPEG", exif=exif, comment="Storgatan 1")
    checked = check("barndomen", WITH_PHOTO, {"Amina på besök.jpg": photo})
    assert aminas(checked).size == ((496, 744) if size[0] > 744 else (40, 60))
    assert b"Storgatan" not in b"".join(checked.pictures.values())


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (dict, "is missing. Put it beside the sheet"),
        (lambda: {"Amina på besok2.jpg": picture()}, 'Did you mean "Amina på besok2.jpg"?'),
        (lambda: {f"{at}/Amina på besök.jpg": picture() for at in "ab"}, "Several files have that name"),
        (lambda: {"Amina på besök.jpg": b"<svg onload='x'/>"}, "not a whole PNG, JPEG, WebP or GIF"),
        (lambda: {"Amina på besök.jpg": picture(size=(99, 99), form="JPEG")[:-99]}, "not a whole PNG"),
        (lambda: {"Amina på besök.jpg": bytes(MAX_PICTURE_BYTES + 1)}, "The limit is 10,000,000 bytes"),
        (lambda: {"Amina på besök.jpg": picture(0, (7100, 7100), mode="1")}, "The limit is 50 million"),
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
