"""The card editor: starting a set, and changing its cards."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Final, Literal
from urllib.parse import quote

from fastapi import APIRouter, File, Form, Path, Query, Request, UploadFile
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from ludoteca.card_sets.check import check_file
from ludoteca.card_sets.user_cards import name_from
from ludoteca.core.registry import GAMES, spec_of
from ludoteca.core.text import Text
from ludoteca.editor import changes
from ludoteca.editor.changes import CellChange, Change, ChangedElsewhere
from ludoteca.editor.edited_set import EditedSet, NoSuchCard
from ludoteca.editor.history import History
from ludoteca.faces.emoji_search import find_emoji
from ludoteca.locale import translator
from ludoteca.pages.forms import known_choice
from ludoteca.pages.rendering import render
from ludoteca.server.deck_limits import EDITS, PHOTOS, UPLOADS, limited_by
from ludoteca.server.file_jobs import FILE_SECONDS, FileJobs
from ludoteca.server.opened_set import OpenedSet, ThisSet
from ludoteca.server.responses import see_other
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import ThisVisitor
from ludoteca.services.errors import NoSuchSet
from ludoteca.sheets.cells import MAX_ID_LENGTH
from ludoteca.sheets.own_pictures import kept_picture
from ludoteca.sheets.rows import Sheet

EMPTY: Final = "empty"
SET: Final = "/{game}/{set_id}"

router = APIRouter(prefix="/editor")

CardId = Annotated[str, Path(max_length=MAX_ID_LENGTH)]
Revision = Annotated[int, Form(description="The set's, as the page saw it. Nothing is done if it is stale.")]
Name = Annotated[str, Form(max_length=MAX_ID_LENGTH)]


class CellEdit(BaseModel):
    column: str = Field(max_length=32)
    was: str = Field(description="The cell as the page saw it. If it has changed since, the answer is 409.")
    now: str
    bring_back: bool = Field(False, description="Whether a card that has been deleted is to come back.")


@router.post("", status_code=303, response_class=RedirectResponse, dependencies=limited_by(UPLOADS))
def start_set(game: Name, source: Name, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    """`source` is `empty`, a built-in set's name, or the id of a set that the visitor can open."""
    game, translate = known_choice(game, "game", GAMES), translator(visitor.language)
    editor = EditedSet(game, {"name": "", "rows": []}).editor
    name, pictures = translate.say(Text("My cards")), {}
    if source == EMPTY:
        rows = editor.first_rows()
    elif source in spec_of(game).page.sets:
        rows = check_file(game, source).sheet.to_dict()["rows"]
    else:
        saved, sheet = user_cards.sets.find(source)
        if saved.game != game:
            raise NoSuchSet
        rows, pictures = sheet.to_dict()["rows"], user_cards.sets.pictures_of(source)
        name = name_from(changes.copy_name(saved.name, translate), game)
    set_id = user_cards.sets.add(game, name, Sheet.from_dict({"name": name, "rows": rows}), pictures)
    return see_other(f"/editor/{game}/{set_id}", visitor)


@router.get("/emoji")
def emoji(
    visitor: ThisVisitor, words: Annotated[str, Query(max_length=200)] = "", group: int = 6
) -> dict[str, str]:
    """The emoji that these words find in the visitor's language, or with none those of a group, as `html`."""
    return {
        "html": render(
            "editor/emoji.html", visitor.language, found=find_emoji(words, group, visitor.language)
        )
    }


@router.post("/photo", dependencies=limited_by(PHOTOS))
async def take_photo(
    game: Name,
    set_id: Name,
    card: Name,
    photo: Annotated[UploadFile, File()],
    request: Request,
    visitor: ThisVisitor,
    jobs: FileJobs,
    was: Annotated[str, Form()] = "",
    bring_back: Annotated[bool, Form()] = False,
) -> Response:
    """Gives a card a photo, and answers as a change of any other cell does."""
    opened = await asyncio.to_thread(OpenedSet, known_choice(game, "game", GAMES), set_id, request, visitor)
    async with jobs.reserve() as worker:
        name, content = await worker.run(
            kept_picture, await photo.read(), Text("The photo"), seconds=FILE_SECONDS
        )
    change = CellChange(card, "picture", was, name)
    return await asyncio.to_thread(_save_cell, opened, change, bring_back, {name: content})


@router.get(SET, response_class=HTMLResponse)
def all_cards(opened: ThisSet) -> Response:
    return opened.page("set", **opened.overview_context())


@router.post(SET + "/name", status_code=303, response_class=RedirectResponse, dependencies=limited_by(EDITS))
def rename_set(opened: ThisSet, name: Annotated[str, Form()] = "") -> Response:
    opened.sets.keep(opened.id, name_from(name, opened.name))
    return opened.see()


