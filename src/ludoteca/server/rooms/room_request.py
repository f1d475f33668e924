"""What the routes of a room share."""

import asyncio
import time
from typing import Annotated

from fastapi import Depends, Path
from pydantic import BaseModel, Field
from starlette.responses import Response

from ludoteca.card_sets.user_cards import BUILT_IN, Offer
from ludoteca.core.registry import spec_of
from ludoteca.pages.rendering import render
from ludoteca.pages.rooms.room_view import RoomView
from ludoteca.play.seats import hashed
from ludoteca.rooms import ladder
from ludoteca.rooms.overview import Overview
from ludoteca.rooms.room import Room
from ludoteca.rooms.room_rules import room_rules_of
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.user_cards import StoredCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor


class RoomHtml(BaseModel):
    version: str = Field(description="Send it back as `known`, to get no `html` while nothing has changed.")
    html: str | None
    table: str | None = Field(description="The table at which this browser has a game going.")
    seconds_left: float | None = Field(description="Until the games end, if the host has set a time.")


class RoomRequest:
    """One browser's dealings with the room in the address."""

    def __init__(
        self,
        room_id: Annotated[str, Path()],
        open_tables: TheOpenTables,
        visitor: ThisVisitor,
        response: Response,
    ) -> None:
        if visitor.sign_in and visitor.sign_in.needs_renewing:
            # A projector may load no page for hours, and its host must not be signed out in mid-tournament.
            visitor.remember(response)
        self.room_id = room_id
        self.address = f"/rooms/{room_id}"
        self.rooms = Rooms(open_tables)
        self.visitor = visitor
        self.token_hash = hashed(visitor.token)

    async def visit(self) -> Room:
        return await self.rooms.visit(self.room_id, self.token_hash)

    async def overview(self) -> Overview:
        return await self.rooms.overview(self.room_id, self.token_hash)

    async def room_view(self, overview: Overview) -> RoomView:
        room, language = overview.room, self.visitor.language
        has_deals = not (room.settings.is_tournament or room.settings.is_ladder)
        compares = has_deals and any(round.is_complete for round in room.rounds)
        game = await self.rooms.game_of(room) if compares else None
        cards = room_rules_of(game.name).cards(game, language) if game else {}
        return RoomView(overview, self.token_hash, language, cards)

    async def deck_offers(self, room: Room, user_cards: StoredCards) -> dict[str, Offer]:
        if not room.settings.ready_decks:
            return {}
        game = await self.rooms.game_of(room)
        return await asyncio.to_thread(spec_of(game.name).page.deck_offers, game, user_cards)

    async def set_to_build_with(self, room: Room, user_cards: StoredCards) -> str:
        """The id that the room's cards have among this browser's sets, once it has joined."""
        shared = await self.rooms.shared_set(room)
        return await asyncio.to_thread(user_cards.sharing.read_as, shared) if shared else BUILT_IN

    async def render(self, template: str, **context: object) -> str:
        """Off the event loop, since a whole class asks for the results at the same moment."""
        return await asyncio.to_thread(render, template, self.visitor.language, **context)

    def view(self, room: Room, html: str | None) -> RoomHtml:
        return RoomHtml(
            version=version_of(room),
            html=html,
            table=room.table_for(room.member_with(self.token_hash)),
            seconds_left=None if room.closes_at is None else max(0, room.closes_at - time.time()),
        )


def version_of(room: Room) -> str:
    """With what time alone can change."""
    return "-".join(map(str, [room.revision, *ladder.waiting(room), *["late"] * room.time_is_up]))


ThisRoomRequest = Annotated[RoomRequest, Depends(RoomRequest)]
