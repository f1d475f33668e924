"""Sending a page only the parts of its board that have changed."""

import functools
from collections.abc import Callable

import orjson
from markupsafe import Markup

from ludoteca.core.events import Json

# A part's name, with a seat if each has one.
Name = str | tuple[str, int]
# By part: the macro and the arguments that it was last drawn from, and the markup.
Drawings = dict[Name, tuple[object, tuple[object, ...], orjson.Fragment]]


class WholePage:
    """Draws each part in its place."""

    def draw(self, name: Name, macro: Callable[..., str], *arguments: object) -> str:
        return macro(*arguments)

    def extend(self, name: str, markup: Markup, afresh: bool) -> str:
        return markup


class ChangedParts(WholePage):
    """Leaves a marker for each part. A macro sees only its arguments, so equal ones need no new drawing.

    For the same reason the pages at one table can share their `drawings`, and no secret with them.
    """

    def __init__(self, drawings: Drawings) -> None:
        self._drawings = drawings
        self._drawn_from: dict[Name, tuple[object, ...]] = {}
        self._parts: dict[str, orjson.Fragment] = {}
        self._more: dict[str, orjson.Fragment] = {}

    def draw(self, name: Name, macro: Callable[..., str], *arguments: object) -> str:
        if self._drawn_from.get(name) != arguments:
            drawing = self._drawings.get(name)
            if drawing is None or drawing[0] is not macro or drawing[1] != arguments:
                drawing = self._drawings[name] = macro, arguments, _as_json(macro(*arguments))
            self._drawn_from[name], self._parts[_key(name)] = drawing[1:]
        return _marker(name)

    def extend(self, name: str, markup: Markup, afresh: bool) -> str:
        """For a part that only grows."""
        if afresh or markup:
            (self._parts if afresh else self._more)[_key(name)] = _as_json(markup)
        return _marker(name)

    def take(self) -> Json:
        changes = {"parts": self._parts, "more": self._more}
        self._parts, self._more = {}, {}
        return changes


def _as_json(markup: str) -> orjson.Fragment:
    """A string with one emoji takes four bytes a sign. The copy drops the room that orjson leaves spare."""
    return orjson.Fragment(bytes(memoryview(orjson.dumps(markup))))


@functools.cache
def _key(name: Name) -> str:
    return f"<!--{name if isinstance(name, str) else f'{name[0]}{name[1]}'}-->"


@functools.cache
def _marker(name: Name) -> Markup:
    return Markup(_key(name))