@router.post(SET + "/cards", status_code=303, response_class=RedirectResponse, dependencies=limited_by(EDITS))
def add_card(opened: ThisSet, kind: Name = "", copy_of: Name = "") -> Response:
    """A new card of that `kind`, or a copy of a card."""
    if copy_of:
        opened.change(lambda edited, history: changes.copy_card(edited, history, copy_of, opened.translate))
    else:
        known_choice(kind, "kind", opened.edited.editor.new_cards)
        opened.change(lambda edited, history: changes.add_card(edited, history, kind, opened.translate))
    return opened.see(f"/cards/{opened.history.edits[0].summary.card}#name")


@router.get(SET + "/cards/{card}", response_class=HTMLResponse)
def card_page(opened: ThisSet, card: CardId) -> Response:
    """A card that is gone leads to the others, as after Back or undo."""
    return opened.page("card", **opened.card_context(card)) if opened.edited.has(card) else opened.see()


@router.patch(SET + "/cards/{card}", dependencies=limited_by(EDITS))
def change_card(opened: ThisSet, card: CardId, edit: CellEdit) -> Response:
    """Answers with the form's `html`. A 409 has the cell as it is `stored`, and both versions in `html`."""
    return _save_cell(opened, CellChange(card, edit.column, edit.was, edit.now), edit.bring_back, {})


@router.post(
    SET + "/cards/{card}/delete",
    status_code=303,
    response_class=RedirectResponse,
    dependencies=limited_by(EDITS),
)
def delete_card(opened: ThisSet, card: CardId, revision: Revision) -> Response:
    is_done = _change_at(opened, revision, lambda edited, _history: changes.delete_card(edited, card))
    return opened.see() if is_done else opened.see(f"/cards/{quote(card, safe='')}?changed")


@router.get(SET + "/history", response_class=HTMLResponse)
def history_page(opened: ThisSet) -> Response:
    return opened.page("history", **opened.history_context())


@router.post(
    SET + "/history", status_code=303, response_class=RedirectResponse, dependencies=limited_by(EDITS)
)
def go_back(
    opened: ThisSet,
    revision: Revision,
    action: Annotated[Literal["undo", "redo", "restore"], Form()] = "restore",
    to: Annotated[int | None, Form(description="The revision to restore.")] = None,
    card: Annotated[str, Form(max_length=MAX_ID_LENGTH, description="The card whose page this is.")] = "",
) -> Response:
    before = opened.edited
    if not _change_at(opened, revision, lambda _edited, history: changes.go_back(history, action, to)):
        return opened.see(f"/cards/{quote(card)}?changed" if opened.edited.has(card) else "?changed")
    # From a card's page it leads to the card that changed, which may be another.
    changed = [row["id"] for row in opened.edited.rows if row not in before.rows] if card else []
    return opened.see(f"/cards/{quote(changed[0])}" if len(changed) == 1 else "")


def _change_at(opened: OpenedSet, revision: int, make: Callable[[EditedSet, History], Change]) -> bool:
    """False if the set is no longer at that revision."""

    def unless_stale(edited: EditedSet, history: History) -> Change:
        if history.revision != revision:
            raise ChangedElsewhere
        return make(edited, history)

    try:
        opened.change(unless_stale)
    except ChangedElsewhere:
        return False
    return True


def _save_cell(opened: OpenedSet, change: CellChange, bring_back: bool, photos: dict[str, bytes]) -> Response:
    def make(edited: EditedSet, history: History) -> Change:
        if bring_back:
            edited = changes.with_card_back(edited, history, change.card)
        return (
            changes.change_cell(edited, change)
            if photos
            else changes.edit_cell(edited, change, opened.translate)
        )

    try:
        opened.change(make, photos)
    except (ChangedElsewhere, NoSuchCard):
        return _conflict(opened, change)
    return JSONResponse({"html": opened.part("card_form", **opened.card_context(change.card))})


def _conflict(opened: OpenedSet, change: CellChange) -> Response:
    card, column, translate = change.card, change.column, opened.translate
    theirs = changes.with_card_back(opened.edited, opened.history, card)
    stored = theirs.row_of(card).get(column, "")
    mine = EditedSet(opened.game, changes.change_cell(theirs, change._replace(was=stored)).sheet)
    html = opened.part(
        "conflict",
        is_deleted=not opened.edited.has(card),
        is_picture=column == "picture",
        theirs=theirs.reading(card, column, translate),
        mine=mine.reading(card, column, translate),
    )
    reason = translate.say(Text("This card was changed in another tab."))
    return JSONResponse({"reason": reason, "stored": stored, "html": html}, 409)
