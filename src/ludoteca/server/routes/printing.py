"""Printing a card set or a deck: the form, and the PDF."""

import asyncio
import textwrap
from typing import Annotated, Final, Literal, get_args
from urllib.parse import quote

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, Response

from ludoteca.core.registry import GAMES
from ludoteca.core.text import LANGUAGES, Text
from ludoteca.games.oratorio.decks.codes import LONGEST_CODE, code_in, read_share_code
from ludoteca.games.oratorio.decks.offers import ready_offers
from ludoteca.pages.game_page import board_of
from ludoteca.pages.rendering import page
from ludoteca.storage.errors import NoSuchDeck
from ludoteca.printing.layout import Copies, Layout, Paper, Parts
from ludoteca.printing.print_data import PrintData, print_data
from ludoteca.printing.selection import (
    MOST_CARDS,
    SET_NAMES,
    NamedDeck,
    Selection,
    of_decks,
    on_paper,
    whole_set,
)
from ludoteca.printing.typst_renderer import require_typst
from ludoteca.server.card_sets import open_set
from ludoteca.server.deck_limits import limited_by
from ludoteca.server.file_jobs import FileJobs
from ludoteca.server.print_queue import PRINTS, ThePrintQueue, print_in
from ludoteca.server.refusals import Refusal
from ludoteca.server.transfers import MEDIA_TYPES, download
from ludoteca.server.user_cards import BUILT_IN, ThisUsersCards, UserCards, name_from, set_id_of
from ludoteca.server.visitor import ThisVisitor

GAME_NAMES: Final = tuple(GAMES)
# mypy takes only written-out values, but pydantic reads these.
Game = Literal[GAME_NAMES]  # type: ignore[valid-type]
Language = Literal[LANGUAGES]  # type: ignore[valid-type]

NOTES: Final = "Ludoteca-Notes"
# Encoded, they must still pass a proxy's limit on headers.
LONGEST_NOTES: Final = 300
A_PDF: Final = {
    "content": {MEDIA_TYPES["pdf"]: {"schema": {"type": "string", "format": "binary"}}},
    "headers": {
        NOTES: {"description": "What to know before printing, percent-encoded.", "schema": {"type": "string"}}
    },
}

router = APIRouter(prefix="/print")


class Wanted(BaseModel):
    cards: str = Field(BUILT_IN, max_length=32, description="A built-in set's name, or the id of one's own.")
    deck: str = Field(
        "",
        max_length=LONGEST_CODE,
        description="Oratorio: a ready deck, the id of one's own, or a share code. Empty is the whole set.",
    )
    name: str = Field("", max_length=200, description="What a shared deck is called.")


class Order(Wanted):
    copies: Copies = Field("play", description="Of a whole set.")
    language: Language | None = Field(None, description="The default is the pages'.")
    paper: Paper = "a4"
    bleed: bool = Field(False, description="One card a page with 3 mm bleed, whatever the paper.")
    ink_saving: bool = False
    backs: bool = True
    parts: Parts = "all"


@router.get("/{game}", response_class=HTMLResponse)
def print_form(
    game: Game, wanted: Annotated[Wanted, Query()], user_cards: ThisUsersCards, visitor: ThisVisitor
) -> Response:
    require_typst()
    whole = _whole(game, wanted.cards, "play", user_cards, with_pictures=False)
    decks = _decks(whole, wanted, user_cards)
    sizes = {
        copies: whole_set(whole.source, whole.name, whole.built_in, copies).size
        for copies in (get_args(Copies) if game == "oratorio" else ("play",))
    }
    return page(
        "cards/print.html",
        visitor,
        game=game,
        wanted=wanted,
        set_name=whole.name,
        sizes=sizes,
        decks={key: of_decks(whole.source, whole.built_in, [deck]) for key, deck in decks.items()},
        most_cards=MOST_CARDS,
    )


@router.get(
    "/{game}/cards.pdf",
    response_class=Response,
    dependencies=limited_by(PRINTS),
    responses={200: A_PDF, 503: {"model": Refusal, "description": "The queue is full."}},
)
async def print_pdf(
    game: Game,
    order: Annotated[Order, Query()],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    queue: ThePrintQueue,
    jobs: FileJobs,
) -> Response:
    """A browser gets 429 while its last PDF is still being made."""
    require_typst()
    with queue.serving(visitor.token):
        async with jobs.reserve() as worker:
            written = await asyncio.to_thread(_print_data, game, order, user_cards, visitor.language)
            printed = await print_in(worker, written)
            name = f"{written.content['title']} - {written.content['name']}"
            response = await asyncio.to_thread(download, printed.pdf, name, "pdf")
    response.headers[NOTES] = quote(textwrap.shorten(" ".join(printed.notes), LONGEST_NOTES, placeholder="…"))
    return response


def _print_data(game: str, order: Order, user_cards: UserCards, usual_language: str) -> PrintData:
    selection = _whole(
        game, order.cards, "one" if order.deck else order.copies, user_cards, with_pictures=True
    )
    if order.deck:
        deck = _decks(selection, order, user_cards)[order.deck]
        selection = of_decks(selection.source, selection.built_in, [deck])
    language = order.language or usual_language
    layout = Layout(language, order.paper, order.bleed, order.ink_saving, order.backs, order.parts)
    return print_data(selection, layout)


def _whole(game: str, set_id: str, copies: Copies, user_cards: UserCards, with_pictures: bool) -> Selection:
    saved, source = open_set(game, set_id or BUILT_IN, user_cards, with_pictures)
    built_in = saved.id in board_of(game).SETS
    return whole_set(source, SET_NAMES[saved.id] if built_in else saved.name, built_in, copies)


def _decks(whole: Selection, wanted: Wanted, user_cards: UserCards) -> dict[str, NamedDeck]:
    """By what the form calls each. The wanted one is among them, and no name is ever taken for a file's."""
    if whole.source.game != "oratorio" and not wanted.deck:
        return {}
    cards, set_id = on_paper(whole.source), set_id_of(wanted.cards)
    decks = {
        key: NamedDeck(offer.name, offer.deck) for key, offer in ready_offers(user_cards, set_id).items()
    }
    for saved in user_cards.decks.all():
        if saved.set_id == set_id:
            held = {card: count for card, count in saved.cards.items() if card in cards.by_id}
            decks[saved.id] = NamedDeck(saved.name, held)
    if wanted.deck and wanted.deck not in decks:
        if (code := code_in(wanted.deck)) is None:
            raise NoSuchDeck
        name = name_from(wanted.name, "") or Text("Shared deck")
        decks[wanted.deck] = NamedDeck(name, read_share_code(code, cards))
    return decks
