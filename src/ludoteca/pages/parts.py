"""A board's template has a place for each part. A live page is sent only the parts that change."""

import itertools
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any, Final

import orjson
from jinja2.environment import TemplateModule
from markupsafe import Markup, escape

from ludoteca.core.constant_json import ConstantJson
from ludoteca.core.events import Json
from ludoteca.pages.pieces import Piece

# A macro and its arguments, plain text, a number, or nothing.
Part = tuple[Any, ...] | str | int | None
# By name. Where each seat has one, the name ends in the seat's number.
Parts = dict[str, Part]

WRITING: Final = orjson.OPT_NON_STR_KEYS | orjson.OPT_PASSTHROUGH_SUBCLASS | orjson.OPT_PASSTHROUGH_DATACLASS
MOST_DRAWN: Final = 1024

# The latest drawings, by their macro and arguments. The pages at a table ask for much the same ones.
_drawn: Final = OrderedDict[str, tuple[str, tuple[Piece, ...]]]()
_serials: Final = itertools.count()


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
    """What one page has been sent. A macro sees only its arguments, so equal ones need no new drawing."""

    def __init__(self) -> None:
        # Only text and numbers, so that the garbage collector has nothing to look through.
        self._parts: dict[str, str | int | None] = {}
        self._pieces: dict[str, None] = {}

    def since_last(self, parts: Parts) -> Json:
        """By name, the markup of the parts that changed, and of the pieces in them that are new here."""
        news: Json = {}
        sent = self._parts
        for name, part in parts.items():
            if not isinstance(part, tuple):
                if part != sent.get(name):
                    sent[name], news[name] = part, _as_html(part)
                continue
            call = orjson.dumps((id(part[0]), part[1:]), _written, WRITING).decode()
            if call != sent.get(name):
                if (drawing := _drawn.get(call)) is None:
                    if len(_drawn) >= MOST_DRAWN:
                        _drawn.popitem(last=False)
                    piece = Piece(part[0], part[1:])
                    drawing = _drawn[call] = str(piece.html), piece.inner
                sent[name], news[name] = call, drawing[0]
                self._add_pieces(drawing[1], news)
        return news

    def _add_pieces(self, pieces: tuple[Piece, ...], news: Json) -> None:
        for piece in pieces:
            if piece.key not in self._pieces:
                self._pieces[piece.key], news[piece.key] = None, piece.html
                self._add_pieces(piece.inner, news)


def _written(argument: object) -> object:
    """Stands for what is not plain JSON. Any other kind of argument counts as changed each time."""
    if type(argument) is ConstantJson:
        return f"<constant {argument.number}>"
    if isinstance(argument, tuple):
        return list(argument)
    if isinstance(argument, TemplateModule):
        # Like the macros, it is never freed.
        return id(argument)
    # A frozen dataclass, whose fields are all there is to it.
    is_value = is_dataclass(argument) and type(argument).__hash__ not in (None, object.__hash__)
    return repr(argument) if is_value else f"<new {next(_serials)}>"


def _as_html(text: str | int | None) -> str:
    return escape(text) if isinstance(text, str) else "" if text is None else str(text)
