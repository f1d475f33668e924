"""What calamine leaves out of an old Excel workbook."""

import io
from typing import Final

from ludoteca.sheets.problems import Place
from ludoteca.sheets.workbooks.tabs import Tab

PICTURE_SIGNATURES: Final = (b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"\xff\xd8\xff\xe1", b"\xff\xd8\xff\xdb")


def tabs(raw: bytes, file: str) -> dict[str, Tab]:
    """By name. Hidden ones too, since calamine loads them all."""
    import xlrd

    found = {}
    with xlrd.open_workbook(
        file_contents=raw, logfile=io.StringIO(), on_demand=True, ragged_rows=True
    ) as book:
        for name in book.sheet_names():
            sheet = book.sheet_by_name(name)
            tab = found[name] = Tab(Place(file, name), sheet.nrows, sheet.ncols)
            for row in range(sheet.nrows):
                for column, kind in enumerate(sheet.row_types(row)):
                    if kind == xlrd.XL_CELL_ERROR:
                        tab.texts[row, column] = xlrd.error_text_from_code[int(sheet.cell_value(row, column))]
            book.unload_sheet(name)
    # Neither library reads pictures. One without a row stands for them, so that the check tells of it.
    if found and any(signature in raw for signature in PICTURE_SIGNATURES):
        next(iter(found.values())).add_image(None, b"")
    return found
