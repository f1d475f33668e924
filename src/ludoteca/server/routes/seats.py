"""Getting to a table in a browser: codes, joining, leaving, rematches, and moving to another device."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Request
from pydantic import BaseModel
from starlette.responses import HTMLResponse, Response

from ludoteca.core.errors import BadSetting
from ludoteca.core.short_codes import as_issued, in_groups
from ludoteca.pages.qr import qr_svg
from ludoteca.pages.rendering import render
from ludoteca.play.seats import hashed
from ludoteca.play.viewer import Viewer
from ludoteca.server import seat_changes
from ludoteca.server.addresses import public_address, reaches_others
from ludoteca.server.limits import ACTIONS, NEW_TABLES, ThisAllowance
from ludoteca.server.live.pasted import address_in
from ludoteca.server.live.wrong_codes import guess
from ludoteca.server.responses import page, see_other
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.routes.sharing import invitation_page
from ludoteca.server.routes.table import TableId, waiting_page
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor, wants_a_page
from ludoteca.services import seating
from ludoteca.storage.codes import SEAT_LIFE, Codes
from ludoteca.storage.errors import NoSuchCode
from ludoteca.storage.sharing_store import CODE_LENGTH

router = APIRouter()

Typed = Annotated[str, Form(max_length=100)]


class Carrying(BaseModel):
    code: str
    html: str


@router.get("/join", response_class=HTMLResponse)
async def follow_code(
    open_tables: TheOpenTables,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    code: Annotated[str, Query(max_length=3_000)] = "",
) -> Response:
    """Leads to a table, a room or a set, or to where a pasted link or a deck's code does. It joins none."""
    if address := address_in(code):
        return see_other(address, visitor)
    if not as_issued(code):
        return page("table/code.html", visitor, typed="", reason="")
    try:
        with guess(allowance):
            if len(as_issued(code)) == CODE_LENGTH:
                return await asyncio.to_thread(invitation_page, code, user_cards, visitor)
            found = await asyncio.to_thread(Codes(open_tables.store.engine).find, code)
    except NoSuchCode as error:
        response = page("table/code.html", visitor, typed=code, reason=error.reason)
        response.status_code = 404
        return response
    if found.kind == "seat":
        return page("table/take_over.html", visitor, code=as_issued(code))
    return see_other(f"/{found.kind}s/{found.target}", visitor)


@router.post("/join", status_code=303)
async def take_over_seat(
    code: Typed, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """With a code from `POST /tables/{table_id}/carry`. The seat leaves the browser that had it."""
    with guess(allowance):
        table, holder = await seat_changes.carry(open_tables, code, visitor.token)
    if table.config.room:
        await Rooms(open_tables).hand_over(holder, hashed(visitor.token), table.config.room)
    return see_other(f"/tables/{table.id}", visitor)


@router.post("/tables/{table_id}/carry")
async def carry(
    table_id: TableId,
    request: Request,
    open_tables: TheOpenTables,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
) -> Carrying:
    """A code, good once and for ten minutes, that moves this browser's seat to another."""
    allowance.spend(NEW_TABLES)
    table, _seat = await open_tables.find(table_id, visitor.token)
    code = await seat_changes.carrying_code(open_tables, table, visitor.token)
    html = render(
        "table/carry.html",
        visitor.language,
        code=in_groups(code),
        qr=qr_svg(public_address(request, f"/join?code={code}")),
        home=public_address(request, "/"),
        reaches_others=reaches_others(request),
        minutes=SEAT_LIFE.seconds // 60,
    )
    return Carrying(code=code, html=html)


@router.post("/tables/{table_id}/join", status_code=303)
async def join(
    table_id: TableId,
    request: Request,
    open_tables: TheOpenTables,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    name: Typed = "",
    deck: Typed = "",
) -> Response:
    allowance.spend(ACTIONS)
    table = await open_tables.admit(table_id, visitor.token)
    try:
        await seat_changes.take_a_seat(open_tables, table, visitor.token, name, deck, user_cards)
    except BadSetting as error:
        if not (wants_a_page(request) and table.config.waiting):
            raise
        viewer, typed = Viewer(table, hashed(visitor.token)), {"name": name, "deck": deck}
        response = await waiting_page(request, open_tables, viewer, visitor, typed, error.reason)
        response.status_code = 400
        return response
    return see_other(f"/tables/{table_id}", visitor)


@router.post("/tables/{table_id}/leave", status_code=303)
async def leave(table_id: TableId, open_tables: TheOpenTables, visitor: ThisVisitor) -> Response:
    """Before the game has begun."""
    table, _seat = await open_tables.find(table_id, visitor.token)
    await seat_changes.leave(open_tables, table, visitor.token)
    return see_other("/", visitor)


@router.post("/tables/{table_id}/seats/{seat}", status_code=303)
async def reseat(
    table_id: TableId,
    seat: int,
    player: Annotated[Literal["bot", "open"], Form()],
    open_tables: TheOpenTables,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
) -> Response:
    """For the host, before the game has begun."""
    allowance.spend(ACTIONS)
    await seat_changes.reseat(
        await open_tables.admit(table_id, visitor.token), visitor.token, seat, bot=player == "bot"
    )
    return see_other(f"/tables/{table_id}", visitor)


@router.post("/tables/{table_id}/rematch", status_code=303)
async def rematch(
    table_id: TableId, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    allowance.spend(NEW_TABLES)
    table, _seat = await open_tables.find(table_id, visitor.token)
    return see_other(f"/tables/{(await seating.rematch(open_tables, table, visitor.token)).id}", visitor)
