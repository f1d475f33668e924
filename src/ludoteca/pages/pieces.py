"""Markup that is drawn once and sent to a page once, such as a card's face."""

import base64
import functools
import hashlib
import re
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Final

from markupsafe import Markup

MOST_REMEMBERED: Final = 4096
# Anything shorter is no dearer to send again than its marker.
SHORTEST_PIECE: Final = 32
MARKER: Final = re.compile(r"<!--([\w-]+)-->")

# While a piece is drawn: the pieces that it uses.
_INNER: Final = ContextVar[list["Piece"] | None]("inner", default=None)


class Piece:
    """What a macro draws. `html` has a marker in the place of each `inner` piece."""

    def __init__(self, macro: Callable[..., str], arguments: Sequence[object]) -> None:
        inner: list[Piece] = []
        outer = _INNER.set(inner)
        try:
            self.html = macro(*arguments)
        finally:
            _INNER.reset(outer)
        self.inner = tuple(inner)

    @functools.cached_property
    def key(self) -> str:
        """From the markup alone. A serial number would tell which cards were drawn for others just before."""
        return digest(self.html.encode())

    @functools.cached_property
    def marker(self) -> Markup:
        return Markup(f"<!--{self.key}-->")

    @functools.cached_property
    def whole(self) -> Markup:
        inner = {each.key: each.whole for each in self.inner}
        return Markup(MARKER.sub(lambda found: inner[found[1]], self.html))


def digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.blake2s(data, digest_size=6).digest()).decode()


def remembered(macro: Callable[..., str]) -> Callable[..., str]:
    """For a macro that depends on its arguments alone. A dict counts by identity, and must never change."""
    drawn: dict[tuple[object, ...], tuple[Piece, object]] = {}

    def draw(*arguments: object) -> str:
        key = tuple([id(each) if isinstance(each, dict) else each for each in arguments])
        if (known := drawn.get(key)) is None:
            if len(drawn) >= MOST_REMEMBERED:
                drawn.clear()
            # With the arguments, so that no other dict can come by the same id.
            known = drawn[key] = Piece(macro, arguments), arguments
        piece, around = known[0], _INNER.get()
        if around is None:
            return piece.whole
        if len(piece.html) < SHORTEST_PIECE:
            around += piece.inner
            return piece.html
        around.append(piece)
        return piece.marker

    return draw
