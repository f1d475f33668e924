"""How two versions of a card set differ, row by row."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ludoteca.core.spelling import folded
from ludoteca.core.text import LANGUAGES, Words
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import Vocabulary

# Beside these, the rules read no column that comes in several languages.
UNREAD: Final = ("id", "picture", "pinned")


class Edit(NamedTuple):
    """`what` is added, removed or changed. `cells` has each changed column's old and new text."""

    id: str
    name: str
    what: str
    cells: Mapping[str, tuple[str, str]]

    def in_words(self) -> str:
        changes = (
            f"{column}: {old or 'empty'} → {new or 'empty'}" for column, (old, new) in self.cells.items()
        )
        return "; ".join(changes) or self.what


class _Printed(NamedTuple):
    name: Words
    has_free_text: bool
    cells: dict[str, str]


def edits_between(before: Sheet, after: Sheet, vocabulary: Vocabulary) -> list[Edit]:
    """Only those that can change a game: a card that gets free text is as good as removed."""
    old, new = (
        {key: card for key, card in _cards(sheet, vocabulary).items() if not card.has_free_text}
        for sheet in (before, after)
    )
    edits = []
    for card_id, card in new.items():
        if card_id not in old:
            edits.append(Edit(card_id, str(card.name), "added", {}))
            continue
        pairs = {column: (old[card_id].cells[column], text) for column, text in card.cells.items()}
        if changed := {column: pair for column, pair in pairs.items() if folded(pair[0]) != folded(pair[1])}:
            edits.append(Edit(card_id, str(card.name), "changed", changed))
    return edits + [Edit(key, str(card.name), "removed", {}) for key, card in old.items() if key not in new]


def paper_only(sheet: Sheet, vocabulary: Vocabulary) -> list[str]:
    return [str(card.name) for card in _cards(sheet, vocabulary).values() if card.has_free_text]


def _cards(sheet: Sheet, vocabulary: Vocabulary) -> dict[str, _Printed]:
    ruled = [name for name in vocabulary.order if name not in UNREAD and name.split("_")[-1] not in LANGUAGES]
    cards = {}
    for row in sheet.rows:
        cells = Cells(row, vocabulary, Findings())
        name, texts = cells.name(), {column: row.text(column) for column in ruled}
        cards[cells.identifier(name)] = _Printed(name, bool(str(cells.free_text())), texts)
    return cards
