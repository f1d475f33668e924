"""A visitor's decks: making, copying, deleting, importing, exporting and sharing them."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, File, Form, Path, Query, UploadFile
from starlette.responses import HTMLResponse, Response

from ludoteca.card_sets.user_cards import BUILT_IN, MOST_DECKS, set_id_of
from ludoteca.core.errors import BadDeck, BadSetting, LudotecaError
from ludoteca.games.oratorio.decks.files import read_deck_files
from ludoteca.games.oratorio.ui import deck_pages
from ludoteca.games.oratorio.ui.deck_files import (
    all_decks_zipped,
    saved_list_file,
)
from ludoteca.games.oratorio.ui.routes import ready_decks
from ludoteca.jobs.errors import JobFailed
from ludoteca.locale import translator
from ludoteca.server.deck_limits import IMPORTS, NEW_DECKS, limited_by
from ludoteca.server.file_jobs import FILE_SECONDS, FileJobs
from ludoteca.server.responses import page, see_other, show
from ludoteca.server.transfers import download, uploaded
from ludoteca.server.user_cards import StoredCards, ThisUsersCards
from ludoteca.server.visitor import ThisVisitor, Visitor
from ludoteca.services.errors import NoSuchSet

router = APIRouter(prefix="/decks")
router.include_router(ready_decks.router)

DeckId = Annotated[str, Path(max_length=32)]
SetField = Annotated[str, Form(max_length=32, description="`standard`, or the id of a set of one's own.")]
Once = Annotated[
    str, Form(max_length=32, description="Any word. A form that is sent twice with it acts once.")
]


@router.get("", response_class=HTMLResponse)
def deck_list_page(
    user_cards: ThisUsersCards, visitor: ThisVisitor, cards: Annotated[str, Query(max_length=32)] = ""
) -> Response:
    """`cards` is the set in which new decks are made."""
    return _list_page(user_cards, visitor, set_id_of(cards))


@router.post("", status_code=303, dependencies=limited_by(NEW_DECKS))
def new_deck(
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    cards: SetField = BUILT_IN,
    start: Annotated[str, Form(description="`empty`, `automatic` or a ready deck.")] = deck_pages.EMPTY,
    code: Annotated[str, Form(description="A share code, in place of `start`.")] = "",
    name: Annotated[str, Form()] = "",
    once: Once = "",
) -> Response:
    deck_id = deck_pages.new_deck(user_cards, visitor.language, cards, start, code, name, once)
    return see_other(f"/decks/{deck_id}", visitor)


@router.post("/import", status_code=303, dependencies=limited_by(IMPORTS))
async def import_decks(
    user_cards: ThisUsersCards,
    jobs: FileJobs,
    visitor: ThisVisitor,
    cards: SetField = BUILT_IN,
    text: Annotated[str, Form(description="A deck list, a share code or a link.")] = "",
    files: Annotated[list[UploadFile] | None, File(description="Deck lists, or a zip file of them.")] = None,
    once: Once = "",
) -> Response:
    """Saves all of them or none. A refusal is the list's page, with the text still in its box."""
    set_id, read = set_id_of(cards), {}
    try:
        if any(file.filename for file in files or ()):
            async with jobs.reserve() as worker:
                given = await asyncio.to_thread(uploaded, files or ())
                read = await worker.run(read_deck_files, given, MOST_DECKS, seconds=FILE_SECONDS)
        onward = await asyncio.to_thread(
            deck_pages.import_decks, user_cards, visitor.language, text, read, set_id, once
        )
    except (BadDeck, BadSetting, JobFailed) as error:
        return await asyncio.to_thread(_list_page, user_cards, visitor, set_id, text, error)
    except NoSuchSet as error:
        return await asyncio.to_thread(_list_page, user_cards, visitor, None, text, error)
    return see_other(onward, visitor)


@router.get("/export", response_class=Response)
def export_decks(user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    """Every deck as a deck list, in one zip file that the import takes back."""
    _ = translator(visitor.language)
    return download(all_decks_zipped(user_cards, visitor.language), _("My decks"), "zip")


@router.get("/shared/{code}", response_class=HTMLResponse)
def shared_deck(
    code: str,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    cards: str = "",
    name: str = "",
    set_name: Annotated[str, Query(alias="set", description="What the deck's own card set is called.")] = "",
) -> Response:
    """Shows the deck in the set that it was made with, or says that this is missing. It saves nothing."""
    return show(deck_pages.shared_page(user_cards, visitor.language, code, cards, name, set_name), visitor)


@router.get("/{deck_id}/list", response_class=Response)
def deck_list_file(deck_id: DeckId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    saved = user_cards.decks.find(deck_id)
    return download(saved_list_file(saved, user_cards, visitor.language).encode(), saved.name, "txt")


@router.post("/{deck_id}/copy", status_code=303, dependencies=limited_by(NEW_DECKS))
def copy_deck(deck_id: DeckId, user_cards: ThisUsersCards, visitor: ThisVisitor, once: Once = "") -> Response:
    copy_id = deck_pages.copy_deck(user_cards, visitor.language, deck_id, once)
    return see_other(f"/decks/{copy_id}", visitor)


@router.post("/{deck_id}/delete", status_code=303)
def delete_deck(deck_id: DeckId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    user_cards.decks.remove(deck_id)
    return see_other("/decks", visitor)


def _list_page(
    user_cards: StoredCards,
    visitor: Visitor,
    set_id: str | None,
    text: str = "",
    error: LudotecaError | None = None,
) -> Response:
    context = deck_pages.list_context(user_cards, visitor.language, set_id, text, error)
    response = page("oratorio/decks/list.html", visitor, **context)
    response.status_code = 400 if error else 200
    return response
