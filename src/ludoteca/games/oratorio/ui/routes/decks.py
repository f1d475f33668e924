"""A visitor's decks: making, copying, deleting, importing, exporting and sharing them."""

import asyncio
import secrets
from dataclasses import replace
from typing import Annotated, Final

from fastapi import APIRouter, File, Form, Path, Query, UploadFile
from starlette.responses import HTMLResponse, Response

from ludoteca.card_sets.user_cards import BUILT_IN, SavedDeck, name_from, set_id_of
from ludoteca.core.errors import BadDeck, BadSetting, LudotecaError
from ludoteca.games.oratorio.decks.auto import build_deck
from ludoteca.games.oratorio.decks.codes import read_share_code, set_mark
from ludoteca.games.oratorio.decks.files import read_deck_files
from ludoteca.games.oratorio.decks.offers import ready_offers
from ludoteca.games.oratorio.decks.opened import OpenedDeck, cards_of, open_deck
from ludoteca.games.oratorio.decks.origins import Origin
from ludoteca.games.oratorio.text.card_text import printed_by_id
from ludoteca.games.oratorio.ui.page import AUTOMATIC
from ludoteca.games.oratorio.ui.routes.deck_files import (
    MAX_IMPORT_BYTES,
    all_decks_zipped,
    decks_from,
    list_file,
)
from ludoteca.jobs.errors import JobFailed
from ludoteca.locale import translator
from ludoteca.pages.forms import known_choice
from ludoteca.server.deck_limits import IMPORTS, NEW_DECKS, limited_by
from ludoteca.server.file_jobs import FILE_SECONDS, FileJobs
from ludoteca.server.responses import page, see_other
from ludoteca.server.transfers import download, uploaded
from ludoteca.server.user_cards import StoredCards, ThisUsersCards
from ludoteca.server.visitor import ThisVisitor, Visitor
from ludoteca.storage.deck_store import MOST_DECKS
from ludoteca.storage.errors import NoSuchSet

EMPTY: Final = "empty"

router = APIRouter(prefix="/decks")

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
    start: Annotated[str, Form(description="`empty`, `automatic` or a ready deck.")] = EMPTY,
    code: Annotated[str, Form(description="A share code, in place of `start`.")] = "",
    name: Annotated[str, Form()] = "",
    once: Once = "",
) -> Response:
    _, set_id = translator(visitor.language), set_id_of(cards)
    card_set, ready = cards_of(user_cards, set_id), ready_offers(user_cards, set_id)
    start = known_choice(start or EMPTY, "start", (EMPTY, AUTOMATIC, *ready))
    if code:
        usual, counts = _("Shared deck"), read_share_code(code, card_set)
    elif start in ready:
        usual, counts = _.say(ready[start].name), ready[start].deck
    else:
        usual = _("Deck {n}", n=len(user_cards.decks.all()) + 1)
        counts = build_deck(card_set) if start == AUTOMATIC else {}
    deck = SavedDeck(name_from(name, name_from(usual, "")), set_id, counts)
    (deck_id,) = user_cards.decks.add([deck], once and f"{once} {set_id} {start} {code}")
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
    set_id, _, read = set_id_of(cards), translator(visitor.language), {}
    try:
        if any(file.filename for file in files or ()):
            async with jobs.reserve() as worker:
                given = await asyncio.to_thread(uploaded, files or ())
                read = await worker.run(read_deck_files, given, MOST_DECKS, seconds=FILE_SECONDS)
        decks = await asyncio.to_thread(decks_from, text, read, set_id, user_cards, _)
        ids = await asyncio.to_thread(user_cards.decks.add, decks, once and f"{once} {decks}")
    except (BadDeck, BadSetting, JobFailed) as error:
        return await asyncio.to_thread(_list_page, user_cards, visitor, set_id, text, error)
    except NoSuchSet as error:
        return await asyncio.to_thread(_list_page, user_cards, visitor, None, text, error)
    return see_other(f"/decks/{ids[0]}" if len(ids) == 1 else "/decks", visitor)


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
    _, own = translator(visitor.language), user_cards.sets.names("oratorio")
    origin = Origin(name_from(name, _("Shared deck")), cards, set_name, code)
    fitting = origin.sets_with_its_cards(user_cards)
    found = origin.its_set(user_cards) if origin.names_a_set else next(iter(fitting), BUILT_IN)
    context = {
        "title": origin.title,
        "query": {"cards": cards, "name": name, "set": set_name},
        "sets": {each: own.get(each) or _("Standard") for each in fitting},
    }
    if found is None:
        return page(
            "oratorio/decks/missing_set.html", visitor, cause=origin.set_is_missing(_("This deck")), **context
        )
    card_set = cards_of(user_cards, set_id_of(found))
    return page(
        "oratorio/decks/shared.html",
        visitor,
        deck=OpenedDeck(SavedDeck(origin.title, set_id_of(found), read_share_code(code, card_set)), card_set),
        faces=printed_by_id(card_set, _),
        other_cards=origin.mark not in (None, set_mark(card_set)),
        once=secrets.token_hex(8),
        **context,
    )


@router.get("/{deck_id}/list", response_class=Response)
def deck_list_file(deck_id: DeckId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    deck = open_deck(user_cards.decks.find(deck_id), user_cards)
    return download(list_file(deck, user_cards, visitor.language).encode(), deck.saved.name, "txt")


@router.post("/{deck_id}/copy", status_code=303, dependencies=limited_by(NEW_DECKS))
def copy_deck(deck_id: DeckId, user_cards: ThisUsersCards, visitor: ThisVisitor, once: Once = "") -> Response:
    _, saved = translator(visitor.language), user_cards.decks.find(deck_id)
    name = name_from(_("Copy of {deck}", deck=saved.name), "")
    (copy_id,) = user_cards.decks.add([replace(saved, name=name)], once and f"{once} {saved}")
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
    card_set = cards_of(user_cards, set_id)
    ready = ready_offers(user_cards, set_id)
    response = page(
        "oratorio/decks/list.html",
        visitor,
        decks=[open_deck(saved, user_cards) for saved in user_cards.decks.all()],
        ready={
            name: OpenedDeck(SavedDeck("", set_id, offer.deck), card_set) for name, offer in ready.items()
        },
        offers=ready,
        sets=user_cards.sets.names("oratorio"),
        cards=set_id or BUILT_IN,
        max_bytes=MAX_IMPORT_BYTES,
        pasted=text,
        once=secrets.token_hex(8),
        trouble=translator(visitor.language).say(error.reason).splitlines() if error else [],
    )
    response.status_code = 400 if error else 200
    return response
