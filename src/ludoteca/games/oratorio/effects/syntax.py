"""The notation of the grammar, and the tree that a line is read into.

In a pattern, `WHO` is a slot for that symbol and `who=WHO` gives it another key. `n=1..12` is a number.
`WHO?` may be left out, and so may `<for WHO>` with its words. A `[word]` is accepted but never written.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final

from ludoteca.core.text import Text

NUMBER: Final = "NUMBER"


@dataclass(frozen=True)
class Slot:
    key: str
    symbol: str
    optional: bool = False
    before: str = ""
    after: str = ""
    least: int = 0
    most: int = 0


@dataclass(frozen=True, eq=False)
class Form:
    """One way to write a symbol. One with no name stands for its only part."""

    name: str
    pattern: str
    # What a card says for it, with gaps as in `text/clauses.py`; and for a test, what it says after "not".
    text: Text | None = field(default=None, repr=False)
    negated_text: Text | None = field(default=None, repr=False)
    # What it means to `builder.py`, by symbol.
    meaning: Any = None
    # False for another way to write what the menus already offer.
    listed: bool = True

    @cached_property
    def items(self) -> tuple[str | Slot, ...]:
        return tuple(map(_item, re.findall(r"<[^>]*>|\S+", self.pattern)))

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(item for item in self.items if isinstance(item, Slot))


@dataclass(frozen=True)
class ListOf:
    symbol: str
    between: str
    least: int = 1
    most: int = 12


@dataclass(frozen=True)
class Node:
    """A part is a node, a list, a number, a term or a card's id, or None if it was left out."""

    form: Form
    parts: Mapping[str, Any] = field(default_factory=dict)

    def __getitem__(self, key: str) -> Any:
        return self.parts.get(key)

    def walk(self) -> Iterator["Node"]:
        return nodes_in(self)


def nodes_in(value: object) -> Iterator[Node]:
    """The outermost first."""
    waiting = [value]
    for one in waiting:
        if type(one) is Node:
            yield one
            waiting += filter(None, one.parts.values())
        elif type(one) is list:
            waiting += one


def as_data(value: Any) -> Any:
    """As JSON: a node is its `type` and the parts that it has."""
    if isinstance(value, list):
        return [as_data(item) for item in value]
    if not isinstance(value, Node):
        return value
    parts = {key: as_data(part) for key, part in value.parts.items() if part is not None}
    return {"type": value.form.name, **parts} if value.form.name else next(iter(parts.values()))


def _item(written: str) -> str | Slot:
    words = written.strip("<>").split()
    for at, word in enumerate(words):
        if found := re.fullmatch(r"(?:(\w+)=)?(?:([A-Z_]{3,})|(\d+)\.\.(\d+))(\??)", word):
            key, symbol, least, most, may_lack = found.groups()
            return Slot(
                key or symbol.lower(),
                symbol or NUMBER,
                bool(may_lack) or written.startswith("<"),
                " ".join(words[:at]),
                " ".join(words[at + 1 :]),
                int(least or 0),
                int(most or 0),
            )
    return written
