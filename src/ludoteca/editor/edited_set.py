"""A set in the making: its cards' faces and forms, and what is still missing. Any sheet will do."""

import functools
import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from ludoteca.card_sets.check import CheckedSet, all_problems, check_sheet
from ludoteca.core.errors import BadSetting
from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.text import LANGUAGES, Text, Words, joined
from ludoteca.editor.fields import Field, choice_field, choice_menu, row_of, words_field
from ludoteca.lab.tuning.numbers import NOT_PINNED
from ludoteca.locale import Translator, translator
from ludoteca.play.errors import NotYours
from ludoteca.sheets.cells import Cells
from ludoteca.sheets.limits import MAX_NAME_LENGTH, MAX_TEXT_LENGTH
from ludoteca.sheets.problems import Findings, Problem
from ludoteca.sheets.rows import Sheet
from ludoteca.sheets.vocabulary import key

LANGUAGE_ENDINGS: Final = tuple(f"_{language}" for language in LANGUAGES)
# On the face of a card that has no name yet.
NO_NAME: Final = "…"
NAME: Final = words_field("name", Text("Name"), MAX_NAME_LENGTH)
FLAVOUR: Final = words_field("text", Text("A line that sets the mood"), MAX_TEXT_LENGTH)
FREE_TEXT: Final = words_field(
    "free_text",
    Text("A rule in your own words"),
    MAX_TEXT_LENGTH,
    Text("For what the menus cannot say. It is printed, but games on screen cannot follow it."),
)


class NoSuchCard(NotYours):
    def __init__(self) -> None:
        super().__init__(Text("This card is no longer in the set. The set’s history can bring it back."))


@dataclass(frozen=True)
class EditedCard:
    id: str
    kind: str
    name: str
    row: Json
    # What the game's `face` macro draws.
    face: Json | None
    problems: list[Problem]
    notes: list[Problem]


