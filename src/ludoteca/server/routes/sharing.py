"""Sharing a card set: publishing it, stopping, and taking up or leaving one that someone else shares."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from starlette.responses import HTMLResponse, Response

from ludoteca.card_sets.check import all_problems, check_sheet
from ludoteca.core.errors import BadCards
from ludoteca.core.short_codes import in_groups
from ludoteca.core.text import Text, joined
from ludoteca.locale import translator
from ludoteca.pages.qr import qr_svg
from ludoteca.server.addresses import public_address, reaches_others
from ludoteca.server.card_sets import SetId, open_own_set
from ludoteca.server.deck_limits import UPLOADS, limited_by
from ludoteca.server.limits import ThisAllowance
from ludoteca.server.live.wrong_codes import guess
from ludoteca.server.responses import page, see_other
from ludoteca.server.set_drafts import changes, removed_names
from ludoteca.server.user_cards import StoredCards, ThisUsersCards
from ludoteca.server.visitor import KnownGame, ThisVisitor, Visitor
from ludoteca.storage.sharing_store import CODE_LENGTH, Published

router = APIRouter(prefix="/cards")


@router.get("/{game}/{set_id}/sharing", response_class=HTMLResponse)
def sharing_page(
    game: KnownGame, set_id: SetId, request: Request, user_cards: ThisUsersCards, visitor: ThisVisitor
) -> Response:
    """For its designer: the code, and what a new version would change."""
    shown, checked = open_own_set(game, set_id, user_cards)
    context = {"shown": shown, "problems": all_problems(checked), "changes": None}
    if published := user_cards.sharing.of(set_id):
        link = public_address(request, f"/join?code={published.code}")
        context |= {
            "code": in_groups(published.code, CODE_LENGTH // 2),
            "link": link,
            "qr": qr_svg(link),
            "home": public_address(request, "/"),
            "reaches_others": reaches_others(request),
        }
        if published.differs_from(shown, checked.sheet):
            old = check_sheet(game, user_cards.sharing.sheet_of(published), {})
            decks = user_cards.sharing.readers_decks(published)
            context["changes"] = changes(old, checked, decks, translator(visitor.language))
    return page("cards/sharing.html", visitor, published=published, **context)


@router.post("/{game}/{set_id}/publish", status_code=303, dependencies=limited_by(UPLOADS))
def publish_set(game: KnownGame, set_id: SetId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    """Gives its readers the cards as they are now, without the designer's own columns."""
    _shown, checked = open_own_set(game, set_id, user_cards)
    if problems := all_problems(checked):
        raise BadCards(joined(Text("Mend the set before you publish it."), problems[0].text()))
    published = user_cards.sharing.of(set_id)
    removed = removed_names(user_cards.sharing.sheet_of(published), checked.sheet, game) if published else {}
    user_cards.sharing.publish(set_id, checked.sheet, removed)
    return see_other(f"/cards/{game}/{set_id}/sharing", visitor)


@router.post("/{game}/{set_id}/stop-sharing", status_code=303)
def stop_sharing(
    game: KnownGame, set_id: SetId, user_cards: ThisUsersCards, visitor: ThisVisitor
) -> Response:
    """Its readers lose it and keep their decks. Running games go on. Publishing again makes a new code."""
    user_cards.sharing.stop(set_id)
    return see_other(f"/cards/{game}/{set_id}/sharing", visitor)


@router.post("/join", status_code=303)
def join_set(
    code: Annotated[str, Form(max_length=3_000, description="A shared set's code or link.")],
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    then: Annotated[
        str, Form(max_length=4_000, pattern=r"^(/\w[!-~]*)?$", description="A page to go on to.")
    ] = "",
) -> Response:
    """Adds the set to those that this browser can read."""
    with guess(allowance):
        published = user_cards.sharing.with_code(code.rpartition("code=")[2])
    if not _id_here(published, user_cards):
        user_cards.sharing.join(published)
    return see_other(then or f"/cards/{published.game}/{_id_here(published, user_cards)}", visitor)


@router.post("/{game}/{set_id}/leave", status_code=303)
def leave_set(game: KnownGame, set_id: SetId, user_cards: ThisUsersCards, visitor: ThisVisitor) -> Response:
    """For a reader, whose decks are kept."""
    user_cards.sharing.leave(set_id)
    return see_other("/cards", visitor)


def invitation_page(code: str, user_cards: StoredCards, visitor: Visitor) -> Response:
    """Where a set's code leads. It adds nothing, since chat programs open the links that are sent in them."""
    published = user_cards.sharing.with_code(code)
    if set_id := _id_here(published, user_cards):
        return see_other(f"/cards/{published.game}/{set_id}", visitor)
    return page("cards/invitation.html", visitor, published=published)


def _id_here(published: Published, user_cards: StoredCards) -> str | None:
    """Its designer has it as the set that they edit."""
    here = user_cards.sets.names(published.game)
    return next((each for each in (published.source_id, published.id) if each in here), None)
