"""What a designer can do to a set. Each change gives the new sheet, and what its history is to say."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from ludoteca.card_sets.sizes import size_problems
from ludoteca.core.errors import BadCards, BadSetting, IllegalMove
from ludoteca.core.events import Json
from ludoteca.core.spelling import tidy
from ludoteca.core.text import LANGUAGES, Text, joined
from ludoteca.editor.edited_set import LANGUAGE_ENDINGS, EditedSet, columns_of, words_in
from ludoteca.editor.history import Action, History, Summary
from ludoteca.faces.pictures import check_picture
from ludoteca.locale import Translator
from ludoteca.sheets.bundles import is_picture_file
from ludoteca.sheets.cells import too_long
from ludoteca.sheets.deck_columns import is_deck_column
from ludoteca.sheets.limits import MAX_NAME_LENGTH, MAX_ROWS, MAX_TEXT_LENGTH
from ludoteca.sheets.rows import Sheet

CHANGED_ELSEWHERE: Final = Text(
    "The set was changed in another tab, so nothing was done. This is how it is now."
)


class Change(NamedTuple):
    sheet: Json
    summary: Summary


class CellChange(NamedTuple):
    """`was` is the cell as the page last saw it."""

    card: str
    column: str
    was: str
    now: str


class ChangedElsewhere(IllegalMove):
    def __init__(self) -> None:
        super().__init__(CHANGED_ELSEWHERE)


def add_card(edited: EditedSet, history: History, kind: str, translate: Translator) -> Change:
    row = {
        "id": _new_id(edited, history, kind),
        "kind": kind,
        f"name_{translate.language}": translate.say(Text("New card")),
    }
    return _with_row(edited, len(edited.rows), row | _new_cells(edited, kind, translate), "add")


def copy_card(edited: EditedSet, history: History, card: str, translate: Translator) -> Change:
    """It is about to become another card, so its words are kept in the designer's language only."""
    original, language = edited.row_of(card), translate.language
    row = {column: cell for column, cell in original.items() if not is_deck_column(column)}
    for field in edited.fields(card, translate):
        if field.longest and (words := words_in(original, field.column).get(language)):
            row = {column: cell for column, cell in row.items() if column not in columns_of(field)}
            row[f"{field.column}_{language}"] = words
    name = copy_name(row.get(f"name_{language}", "")[: MAX_NAME_LENGTH - 10], translate)
    row |= {"id": _new_id(edited, history, edited.kind_of(row)), f"name_{language}": name}
    return _with_row(edited, edited.place_of(card) + 1, row, "copy")


def copy_name(name: str, translate: Translator) -> str:
    return translate.say(Text("{name} (copy)", name=name)).strip()


def delete_card(edited: EditedSet, card: str) -> Change:
    row = edited.row_of(card)
    rows = [
        other
        for other in edited.editor.before_renaming(edited.rows, row, edited.checked.cards)
        if other["id"] != card
    ]
    return Change(edited.with_rows(rows), _summary("delete", row))


def with_card_back(edited: EditedSet, history: History, card: str) -> EditedSet:
    """For a change to a card that another tab has deleted."""
    if edited.has(card) or (row := history.last_row_of(card)) is None:
        return edited
    return EditedSet(edited.game, _with_row(edited, len(edited.rows), row, "add").sheet)


def go_back(history: History, action: Action, revision: int | None) -> Change:
    target = revision if action == "restore" else history.target_of(action)
    if target is None or target not in history.revisions:
        raise BadSetting(Text("The history no longer has that version."))
    return Change(history.sheet_at(target), Summary(action))


def edit_cell(edited: EditedSet, change: CellChange, translate: Translator) -> Change:
    """As the card's form asks for it. A photo is named only by `change_cell`, once it has been uploaded."""
    card, column = change.card, change.column
    now = "\n".join(map(tidy, change.now.splitlines())).strip()
    if column == "picture" and not is_picture_file(now):
        check_picture(now)
        return change_cell(edited, change._replace(now=tidy(now)))
    if (field := edited.field_for(card, column, translate)) is None:
        raise BadSetting(Text("This value cannot be used."))
    if column == "kind":
        return _change_kind(edited, change._replace(now=now), translate)
    if field.longest != MAX_TEXT_LENGTH:
        now = tidy(now)
    if len(now) > (longest := field.longest or MAX_TEXT_LENGTH):
        raise BadSetting(too_long(now, longest))
    # Other languages that said the same, as they do of a person's name, go on saying the same.
    row = edited.row_of(card)
    leads = column == f"{field.column}_{translate.language}" and change.was
    alike = [
        other for other in columns_of(field) if leads and other != column and row.get(other) == change.was
    ]
    made = change_cell(edited, change._replace(now=now), alike)
    if not field.may_be_unfinished:
        for problem in EditedSet(edited.game, made.sheet).problems_of(card):
            if problem.column == column:
                # An effect's problems quote its English line.
                unusable = Text("This value cannot be used.")
                raise BadCards(unusable if field.sentence else joined(problem.cause, problem.suggestion))
    return made._replace(summary=replace(made.summary, is_typed=bool(field.longest) or now.isdecimal()))


