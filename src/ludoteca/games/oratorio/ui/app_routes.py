"""The deck pages in the browser-only app."""

from ludoteca.card_sets.user_cards import MOST_DECKS, set_id_of
from ludoteca.core.errors import BadDeck, BadSetting
from ludoteca.core.files import file_stem
from ludoteca.core.text import Text
from ludoteca.games.oratorio.decks.files import read_deck_files
from ludoteca.games.oratorio.ui import deck_pages
from ludoteca.games.oratorio.ui.deck_builder import Builder
from ludoteca.games.oratorio.ui.deck_files import all_decks_zipped, list_file
from ludoteca.locale import translator
from ludoteca.site.routing import Answer, Request, Routes

routes = Routes()


def _set_of(request: Request) -> str | None:
    return set_id_of(request.get("cards") or request.app.own_sets.get("oratorio", ""))


def _builder(request: Request, deck_id: str) -> Builder:
    return Builder(deck_id, request.cards, request.language, request.site)


@routes("GET", "/decks")
async def deck_list_page(request: Request) -> Answer:
    return request.page(
        "oratorio/decks/list.html",
        **deck_pages.list_context(request.cards, request.language, _set_of(request)),
    )


@routes("POST", "/decks")
async def new_deck(request: Request) -> Answer:
    fields = map(request.get, ("cards", "start", "code", "name", "once"))
    return Answer(redirect=f"/decks/{deck_pages.new_deck(request.cards, request.language, *fields)}")


@routes("POST", "/decks/import")
async def import_decks(request: Request) -> Answer:
    cards, language, set_id, text = request.cards, request.language, _set_of(request), request.get("text")
    try:
        try:
            read = read_deck_files(request.files, MOST_DECKS)
        except ModuleNotFoundError:
            # What reads workbooks is compiled, and so is not in the app.
            raise BadDeck(
                Text("The app cannot open a spreadsheet. Copy its rows, and paste them here.")
            ) from None
        return Answer(
            redirect=deck_pages.import_decks(cards, language, text, read, set_id, request.get("once"))
        )
    except (BadDeck, BadSetting) as error:
        return request.page(
            "oratorio/decks/list.html", 400, **deck_pages.list_context(cards, language, set_id, text, error)
        )


@routes("GET", "/decks/export")
async def export_decks(request: Request) -> Answer:
    _ = translator(request.language)
    return Answer(file=f"{_('My decks')}.zip", content=all_decks_zipped(request.cards, request.language))


@routes("GET", "/decks/shared/{code}")
async def shared_deck(request: Request, code: str) -> Answer:
    fields = map(request.get, ("cards", "name", "set"))
    return request.show(deck_pages.shared_page(request.cards, request.language, code, *fields))


@routes("GET", "/decks/{deck_id}")
async def builder_page(request: Request, deck_id: str) -> Answer:
    return request.page("oratorio/decks/builder.html", **_builder(request, deck_id).page_context())


@routes("GET", "/decks/{deck_id}/state")
@routes("PUT", "/decks/{deck_id}/state")
async def deck_state(request: Request, deck_id: str) -> Answer:
    builder = _builder(request, deck_id)
    if request.body:
        builder.change(**request.body)
    return Answer(json=builder.state())


@routes("POST", "/decks/{deck_id}/automatic")
async def automatic_deck(request: Request, deck_id: str) -> Answer:
    return Answer(json={"cards": _builder(request, deck_id).automatic(**request.body)})


@routes("GET", "/decks/{deck_id}/hand")
async def draw_a_hand(request: Request, deck_id: str) -> Answer:
    return Answer(json={"html": _builder(request, deck_id).hand()})


@routes("GET", "/decks/{deck_id}/list")
async def deck_list_file(request: Request, deck_id: str) -> Answer:
    deck = _builder(request, deck_id).deck
    listed = list_file(deck, request.cards, request.language)
    return Answer(file=f"{file_stem(deck.saved.name)}.txt", content=listed.encode())


@routes("POST", "/decks/{deck_id}/copy")
async def copy_deck(request: Request, deck_id: str) -> Answer:
    copy_id = deck_pages.copy_deck(request.cards, request.language, deck_id, request.get("once"))
    return Answer(redirect=f"/decks/{copy_id}")


@routes("POST", "/decks/{deck_id}/delete")
async def delete_deck(request: Request, deck_id: str) -> Answer:
    request.cards.decks.remove(deck_id)
    return Answer(redirect="/decks")
