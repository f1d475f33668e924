"""A room as its players meet it."""

from fastapi import APIRouter

from ludoteca.rooms import Rooms
from ludoteca.tables.seats import hashed
from ludoteca.web.visitor import ThisHall, ThisVisitor

router = APIRouter()


@router.get("/rooms/{room_id}/seat")
async def whereabouts(room_id: str, hall: ThisHall, visitor: ThisVisitor) -> dict[str, str | None]:
    """The table at which this browser has a game going, if any."""
    room = await Rooms(hall).visit(room_id, hashed(visitor.token))
    return {"table": room.table_for(room.member_with(hashed(visitor.token)))}
