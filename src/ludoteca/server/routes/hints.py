"""A hint for the seat that a table is waiting for. The page and programs ask in the same way."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ludoteca.core.checks import nothing_to_choose
from ludoteca.core.text import Text
from ludoteca.locale import translator
from ludoteca.play.errors import NotAllowed
from ludoteca.play.seats import hashed, seats_of
from ludoteca.server.limits import HINTS, ThisAllowance
from ludoteca.server.routes.table import TableId
from ludoteca.server.visitor import TheAnalysisService, TheOpenTables, ThisVisitor

router = APIRouter()


class Advice(BaseModel):
    steps: list[str] = Field(
        description="One whole move, as the action `move` takes it. Empty for a puzzle's clue."
    )
    answers: int = Field(description="The `moves_played` of the position that it is for.")
    move: str = Field(description="The move in words.")
    reason: str


@router.post("/tables/{table_id}/hint")
@router.post("/api/tables/{table_id}/hint", tags=["API"])
async def hint(
    table_id: TableId,
    open_tables: TheOpenTables,
    analysis_service: TheAnalysisService,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
) -> Advice:
    """From that seat's view alone. It changes nothing, and one position always gets the same hint."""
    table, _seat = await open_tables.find(table_id, visitor.token)
    match, seat = table.match, table.match.state.to_move
    if not table.config.gives_hints:
        raise NotAllowed(Text("The host has not allowed hints at this table."))
    if seat not in seats_of(hashed(visitor.token), table.seats) or not table.is_asked(seat):
        raise nothing_to_choose()
    say = translator(visitor.language).say
    if (cue := table.cue) and cue.task:
        return Advice(
            steps=cue.steps, answers=match.moves_played, move=say(cue.task), reason=say(cue.idea or "")
        )
    if table.exercise and table.exercise.clue:
        title, clue = say(table.exercise.title), say(table.exercise.clue)
        return Advice(steps=[], answers=match.moves_played, move=title, reason=clue)
    allowance.spend(HINTS)
    found = await analysis_service.hint(match, visitor.language)
    return Advice(steps=list(found.steps), answers=match.moves_played, move=found.move, reason=found.reason)
