"""First games, puzzles and the deal of the day. Each leads to a table like any other."""

from typing import Annotated

from fastapi import APIRouter, Path
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.learning import Exercise
from ludoteca.server.limits import NEW_TABLES, ThisAllowance
from ludoteca.server.responses import page, see_other
from ludoteca.server.visitor import TheOpenTables, ThisVisitor, Visitor
from ludoteca.services import practice

router = APIRouter()

Name = Annotated[str, Path(max_length=32)]


@router.post("/learn/{game}", status_code=303, response_class=RedirectResponse)
async def first_game(
    game: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """Begins the guided first game, or goes back to the one that this browser has begun."""
    allowance.spend(NEW_TABLES)
    return await _begin(practice.first_game_of(game), open_tables, visitor)


@router.get("/puzzles", response_class=HTMLResponse)
async def puzzles(open_tables: TheOpenTables, visitor: ThisVisitor) -> Response:
    return page("puzzles.html", visitor, **await practice.puzzles_context(open_tables, visitor.token))


@router.post("/puzzles/{puzzle}", status_code=303, response_class=RedirectResponse)
async def try_puzzle(
    puzzle: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """With `-solution` after the puzzle's id, the guide shows each move."""
    allowance.spend(NEW_TABLES)
    return await _begin(await practice.puzzle_of(puzzle), open_tables, visitor)


@router.post("/daily/{game}", status_code=303, response_class=RedirectResponse)
async def daily_deal(
    game: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """Leads to this browser's one table for today's deal. The day ends at midnight UTC."""
    allowance.spend(NEW_TABLES)
    table_id = await practice.begin_daily(open_tables, game, visitor.token)
    return see_other(f"/tables/{table_id}", visitor)


async def _begin(exercise: Exercise, open_tables: TheOpenTables, visitor: Visitor) -> Response:
    return see_other(
        f"/tables/{await practice.begin_exercise(open_tables, exercise, visitor.token)}", visitor
    )