class EditedSet:
    def __init__(self, game: str, sheet: Json) -> None:
        self.game = game
        spec = spec_of(game)
        if spec.card_editor is None:
            raise BadSetting(Text("That cannot be done with {game}.", game=spec.title))
        self.editor = spec.card_editor
        self.vocabulary = spec.card_sheet.VOCABULARY
        self._sheet = sheet
        self._cells = [Cells(row, self.vocabulary, Findings()) for row in Sheet.from_dict(sheet).rows]
        self.rows = _with_ids(self._cells)

    def with_rows(self, rows: list[Json]) -> Json:
        """The sheet, with all else that is stored in it."""
        return self._sheet | {"rows": rows}

    def has(self, card: str) -> bool:
        return any(row["id"] == card for row in self.rows)

    def place_of(self, card: str) -> int:
        if not self.has(card):
            raise NoSuchCard
        return [row["id"] for row in self.rows].index(card)

    def row_of(self, card: str) -> Json:
        return self.rows[self.place_of(card)]

    def kind_of(self, row: Json) -> str:
        kinds = list(self.editor.new_cards)
        return self.vocabulary.term(row.get("kind", ""), kinds) or kinds[0]

    @functools.cached_property
    def checked(self) -> CheckedSet:
        return self._check(self.rows)

    @property
    def set_problems(self) -> list[Problem]:
        """Those that are no one card's, such as a ready deck's."""
        return [problem for problem in all_problems(self.checked) if not problem.place.row]

    def problems_of(self, card: str) -> list[Problem]:
        return self._on_row(self.checked.problems, self.place_of(card))

    def cards(self, translate: Translator) -> list[EditedCard]:
        checked, faces = self.checked, _faces(self.checked, translate)
        problems, notes = checked.problems, checked.notes
        if len(faces) < len(self.rows):
            drawable = [
                row if row["id"] in faces else self._drawable(row, self._on_row(problems, place))
                for place, row in enumerate(self.rows)
            ]
            faces = _faces(self._check(drawable), translate) | faces
        return [
            EditedCard(
                row["id"],
                self.kind_of(row),
                words_in(row).get(translate.language),
                row,
                faces.get(row["id"]),
                self._on_row(problems, place),
                self._on_row(notes, place),
            )
            for place, row in enumerate(self.rows)
        ]

    def fields(self, card: str, translate: Translator) -> list[Field]:
        """In the order of the form, but without the picture."""
        cells = self._cells[self.place_of(card)]
        own = self.editor.fields(self.kind_of(self.row_of(card)), cells, self.checked.cards, translate)
        # An upload may have left a bad cell that no field shows.
        kind = self._kind_field(cells)
        shown = {column for field in (NAME, kind, *own, FLAVOUR, FREE_TEXT) for column in columns_of(field)}
        unshown = dict.fromkeys(each.column for each in self.problems_of(card) if each.column not in shown)
        mending = [
            self._mending_field(cells, column) for column in unshown if column not in ("", "id", "picture")
        ]
        return [NAME, kind, *mending, *own, FLAVOUR, FREE_TEXT, _pin_field(cells)]

    def field_for(self, card: str, column: str, translate: Translator) -> Field | None:
        return next((field for field in self.fields(card, translate) if column in columns_of(field)), None)

    def reading(self, card: str, column: str, translate: Translator) -> str:
        """A cell as the designer knows it from the form."""
        field = self.field_for(card, column, translate)
        if field is None or field.longest:
            return str(self.row_of(card).get(column, ""))
        if field.sentence and (face := self.cards(translate)[self.place_of(card)].face):
            return str(face[field.sentence])
        return translate.say(joined(*(row["text"] for row in field.rows)))

    def finished_sheet(self) -> Sheet:
        """Without the cards that cannot be read yet, nor those whose effects name such a card."""
        checked, english = self.checked, translator("en")
        while len(faces := _faces(checked, english)) < len(checked.sheet.rows):
            checked = self._check([dict(row.cells) for row in checked.sheet.rows if row.text("id") in faces])
        return checked.sheet

    def sheet_to_try(self) -> tuple[Sheet, bool]:
        """The finished cards, and whether they were too few, so that built-in ones were added."""
        own = self.finished_sheet()
        taken = {row.text("id") for row in own.rows}
        added = [row for row in self.editor.missing_rows(own) if row["id"] not in taken]
        sheet = own.to_dict()
        return Sheet.from_dict(sheet | {"rows": [*sheet["rows"], *added]}), bool(added)

    def _kind_field(self, cells: Cells) -> Field:
        names = {kind: self.vocabulary.labels[kind].by_language for kind in self.editor.new_cards}
        labels = {
            kind: Words({language: word.capitalize() for language, word in name.items()})
            for kind, name in names.items()
        }
        return choice_field(cells, "kind", Text("Kind of card"), labels)

    def _mending_field(self, cells: Cells, column: str) -> Field:
        label = self.vocabulary.title(column)
        menu = choice_menu(label, {"": Text("Or leave it empty")}, None)
        return Field(
            column, label, [row_of(cells.text(column), menu | {"label": cells.text(column) or NO_NAME})]
        )

    def _check(self, rows: list[Json]) -> CheckedSet:
        sheet = Sheet.from_dict({"name": self._sheet["name"], "rows": rows}).with_only(self.vocabulary)
        return check_sheet(self.game, sheet, {})

    def _on_row(self, problems: list[Problem], place: int) -> list[Problem]:
        return [problem for problem in problems if problem.place.row == self._cells[place].row.place.row]

    def _drawable(self, row: Json, problems: list[Problem]) -> Json:
        """With a new card's cell in the place of each bad one."""
        new = {**self.editor.new_cards[self.kind_of(row)], "kind": self.kind_of(row)}
        mended = {
            problem.column: NO_NAME
            if problem.column.endswith(LANGUAGE_ENDINGS)
            else str(new.get(problem.column, ""))
            for problem in problems
        }
        # With no problem, the box holds no copy of it.
        return row | (mended or {"copies": "1"})


def columns_of(field: Field) -> list[str]:
    return [field.column + ending for ending in LANGUAGE_ENDINGS] if field.longest else [field.column]


def words_in(row: Mapping[str, str], stem: str = "name") -> Words:
    return Words({language: row.get(f"{stem}_{language}", "") for language in LANGUAGES})


def _with_ids(rows: list[Cells]) -> list[Json]:
    """Ids that were made from names are written out, so that a renamed card stays in its decks.

    A row whose id is bad, or an earlier row's, gets a new one.
    """
    ids = [cells.identifier(cells.name()) for cells in rows]
    free = (each for number in itertools.count(1) if (each := f"card-{number}") not in ids)
    seen: set[str] = set()
    written = []
    for cells, card in zip(rows, ids, strict=True):
        written.append(dict(cells.row.cells, id=next(free) if card in seen or "id" in cells.failed else card))
        seen.add(card)
    return written


def _faces(checked: CheckedSet, translate: Translator) -> dict[str, Json]:
    return {face["id"]: face for face in checked.printed(translate)}


def _pin_field(cells: Cells) -> Field:
    label, answers = Text("May the bots suggest other numbers for it?"), {"": Text("Yes"), "yes": Text("No")}
    chosen = "" if key(cells.text("pinned")) in NOT_PINNED else "yes"
    return Field("pinned", label, [row_of(answers[chosen], choice_menu(label, answers, chosen))])
