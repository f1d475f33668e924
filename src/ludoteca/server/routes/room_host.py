"""The host's projector page, and its commands. Only the browser that opened the room gets an answer."""

import random
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.core.events import Json
from ludoteca.locale import translator
from ludoteca.pages.rooms.results_csv import results_csv
from ludoteca.rooms import groups, host_controls, latecomers, roster, rounds
from ludoteca.rooms.overview import Overview
from ludoteca.rooms.room import MOST_IN_A_LADDER, Room
from ludoteca.server.limits import ACTIONS, NEW_TABLES, ThisAllowance
from ludoteca.server.responses import page, see_other
from ludoteca.server.rooms.host_view import host_view_of
from ludoteca.server.rooms.room_request import RoomHtml, RoomRequest, ThisRoomRequest
from ludoteca.server.transfers import download

router = APIRouter()


class RoomCommand(BaseModel):
    action: Literal[
        "start",
        "stop",
        "pause",
        "resume",
        "set-time",
        "clear-time",
        "close-joining",
        "open-joining",
        "allow-hints",
        "forbid-hints",
        "rename",
        "remove",
        "let-back",
        "reunite",
        "seat",
        "seat-all",
        "group",
        "draw-groups",
        "keep-groups",
        "clear-groups",
        "hide-ranking",
        "show-ranking",
        "end",
    ]
    round: int = Field(1, ge=1, description="The round to `start` or `stop`.")
    minutes: float = Field(0, description="For `set-time`: from now until the games end.")
    member: int = Field(0, description="The player's number, counted in the order of joining.")
    name: str = Field("", description="For `rename`.")
    former: int = Field(0, description="For `reunite`: the member whom the newcomer takes over from.")
    place: str = Field("new-0", description="For `seat`: `seat-TABLE`, `bye-MEMBER` or `new-0`.")
    members: list[int] = Field([], description="For `group`: the players to move.")
    group: int = Field(0, ge=0, le=MOST_IN_A_LADDER, description="For `group`: where to. 0 is no group.")

    def carry_out(self, room: Room) -> None:
        match self.action:
            case "start":
                rounds.start_round(room, self.round, random.SystemRandom())
            case "stop":
                host_controls.stop_round(room, self.round)
            case "pause" | "resume":
                host_controls.set_paused(room, self.action == "pause")
            case "set-time" | "clear-time":
                host_controls.end_games_in(room, self.minutes if self.action == "set-time" else None)
            case "close-joining" | "open-joining":
                host_controls.set_joining(room, self.action == "open-joining")
            case "allow-hints" | "forbid-hints":
                host_controls.set_hints(room, self.action == "allow-hints")
            case "rename":
                roster.rename(room, self.member, self.name)
            case "remove":
                roster.remove(room, self.member)
            case "let-back":
                roster.let_back_in(room, self.member)
            case "reunite":
                roster.reunite(room, self.member, self.former)
            case "seat":
                latecomers.seat(room, self.member, self.place)
            case "seat-all":
                latecomers.seat_everyone(room)
            case "group":
                groups.move(room, self.members, self.group)
            case "draw-groups":
                groups.draw(room, random.SystemRandom())
            case "keep-groups":
                groups.keep_tables(room)
            case "clear-groups":
                groups.clear(room)
            case "hide-ranking" | "show-ranking":
                host_controls.hide_ranking(room, self.action == "hide-ranking")
            case "end":
                host_controls.end(room)


@router.get("/rooms/{room_id}/host", response_class=HTMLResponse)
async def projector(request: Request, caller: ThisRoomRequest) -> Response:
    context = await _context(request, caller, await caller.overview(), None)
    return page("rooms/host_page.html", caller.visitor, **context)


@router.get("/rooms/{room_id}/host/view")
async def projector_view(request: Request, caller: ThisRoomRequest, person: int | None = None) -> RoomHtml:
    """`person` is the member whose dialog is open."""
    overview = await caller.overview()
    context = await _context(request, caller, overview, person)
    return caller.view(overview.room, await caller.render("rooms/host.html", **context))


@router.post("/rooms/{room_id}/host", status_code=303, response_class=RedirectResponse)
async def direct_room(
    caller: ThisRoomRequest, allowance: ThisAllowance, command: Annotated[RoomCommand, Form()]
) -> Response:
    allowance.spend(NEW_TABLES if command.action == "start" else ACTIONS)
    await caller.rooms.command(caller.room_id, caller.token_hash, command.carry_out)
    return see_other(f"{caller.address}/host", caller.visitor)


@router.get("/rooms/{room_id}/results.csv", response_class=Response)
async def room_results_file(caller: ThisRoomRequest) -> Response:
    shown, language = await caller.room_view(await caller.overview()), caller.visitor.language
    _ = translator(language)
    title = _("Results")
    return download(results_csv(shown, language), f"{shown.game.capitalize()} - {title}", "csv")


async def _context(request: Request, caller: RoomRequest, overview: Overview, person: int | None) -> Json:
    return {
        "room": await caller.room_view(overview),
        "host_view": host_view_of(request, overview.room, person),
    }
