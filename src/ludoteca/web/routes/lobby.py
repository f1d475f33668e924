"""The pages around the tables, and starting a game."""

import asyncio
from datetime import UTC, datetime
from typing import Final

from babel.dates import format_timedelta
from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.bots import BOTS
from ludoteca.core.match import Match
from ludoteca.games import GAMES
from ludoteca.web.boards import board_of
from ludoteca.web.forms import DEFAULT_LEVEL, one_of
from ludoteca.web.rendering import page, see_other
from ludoteca.web.shelves import TheseShelves
from ludoteca.web.visitor import ThisHall, ThisVisitor

# The form is read by hand, because each game adds fields of its own.
NEW_GAME_FORM: Final = {
    "type": "object",
    "required": ["game"],
    "properties": {
        "game": {"enum": GAMES},
        "level": {"enum": BOTS, "default": DEFAULT_LEVEL},
        "seat": {"type": "integer", "minimum": 0, "default": 0},
    },
    "additionalProperties": {"type": "string", "description": "cards, deck, other_deck and rule-NAME"},
}

router = APIRouter()


@router.get("/", response_class=HTMLResponse)
async def home(hall: ThisHall, shelves: TheseShelves, visitor: ThisVisitor) -> Response:
    def ago(moment: datetime) -> str:
        return format_timedelta(moment - datetime.now(UTC), add_direction=True, locale=visitor.language)

    return page(
        "home.html",
        visitor,
        options={game: await asyncio.to_thread(board_of(game).options, shelves) for game in GAMES},
        running=await hall.running(visitor.token),
        finished=await hall.finished(visitor.token),
        ago=ago,
    )


@router.post(
    "/tables",
    status_code=303,
    response_class=RedirectResponse,
    openapi_extra={
        "requestBody": {"content": {"application/x-www-form-urlencoded": {"schema": NEW_GAME_FORM}}}
    },
)
async def start_game(
    request: Request, hall: ThisHall, shelves: TheseShelves, visitor: ThisVisitor
) -> Response:
    """Seats this browser, known by its cookie, at a new table with bots, and sends it there."""
    form = {field: str(value) for field, value in (await request.form(max_files=0)).items()}
    game = await asyncio.to_thread(board_of(one_of(form, "game", GAMES, "")).load, form, shelves)
    seat = one_of(form, "seat", [str(seat) for seat in range(game.seats)], "0")
    table = await hall.start(
        Match(game), visitor.token, int(seat), one_of(form, "level", BOTS, DEFAULT_LEVEL)
    )
    return see_other(f"/tables/{table.id}", visitor)


@router.get("/about", response_class=HTMLResponse)
async def about(visitor: ThisVisitor) -> Response:
    return page("about.html", visitor)
