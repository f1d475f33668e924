"""Drafts."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Path, Query, Request
from starlette.responses import HTMLResponse, Response

from ludoteca.games.oratorio.drafts.meeting import meet_here, meet_online
from ludoteca.games.oratorio.drafts.my_drafts import MyDrafts, OpenedDraft
from ludoteca.games.oratorio.ui import draft_pages
from ludoteca.play.seats import LONGEST_NICKNAME
from ludoteca.server.addresses import public_address, reaches_others
from ludoteca.server.deck_limits import EDITS, NEW_DECKS, limited_by
from ludoteca.server.limits import NEW_TABLES
from ludoteca.server.responses import see_other, show
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor

router = APIRouter(prefix="/drafts")

Code = Annotated[str, Path(max_length=32)]
ItsSet = Annotated[str, Query(max_length=32, description="The set to offer first.")]
Field = Annotated[str, Form(max_length=200)]


def _mine(tables: TheOpenTables, user_cards: ThisUsersCards, visitor: ThisVisitor) -> MyDrafts:
    return MyDrafts(tables, user_cards, visitor.token)


Mine = Annotated[MyDrafts, Depends(_mine)]


async def _opened(code: Code, mine: Mine) -> OpenedDraft:
    return await mine.open(code)


Opened = Annotated[OpenedDraft, Depends(_opened)]


@router.get("", response_class=HTMLResponse)
async def drafts(mine: Mine, visitor: ThisVisitor, cards: ItsSet = "") -> Response:
    return show(await draft_pages.list_page(mine, cards), visitor)


@router.post("", status_code=303, dependencies=limited_by(NEW_DECKS))
async def begin_draft(
    mine: Mine, visitor: ThisVisitor, cards: Field = "", code: Field = "", friend: Field = ""
) -> Response:
    """`cards` is the set, and a friend's `code` gives their offers. `friend=on` leads to the invitation."""
    return see_other(await mine.begin(cards, code, friend == "on"), visitor)


@router.get("/{code}", response_class=HTMLResponse)
async def draft(code: Code, mine: Mine, visitor: ThisVisitor, cards: ItsSet = "") -> Response:
    """The next pick or the next rival. Whoever does not have this draft is invited to it."""
    return show(await draft_pages.draft_page(mine, code, cards, visitor.language), visitor)


@router.post("/{code}/picks", status_code=303, dependencies=limited_by(EDITS))
async def pick(opened: Opened, visitor: ThisVisitor, number: Field, card: Field = "") -> Response:
    """`number` is that of the picks so far. With no `card`, a bot picks the rest."""
    return see_other(await opened.pick(card, number, by_friend=False), visitor)


@router.post("/{code}/play", status_code=303, dependencies=limited_by(NEW_TABLES))
async def play_rival(opened: Opened, visitor: ThisVisitor) -> Response:
    return see_other(await opened.play(visitor.language), visitor)


@router.post("/{code}/delete", status_code=303, dependencies=limited_by(EDITS))
async def delete_draft(code: Code, mine: Mine, visitor: ThisVisitor) -> Response:
    return see_other(await mine.delete(code), visitor)


@router.get("/{code}/friend", response_class=HTMLResponse)
async def with_a_friend(code: Code, mine: Mine, visitor: ThisVisitor, request: Request) -> Response:
    shown = await draft_pages.friend_page(mine, code, visitor.language, public_address(request, ""))
    return show(shown, visitor, reaches_others=reaches_others(request), longest_nickname=LONGEST_NICKNAME)


@router.get("/{code}/friend/picks", response_class=HTMLResponse)
async def friends_picks(code: Code, mine: Mine, visitor: ThisVisitor) -> Response:
    """For a friend at the same device."""
    return show(await draft_pages.friends_pick_page(mine, code, visitor.language), visitor)


@router.post("/{code}/friend/picks", status_code=303, dependencies=limited_by(EDITS))
async def pick_for_friend(opened: Opened, visitor: ThisVisitor, number: Field, card: Field = "") -> Response:
    return see_other(await opened.pick(card, number, by_friend=True), visitor)


@router.post("/{code}/friend/here", status_code=303, dependencies=limited_by(NEW_TABLES))
async def play_friend_here(opened: Opened, visitor: ThisVisitor) -> Response:
    return see_other(await meet_here(opened, ""), visitor)


@router.post("/{code}/friend/online", status_code=303, dependencies=limited_by(NEW_TABLES))
async def play_friend_online(opened: Opened, visitor: ThisVisitor, name: Field = "") -> Response:
    """Joins someone who waits with the same draft, or else waits."""
    return see_other(await meet_online(opened, name), visitor)
