"""A large PDF as several small ones, since Typst takes 1 to 3 MB of memory for each different card."""

import io
import itertools
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from ludoteca.printing.print_data import PrintData, Printed, characters_on

CARDS_A_SHEET: Final = 9
# In plain cards. The built-in sets fit in one batch.
MOST_WEIGHT: Final = 200
WEIGHT_OF_A_PHOTO: Final = 2
WEIGHT_OF_A_COPY: Final = 0.1
CHARACTERS_A_WEIGHT: Final = 300


def batches(print_data: PrintData) -> list[PrintData]:
    """Their pages, one after the other, are the whole PDF's."""
    content, layout = print_data.content, print_data.content["layout"]
    cards = [card for card, count in content["counts"] for _ in range(count)]
    groups: list[list[str]] = [[]]
    for start in range(0, len(cards), CARDS_A_SHEET):
        sheet = cards[start : start + CARDS_A_SHEET]
        if groups[-1] and _weight(groups[-1] + sheet, print_data) > MOST_WEIGHT:
            groups.append([])
        groups[-1] += sheet
    if len(groups) == 1 or layout["parts"] == "extras":
        return [print_data]
    parts = [
        content
        | {
            "counts": [(card, len(list(copies))) for card, copies in itertools.groupby(group)],
            "layout": layout | {"parts": "cards"},
            "is_last": group is groups[-1] and layout["parts"] == "cards",
        }
        for group in groups
    ]
    if layout["parts"] == "all":
        parts.append(content | {"layout": layout | {"parts": "extras"}})
    return [replace(print_data, content=part) for part in parts]


def joined_pdf(printed: Sequence[Printed]) -> Printed:
    from pypdf import PdfWriter

    writer, whole = PdfWriter(clone_from=io.BytesIO(printed[0].pdf)), io.BytesIO()
    for part in printed[1:]:
        writer.append(io.BytesIO(part.pdf))
    writer.write(whole)
    return Printed(whole.getvalue(), printed[-1].notes)


def _weight(cards: list[str], print_data: PrintData) -> float:
    weight = 0.0
    for card, copies in Counter(cards).items():
        face = print_data.content["faces"][card]
        has_photo = face["picture"] in print_data.own_pictures
        weight += 1 + characters_on(face) / CHARACTERS_A_WEIGHT + has_photo * WEIGHT_OF_A_PHOTO
        weight += copies * WEIGHT_OF_A_COPY
    return weight
