"""Making a PDF, and reading it as a printer and a pair of scissors would."""

import io
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

import pdfplumber
import pypdfium2

from ludoteca.printing.layout import Layout
from ludoteca.printing.print_data import print_data
from ludoteca.printing.selection import refuse_unreadable, whole_set
from ludoteca.printing.typst_renderer import make_pdf

MM = 72 / 25.4
CARD = (63, 88)


def printed(source, copies="one", **layout):
    refuse_unreadable(source)
    return make_pdf(print_data(whole_set(source, "Mine", False, copies), Layout(**layout)))


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [Page(pdf, number) for number in range(len(document))]


def squashed(text):
    """Without its spaces, so that a line may break anywhere."""
    return "".join(text.replace("\x02", "-").split())


@dataclass
class Page:
    pdf: bytes = field(repr=False)
    number: int

    @contextmanager
    def opened(self):
        with pypdfium2.PdfDocument(self.pdf) as document:
            yield document[self.number]

    @cached_property
    def size(self):
        """In millimetres, as are all places here."""
        with self.opened() as page:
            return tuple(round(side / MM, 1) for side in page.get_size())

    @cached_property
    def text(self):
        return self.text_in((0, 0, *self.size))

    def place(self, row, column):
        """Left, top, right and bottom of a card among nine in the middle of the page."""
        left = (self.size[0] - 3 * CARD[0]) / 2 + column * CARD[0]
        top = (self.size[1] - 3 * CARD[1]) / 2 + row * CARD[1]
        return left, top, left + CARD[0], top + CARD[1]

    def behind(self, place):
        """Where a place on the front is, once the sheet is turned on its long edge."""
        left, top, right, bottom = place
        return self.size[0] - right, top, self.size[0] - left, bottom

    def text_in(self, place):
        left, top, right, bottom = (side * MM for side in place)
        with self.opened() as page:
            height = page.get_height()
            return squashed(page.get_textpage().get_text_bounded(left, height - bottom, right, height - top))

    def picture(self):
        """Two dots a millimetre."""
        with self.opened() as page:
            return page.render(scale=2 / MM).to_pil().convert("RGB")

    def drawn(self, kind):
        """Left, top, right and bottom of each "rect", "line" or "char"."""
        with pdfplumber.open(io.BytesIO(self.pdf), pages=[self.number + 1]) as document:
            found = document.pages[0].objects.get(kind, [])
        return [tuple(round(one[side] / MM, 1) for side in ("x0", "top", "x1", "bottom")) for one in found]
