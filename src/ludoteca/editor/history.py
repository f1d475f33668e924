"""A set's history as a list of edits. Each holds what it takes to get the sheet before it back.

Going back is one more edit and erases none, so it can itself be undone.
"""

import difflib
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Final, Literal

from ludoteca.core.events import Json

Action = Literal["add", "copy", "change", "delete", "tune", "upload", "decks", "undo", "redo", "restore"]

MOST_EDITS: Final = 300
MOST_TEXT_BYTES: Final = 4_000_000
# Of the photos that only earlier versions have.
MOST_PICTURE_BYTES: Final = 30_000_000
# Changes of one cell with shorter pauses than this are one edit, so that undo does not go word by word.
PAUSE: Final = timedelta(seconds=10)


@dataclass(frozen=True)
class Summary:
    """What the history page says of an edit."""

    action: Action
    card: str = ""
    # The card's name by language.
    names: Mapping[str, str] = field(default_factory=dict)
    column: str = ""
    # Whether it may join the edit before it, as typing does.
    is_typed: bool = False


@dataclass(frozen=True)
class Edit:
    revision: int
    saved_at: datetime
    summary: Summary
    # The revision that it changed.
    base: int
    # From the last to the first: a slice of the new rows, and the rows that stood there.
    splices: Sequence[tuple[int, int, Sequence[Json]]]
    # All of the earlier sheet but its rows.
    rest: Json
    # The revisions that undo and redo lead to from here.
    back: int | None
    forward: int | None = None

    def reverted(self, sheet: Json) -> Json:
        rows = list(sheet["rows"])
        for start, stop, earlier in self.splices:
            rows[start:stop] = earlier
        return self.rest | {"rows": rows}

    def earlier_rows(self) -> Iterator[Json]:
        return (row for _start, _stop, rows in self.splices for row in rows)


@dataclass(frozen=True)
class History:
    """A set as it is now, and its edits with the latest first."""

    sheet: Json
    revision: int
    edits: Sequence[Edit]

    @property
    def revisions(self) -> list[int]:
        """Those that can be brought back."""
        return [*(edit.revision for edit in self.edits), *(edit.base for edit in self.edits[-1:])]

    def target_of(self, action: Action) -> int | None:
        """Where undo or redo leads."""
        last = self._edit(self.revision)
        target = last and (last.back if action == "undo" else last.forward)
        return target if target in self.revisions else None

    def sheet_at(self, revision: int) -> Json:
        sheet = self.sheet
        for edit in self.edits:
            sheet = edit.reverted(sheet) if edit.revision > revision else sheet
        return sheet

    def last_row_of(self, card: str) -> Json | None:
        """A deleted card as it was."""
        return next(
            (row for edit in self.edits for row in edit.earlier_rows() if row.get("id") == card), None
        )

    def after(self, sheet: Json, summary: Summary, now: datetime) -> "History":
        before, base, earlier = self.sheet, self.revision, self.edits
        if earlier and _goes_on(earlier[0], summary, now):
            before, base, earlier = earlier[0].reverted(before), earlier[0].base, earlier[1:]
        rest = {key: value for key, value in before.items() if key != "rows"}
        edit = Edit(self.revision + 1, now, summary, base, _splices(sheet, before), rest, back=base)
        if summary.action in ("undo", "redo"):
            # It stands for the revision that it brings back, and so leads where that one does.
            target = self._edit(self.target_of(summary.action))
            back, forward = (target.back, target.forward) if target else (None, None)
            edit = replace(edit, back=back, forward=base if summary.action == "undo" else forward)
        return History(sheet, edit.revision, [edit, *earlier])

    def trimmed(self, picture_sizes: Mapping[str, int]) -> "History":
        """Within the limits, though the latest edit always stays."""
        counted, text, pictures = pictures_in(self.sheet["rows"]), 0, 0
        for count, edit in enumerate(self.edits):
            further = pictures_in(list(edit.earlier_rows())) - counted
            counted |= further
            text += len(json.dumps([edit.splices, edit.rest]))
            pictures += sum(picture_sizes.get(name, 0) for name in further)
            if count and (count == MOST_EDITS or text > MOST_TEXT_BYTES or pictures > MOST_PICTURE_BYTES):
                return replace(self, edits=self.edits[:count])
        return self

    def pictures(self) -> set[str]:
        """Of every revision."""
        return pictures_in(
            [*self.sheet["rows"], *(row for edit in self.edits for row in edit.earlier_rows())]
        )

    def _edit(self, revision: int | None) -> Edit | None:
        return next((edit for edit in self.edits if edit.revision == revision), None)


def pictures_in(rows: Sequence[Json]) -> set[str]:
    return {row["picture"] for row in rows if "picture" in row}


def _goes_on(last: Edit, summary: Summary, now: datetime) -> bool:
    same_cell = replace(last.summary, names=summary.names) == summary
    return summary.is_typed and same_cell and now - last.saved_at < PAUSE


def _splices(new: Json, old: Json) -> list[tuple[int, int, Sequence[Json]]]:
    now, before = ([json.dumps(row) for row in sheet["rows"]] for sheet in (new, old))
    opcodes = difflib.SequenceMatcher(None, now, before).get_opcodes()
    return [(a, b, old["rows"][c:d]) for tag, a, b, c, d in reversed(opcodes) if tag != "equal"]
