"""How two versions of a card set differ, row by row."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ludoteca.core.registry import spec_of
from ludoteca.core.spelling import folded
from ludoteca.core.text import LANGUAGES, Words
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.problems import Findings
from ludoteca.sheets.rows import Sheet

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
    is_paper_only: bool
    cells: dict[str, str]


def edits_between(before: Sheet, after: Sheet, game: str) -> list[Edit]:
    """Only those that can change a game: a card that becomes paper only is as good as removed."""
    old, new = (
        {key: card for key, card in _cards(sheet, game).items() if not card.is_paper_only}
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


def paper_only(sheet: Sheet, game: str) -> list[str]:
    return [str(card.name) for card in _cards(sheet, game).values() if card.is_paper_only]


def is_paper_only(cells: Cells, game: str) -> bool:
    is_played = cells.vocabulary.term(cells.text("kind"), spec_of(game).played_without_free_text)
    return bool(str(cells.free_text())) and not is_played


def _cards(sheet: Sheet, game: str) -> dict[str, _Printed]:
    vocabulary = spec_of(game).card_sheet.VOCABULARY
    ruled = [name for name in vocabulary.order if name not in UNREAD and name.split("_")[-1] not in LANGUAGES]
    cards = {}
    for row in sheet.rows:
        cells = Cells(row, vocabulary, Findings())
        name, texts = cells.name(), {column: row.text(column) for column in ruled}
        cards[cells.identifier(name)] = _Printed(name, is_paper_only(cells, game), texts)
    return cards