def change_cell(edited: EditedSet, change: CellChange, alike: Sequence[str] = ()) -> Change:
    """Sending the same change again is no fault, as its answer may have been lost."""
    place, rows = edited.place_of(change.card), list(edited.rows)
    if rows[place].get(change.column, "") not in (change.was, change.now):
        raise ChangedElsewhere
    if change.column in (f"name_{language}" for language in LANGUAGES):
        rows = edited.editor.before_renaming(rows, rows[place], edited.checked.cards)
    cells = rows[place] | dict.fromkeys([change.column, *alike], change.now)
    rows[place] = {column: cell for column, cell in cells.items() if cell}
    return Change(edited.with_rows(rows), _summary("change", rows[place], change.column))


def take_suggestions(edited: EditedSet, changes: Sequence[CellChange]) -> Change:
    """Those whose cells the designer has not changed since."""
    changes = [
        one for one in changes if edited.has(one.card) and edited.row_of(one.card).get(one.column) == one.was
    ]
    for change in changes:
        edited = EditedSet(edited.game, change_cell(edited, change).sheet)
    summary = _summary("tune", edited.row_of(changes[0].card)) if len(changes) == 1 else Summary("tune")
    return Change(edited.with_rows(edited.rows), summary)


def refuse_growth_past_limits(before: Json, after: Json, picture_sizes: Mapping[str, int]) -> None:
    """A set that is over a limit can still be made smaller."""
    found = size_problems(Sheet.from_dict(after), picture_sizes)
    if found and len(found) > len(size_problems(Sheet.from_dict(before), picture_sizes)):
        raise BadSetting(joined(found[0].cause, found[0].suggestion))


def _change_kind(edited: EditedSet, change: CellChange, translate: Translator) -> Change:
    """The card keeps all that its new kind accepts, and has a new card's cells for the rest."""
    if change.now not in edited.editor.new_cards:
        raise BadSetting(Text("This value cannot be used."))
    card, made = change.card, change_cell(edited, change)
    old, place = edited.row_of(card), edited.place_of(card)
    # A misspelt kind is only mended: the other cells were meant for the right one.
    if edited.vocabulary.term(old.get("kind", ""), list(edited.editor.new_cards)) in (None, change.now):
        return made
    rows = edited.editor.before_renaming(edited.rows, old, edited.checked.cards)

    def with_cells(cells: Json) -> Json:
        row = {column: cell for column, cell in cells.items() if cell}
        return edited.with_rows([*rows[:place], row, *rows[place + 1 :]])

    def columns_in(shown: EditedSet) -> set[str]:
        return {column for field in shown.fields(card, translate) for column in columns_of(field)}

    new = _new_cells(edited, change.now, translate) | {"kind": change.now}
    gone = columns_in(edited) - columns_in(EditedSet(edited.game, with_cells(new | {"id": card})))
    if old.get("picture") == edited.editor.new_cards[edited.kind_of(old)].get("picture"):
        gone.add("picture")
    row = new | {column: cell for column, cell in rows[place].items() if column not in (*gone, "kind")}
    for problem in EditedSet(edited.game, with_cells(row)).problems_of(card):
        if problem.column != "id" and not problem.column.endswith(LANGUAGE_ENDINGS):
            row[problem.column] = new.get(problem.column, "")
    return Change(with_cells(row), made.summary)


def _new_cells(edited: EditedSet, kind: str, translate: Translator) -> Json:
    return {
        column.format(language=translate.language): translate.say(cell)
        for column, cell in edited.editor.new_cards[kind].items()
    }


def _new_id(edited: EditedSet, history: History, kind: str) -> str:
    """Never a deleted card's, which decks may still hold."""
    ids = (f"{kind}-{number}" for number in itertools.count(history.revision + 1))
    return next(each for each in ids if not edited.has(each) and history.last_row_of(each) is None)


def _with_row(edited: EditedSet, place: int, row: Json, action: Action) -> Change:
    if len(edited.rows) >= MAX_ROWS:
        raise BadSetting(Text("A set can have {n} cards. Delete one first.", n=MAX_ROWS))
    return Change(edited.with_rows([*edited.rows[:place], row, *edited.rows[place:]]), _summary(action, row))


def _summary(action: Action, row: Json, column: str = "") -> Summary:
    return Summary(action, row["id"], words_in(row).by_language, column)
