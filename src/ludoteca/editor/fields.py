"""The fields of a card's form. All but words are rows of menus, whose every choice holds the cell's new text.

A row has `text`, `depth`, `menus` and `remove`, which is the cell without that row or `None`. A menu has a
`name`, and either `options` with a `label` and a `line` each, or a `number` and a `line` with {} for it. A
number may also have a `picture`, and another `line_for_zero`.
"""

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ludoteca.core.events import Json
from ludoteca.core.text import Text, Words
from ludoteca.sheets.cells import Cells, as_number


@dataclass(frozen=True)
class Field:
    """With a `longest` it is for words, and `column` is without its language."""

    column: str
    label: Text | Words | str
    # An effect's menus are slow to make, so they are made only when they are shown.
    menus: Sequence[Json] | Callable[[], Sequence[Json]] = ()
    longest: int = 0
    tip: Text | str = ""
    # It stands above this field and the next ones.
    heading: Text | str = ""
    # If its rows make a sentence: the key of that sentence in the card's face.
    sentence: str = ""
    # Whether a value that leaves the card with a problem is saved all the same.
    may_be_unfinished: bool = False

    @functools.cached_property
    def rows(self) -> Sequence[Json]:
        return self.menus() if callable(self.menus) else self.menus


def words_field(stem: str, label: Text, longest: int, tip: Text | str = "") -> Field:
    return Field(stem, label, longest=longest, tip=tip, may_be_unfinished=True)


def choice_field(cells: Cells, column: str, label: Text | str, labels: Mapping[str, object]) -> Field:
    """`labels` is by term."""
    chosen = cells.vocabulary.term(cells.text(column), list(labels))
    return Field(column, label, [row_of(labels.get(chosen or "", ""), choice_menu(label, labels, chosen))])


def number_field(
    cells: Cells, column: str, label: Text | str, least: int, most: int, step: int = 1, empty: int = 0
) -> Field:
    number = as_number(cells.text(column) or str(empty)) or 0
    return Field(column, label, [row_of(str(number), number_menu(label, number, least, most, step))])


def row_of(text: object, *menus: Json) -> Json:
    return {"text": text, "depth": 0, "menus": list(menus), "remove": None}


def choice_menu(name: object, labels: Mapping[str, object], chosen: str | None) -> Json:
    """`labels` is by line."""
    options = [
        {"label": label, "line": line, "group": "", "chosen": line == chosen}
        for line, label in labels.items()
    ]
    return {"name": name, "label": labels.get(chosen or "", ""), "adds": False, "options": options}


def number_menu(name: object, number: int, least: int, most: int, step: int = 1, line: str = "{}") -> Json:
    return {"name": name, "number": number, "least": least, "most": most, "step": step, "line": line}
