"""One table: its page, the socket that keeps the page current, a seat's actions, and the record."""

import asyncio
from contextlib import suppress
from typing import Annotated, Final, Literal

from fastapi import APIRouter, Path, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, Response

from ludoteca.core.errors import IllegalMove, LudotecaError
from ludoteca.core.record import record_text
from ludoteca.core.text import Text
from ludoteca.tables.errors import CannotResume, StoreFailed
from ludoteca.tables.table import Table
from ludoteca.web.rendering import page, render
from ludoteca.web.scene import scene_of, story_of
from ludoteca.web.visitor import ThisHall, ThisVisitor

MOST_STEPS: Final = 200
TRY_AGAIN_LATER: Final = 1013
NO_SEAT: Final = 4404

router = APIRouter(prefix="/tables/{table_id}")

TableId = Annotated[str, Path(max_length=32)]


class Move(BaseModel):
    action: Literal["move"]
    steps: list[Annotated[str, Field(max_length=200)]] = Field(
        min_length=1, max_length=MOST_STEPS, description='In notation, such as ["open", "done"].'
    )
    answers: int = Field(description="The `moves_played` of the position that this move is for.")


class Declaration(BaseModel):
    action: Literal["resign", "offer", "accept", "decline"]


class Snapshot(BaseModel):
    """The table as one seat sees it. The socket sends one of these at once, and after every change."""

    entries: int = Field(description="Grows with every change, so that a late snapshot can be dropped.")
    moves_played: int
    html: str


@router.get("", response_class=HTMLResponse)
async def table_page(table_id: TableId, hall: ThisHall, visitor: ThisVisitor) -> Response:
    try:
        table, seat = await hall.find(table_id, visitor.token)
    except CannotResume as error:
        saved, seat = await hall.read(table_id, visitor.token)
        return page(
            "table/closed.html", visitor, reason=error.reason, log=story_of(saved, seat, visitor.language)
        )
    return page("table/page.html", visitor, scene=scene_of(table, seat, visitor.language))


@router.post("/actions")
async def act(
    table_id: TableId,
    action: Annotated[Move | Declaration, Field(discriminator="action")],
    hall: ThisHall,
    visitor: ThisVisitor,
) -> Snapshot:
    """Answered once the action is stored. A stale or illegal one gets 409 and changes nothing."""
    table, seat = await hall.find(table_id, visitor.token)
    if isinstance(action, Move):
        await table.play(seat, action.steps, action.answers)
    else:
        await table.declare(seat, action.action)
    return snapshot(table, seat, visitor.language)


@router.get("/record", response_class=Response)
async def record(table_id: TableId, hall: ThisHall, visitor: ThisVisitor) -> Response:
    """The file that `ludoteca replay` reads. It holds every secret, so the game must be over."""
    table, _seat = await hall.find(table_id, visitor.token)
    if table.match.state.ending is None:
        raise IllegalMove(Text("A game can be downloaded once it is over."))
    disposition = f'attachment; filename="{table.match.game.name}-{table.id}.json"'
    return Response(
        record_text(table.match), media_type="application/json", headers={"Content-Disposition": disposition}
    )


@router.websocket("/updates")
async def updates(socket: WebSocket, table_id: TableId, hall: ThisHall, visitor: ThisVisitor) -> None:
    await socket.accept()
    try:
        table, seat = await hall.find(table_id, visitor.token)
    except LudotecaError as error:
        await socket.close(TRY_AGAIN_LATER if isinstance(error, StoreFailed) else NO_SEAT)
        return
    async with asyncio.TaskGroup() as tasks:
        sender = tasks.create_task(_send_changes(socket, table, seat, visitor.language))
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        sender.cancel()


def snapshot(table: Table, seat: int, language: str) -> Snapshot:
    scene = scene_of(table, seat, language)
    html = render(f"{scene.game}/board.html", language, scene=scene)
    return Snapshot(entries=scene.entries, moves_played=scene.moves_played, html=html)


async def _send_changes(socket: WebSocket, table: Table, seat: int, language: str) -> None:
    with table.watch() as changed, suppress(WebSocketDisconnect):
        while True:
            changed.clear()
            await socket.send_text(snapshot(table, seat, language).model_dump_json())
            await changed.wait()
