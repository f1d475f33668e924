"""One table in a browser: its page, actions, and the record."""

import asyncio
from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Path, Request
from pydantic import BaseModel, Field
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from ludoteca.core.events import Json
from ludoteca.core.registry import spec_of
from ludoteca.core.short_codes import in_groups
from ludoteca.core.text import Text
from ludoteca.pages.qr import qr_svg
from ludoteca.pages.table_renderer import TableRenderer
from ludoteca.pages.table_view import stored_log
from ludoteca.play.errors import CannotResume, NoSuchTable
from ludoteca.play.seats import LONGEST_NICKNAME, hashed, seats_of
from ludoteca.play.table import Table
from ludoteca.play.viewer import Viewer
from ludoteca.server.addresses import public_address, reaches_others
from ludoteca.server.limits import ACTIONS, ThisAllowance
from ludoteca.server.live.actions import Action
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.responses import page, see_other
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.seat_changes import where_to_join
from ludoteca.server.transfers import record_download
from ludoteca.server.user_cards import StoredCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor, Visitor, wants_a_page
from ludoteca.services.actions import perform
from ludoteca.services.finished_games import opened_match
from ludoteca.services.practice import list_of

router = APIRouter(prefix="/tables/{table_id}")

TableId = Annotated[str, Path(max_length=32)]


class TableHtml(BaseModel):
    """The table as one browser sees it."""

    entries: int = Field(description="Grows with every action, so that a late answer can be dropped.")
    moves_played: int
    html: str


def renderer_for(
    viewer: Viewer, language: str, connection: HTTPConnection, in_parts: bool = False
) -> TableRenderer:
    def invitation(table: Table) -> Json:
        link = public_address(connection, f"/tables/{table.id}")
        return {
            "code": in_groups(table.config.code),
            "link": link,
            "qr": qr_svg(link),
            "home": public_address(connection, "/"),
            "reaches_others": reaches_others(connection),
        }

    return TableRenderer(viewer, language, invitation, in_parts=in_parts)


@router.get("", response_class=HTMLResponse)
async def table_page(
    table_id: TableId, request: Request, open_tables: TheOpenTables, visitor: ThisVisitor
) -> Response:
    """It takes no seat: chat apps open links to show a preview."""
    me = hashed(visitor.token)
    try:
        viewer = Viewer(await open_tables.admit(table_id, visitor.token), me)
    except CannotResume as error:
        saved, seat = await open_tables.read(table_id, visitor.token)
        log = stored_log(saved, seat if len(seats_of(me, saved.seats)) == 1 else None, visitor.language)
        return page("table/closed.html", visitor, reason=error.reason, log=log)
    except NoSuchTable:
        if way_on := await _way_on(request, open_tables, table_id, me):
            return see_other(way_on, visitor)
        raise
    if (
        viewer.table.config.room
        and not viewer.mine
        and (way_on := await _way_on(request, open_tables, table_id, me))
    ):
        return see_other(way_on, visitor)
    if not viewer.table.config.waiting:
        return page("table/page.html", visitor, **renderer_for(viewer, visitor.language, request).board())
    if not viewer.mine and (address := where_to_join(viewer.table)):
        return see_other(address, visitor)
    return await waiting_page(request, open_tables, viewer, visitor)


async def waiting_page(
    request: Request,
    open_tables: OpenTables,
    viewer: Viewer,
    visitor: Visitor,
    typed: Mapping[str, str] | None = None,
    reason: Text | str = "",
) -> Response:
    """After a refusal to join, `typed` is what was in the form."""
    room, game = renderer_for(viewer, visitor.language, request).waiting_room(), viewer.table.match.game
    decks = await asyncio.to_thread(
        spec_of(game.name).page.guest_decks, game, StoredCards(open_tables, visitor)
    )
    return page(
        "table/waiting.html",
        visitor,
        **room,
        decks=decks,
        longest_nickname=LONGEST_NICKNAME,
        typed=typed or {},
        reason=reason,
    )


async def _way_on(request: Request, open_tables: OpenTables, table_id: str, token_hash: str) -> str | None:
    """For a browser that has lost its seat: to a spent puzzle's list, or to a room that has taken it out."""
    if not wants_a_page(request):
        return None
    if its_list := list_of(table_id):
        return its_list
    room_id = (await open_tables.table(table_id)).config.room
    member = (
        (await Rooms(open_tables).visit(room_id, token_hash)).member_with(token_hash) if room_id else None
    )
    return f"/rooms/{room_id}" if member and member.removed else None


@router.post("/actions")
async def act(
    table_id: TableId,
    action: Action,
    request: Request,
    open_tables: TheOpenTables,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
) -> TableHtml:
    """Answered once the action is stored. A stale or illegal one gets 409 and changes nothing."""
    allowance.spend(ACTIONS)
    viewer = Viewer(await open_tables.admit(table_id, visitor.token), hashed(visitor.token))
    await perform(viewer, vars(action))
    return TableHtml(**renderer_for(viewer, visitor.language, request)())


@router.get("/record", response_class=Response)
async def record(table_id: TableId, open_tables: TheOpenTables, visitor: ThisVisitor) -> Response:
    """The file that `ludoteca replay` reads. It holds every secret, so the game must be over."""
    table, _seat = await open_tables.find(table_id, visitor.token)
    return record_download(opened_match(table))
