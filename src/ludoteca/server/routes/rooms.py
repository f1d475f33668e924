"""Opening a room, and the room as its players meet it."""

import asyncio
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.card_sets.user_cards import set_id_of
from ludoteca.core.registry import spec_of
from ludoteca.pages.forms import known_choice
from ludoteca.play.seats import hashed
from ludoteca.play.table_config import TURN_SECONDS
from ludoteca.rooms import ladder, roster
from ludoteca.rooms.errors import NoSuchMember
from ludoteca.rooms.overview import Overview
from ludoteca.rooms.room import MOST_IN_A_LADDER, MOST_PEOPLE
from ludoteca.rooms.rounds import all_rounds_played
from ludoteca.server.limits import ACTIONS, NEW_TABLES, ThisAllowance
from ludoteca.server.responses import page, see_other
from ludoteca.server.rooms import new_room
from ludoteca.server.rooms.room_request import RoomHtml, ThisRoomRequest, version_of
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor

router = APIRouter()


@router.get("/rooms/new", response_class=HTMLResponse)
def new_room_page(user_cards: ThisUsersCards, visitor: ThisVisitor, cards: str | None = None) -> Response:
    """`cards` is one of this browser's sets for a game with decks, whose decks the form then offers."""
    specs = [spec_of(game) for game in new_room.FORMATS]
    options = {spec.name: spec.page.options(user_cards, cards if spec.has_decks else None) for spec in specs}
    return page(
        "rooms/new.html",
        visitor,
        options=options,
        own_sets={game: user_cards.sets.names(game) for game in options},
        opening=new_room,
        turn_seconds=TURN_SECONDS,
        most_people=MOST_PEOPLE,
        most_in_a_ladder=MOST_IN_A_LADDER,
    )


@router.post(
    "/rooms",
    status_code=303,
    response_class=RedirectResponse,
    openapi_extra={
        "requestBody": {"content": {"application/x-www-form-urlencoded": {"schema": new_room.NEW_ROOM_FORM}}}
    },
)
async def open_room(
    request: Request,
    open_tables: TheOpenTables,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
) -> Response:
    """Makes this browser the host of a new room, and sends it to the projector page."""
    allowance.spend(NEW_TABLES)
    form = {field: str(value) for field, value in (await request.form(max_files=0)).items()}
    game, settings = await asyncio.to_thread(new_room.read_form, form, user_cards)
    shares = set_id_of(form.get("cards")) if settings.ready_decks else None
    room = await Rooms(open_tables).open(hashed(visitor.token), game, settings, shares)
    return see_other(f"/rooms/{room.id}/host", visitor)


@router.get("/rooms/{room_id}", response_class=HTMLResponse)
async def room_page(caller: ThisRoomRequest, user_cards: ThisUsersCards, play: bool = False) -> Response:
    """Opening it takes no place. The host is sent on to the projector page, unless they play too."""
    room = await caller.visit()
    shown = await caller.room_view(Overview(room, {}))
    if shown.hosting and not (shown.me or play):
        return see_other(f"{caller.address}/host", caller.visitor)
    member = room.member_with(caller.token_hash)
    return page(
        "rooms/member_page.html",
        caller.visitor,
        room=shown,
        decks=await caller.deck_offers(room, user_cards),
        cards=await caller.set_to_build_with(room, user_cards),
        my_deck=member.deck_choice if member else "",
    )


@router.get("/rooms/{room_id}/view")
async def room_view(caller: ThisRoomRequest, known: str = "") -> RoomHtml:
    """What the page asks every two seconds. It also tells the host that this player is connected."""
    room = await caller.visit()
    if known == version_of(room):
        return caller.view(room, None)
    shown = await caller.room_view(Overview(room, {}))
    return caller.view(room, await caller.render("rooms/member.html", room=shown))


@router.get("/rooms/{room_id}/seat")
async def whereabouts(caller: ThisRoomRequest) -> dict[str, str | bool | None]:
    """The table at which this browser has a game going, if any.

    A friendly game may add `tournament_over`, and a request for a game in a ladder adds `waiting`.
    """
    room = await caller.visit()
    member = room.member_with(caller.token_hash)
    room_table = room.current.table_of(member.number) if member and room.current else None
    is_left_over = (
        room_table
        and room_table.friendly
        and room.settings.is_tournament
        and (room.over or all_rounds_played(room))
    )
    flags = {"tournament_over": is_left_over, "waiting": member and member.number in ladder.waiting(room)}
    return {"table": room.table_for(member)} | {name: True for name, applies in flags.items() if applies}


@router.post("/rooms/{room_id}/join", status_code=303, response_class=RedirectResponse)
async def join_room(
    caller: ThisRoomRequest, allowance: ThisAllowance, name: Annotated[str, Form()] = ""
) -> Response:
    allowance.spend(ACTIONS)
    await caller.rooms.change(caller.room_id, partial(roster.join, token_hash=caller.token_hash, typed=name))
    return see_other(caller.address, caller.visitor)


@router.post("/rooms/{room_id}/game", status_code=303, response_class=RedirectResponse)
async def ask_for_game(
    caller: ThisRoomRequest,
    open_tables: TheOpenTables,
    allowance: ThisAllowance,
    want: Annotated[Literal["people", "bots", "nothing"], Form()] = "people",
) -> Response:
    """In a ladder: wait for `people`, start now with `bots` in the empty seats, or stop waiting."""
    allowance.spend(ACTIONS if want == "nothing" else NEW_TABLES)
    if want == "nothing":
        await caller.rooms.change(caller.room_id, partial(ladder.withdraw, token_hash=caller.token_hash))
    else:
        await open_tables.check_room_for(caller.visitor.token)
        await caller.rooms.ask_for_game(caller.room_id, caller.token_hash, with_bots=want == "bots")
    return see_other(caller.address, caller.visitor)


@router.post("/rooms/{room_id}/deck", status_code=303, response_class=RedirectResponse)
async def choose_room_deck(
    caller: ThisRoomRequest,
    user_cards: ThisUsersCards,
    allowance: ThisAllowance,
    deck: Annotated[str, Form()] = "",
) -> Response:
    """For this player's games from the next on. No deck is a ready one at random."""
    allowance.spend(ACTIONS)
    offered = await caller.deck_offers(await caller.visit(), user_cards)
    cards = offered[known_choice(deck, "deck", list(offered))].deck if deck else {}
    await caller.rooms.change(
        caller.room_id, lambda room: roster.choose_deck(room, caller.token_hash, deck, cards)
    )
    return see_other(caller.address, caller.visitor)


@router.get("/rooms/{room_id}/results", response_class=HTMLResponse)
async def room_results(caller: ThisRoomRequest) -> Response:
    """Every round, for the host and the players."""
    shown = await caller.room_view(Overview(await caller.visit(), {}))
    if not (shown.hosting or shown.me):
        raise NoSuchMember
    return page("rooms/results_page.html", caller.visitor, room=shown)
