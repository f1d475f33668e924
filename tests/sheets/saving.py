"""Sheets as lines of cells, and the files that people make of them."""

import csv
import functools
import io
import zipfile

import openpyxl
from PIL import Image

from ludoteca.card_sets.check import check_file
from ludoteca.card_sets.export import csv_files_of


@functools.cache
def _exported_text(game):
    return csv_files_of(check_file(game, "standard"), "cards.csv")["cards.csv"].decode("utf-8-sig")


def exported(game):
    """The built-in set: its header, and then its rows."""
    return list(csv.reader(io.StringIO(_exported_text(game))))


def edited(lines, **by_id):
    """With these cells changed. Underscores in an id stand for hyphens."""
    header, *rows = lines
    changed = [dict(zip(header, row, strict=True)) | by_id.get(row[0].replace("-", "_"), {}) for row in rows]
    return [header, *([str(row[column]) for column in header] for row in changed)]


def as_csv(lines, delimiter=",", encoding="utf-8", line_end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=line_end).writerows(lines)
    return text.getvalue().encode(encoding)


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in tabs.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append([cell or None for cell in line])
    return book


def as_xlsx(book):
    raw = io.BytesIO()
    book.save(raw)
    return raw.getvalue()


def picture(colour="red", size=(40, 30), form="PNG", mode="RGB", **options):
    raw = io.BytesIO()
    Image.new(mode, size, colour).save(raw, form, **options)
    return raw.getvalue()


def parts_of(saved):
    """A workbook's files."""
    with zipfile.ZipFile(io.BytesIO(saved)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}
