"""A board's template has a place for each part. A live page is sent only the parts that change."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape

from ludoteca.core.events import Json
from ludoteca.pages.pieces import Piece

# A macro and its arguments, plain text, a number, or nothing.
Part = tuple[Any, ...] | str | int | None
# By name. Where each seat has one, the name ends in the seat's number.
Parts = dict[str, Part]
# By name: the part that was last drawn at a table, its markup, and the pieces in that.
Drawings = dict[str, tuple[tuple[Any, ...], str, tuple[Piece, ...]]]


def in_place(parts: Parts) -> Callable[..., str]:
    """The templates' `part` for a whole page."""

    def part(name: str, seat: object = "") -> str:
        found = parts[f"{name}{seat}"]
        return Markup(found[0](*found[1:])) if isinstance(found, tuple) else _as_html(found)

    return part


def marker(name: str, seat: object = "") -> str:
    """The templates' `part` for a page that is sent the parts by themselves."""
    return Markup(f"<!--{name}{seat}-->")


class ChangedParts:
    """What one page has been sent. A macro sees only its arguments, so equal ones need no new drawing.

    For the same reason the pages at one table can share their `drawings`, and no secret with them.
    """

    def __init__(self, drawings: Drawings) -> None:
        self._drawings = drawings
        self._parts: Parts = {}
        # Not a set, which the garbage collector would have to look through.
        self._pieces: dict[str, None] = {}

    def since_last(self, parts: Parts) -> Json:
        """By name, the markup of the parts that changed, and of the pieces in them that are new here."""
        news: Json = {}
        for name, part in parts.items():
            if part == self._parts.get(name):
                continue
            if isinstance(part, tuple):
                drawing = self._drawings.get(name)
                if drawing is None or drawing[0] != part:
                    piece = Piece(part[0], part[1:])
                    drawing = self._drawings[name] = part, str(piece.html), piece.inner
                self._parts[name], news[name], inner = drawing
                self._add_pieces(inner, news)
            else:
                self._parts[name], news[name] = part, _as_html(part)
        return news

    def _add_pieces(self, pieces: tuple[Piece, ...], news: Json) -> None:
        for piece in pieces:
            if piece.key not in self._pieces:
                self._pieces[piece.key], news[piece.key] = None, piece.html
                self._add_pieces(piece.inner, news)


def _as_html(text: str | int | None) -> str:
    return "" if text is None else escape(text)
