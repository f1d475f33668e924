"""First games, puzzles and the deal of the day. Each leads to a table like any other."""

from typing import Annotated

from fastapi import APIRouter, Path, Query
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.server.limits import NEW_TABLES, ThisAllowance
from ludoteca.server.responses import page, see_other
from ludoteca.server.visitor import TheOpenTables, ThisVisitor, Visitor
from ludoteca.services import practice, puzzles

router = APIRouter()

Name = Annotated[str, Path(max_length=32)]


@router.post("/learn/{game}", status_code=303, response_class=RedirectResponse)
async def first_game(
    game: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """Begins the guided first game, or goes back to the one that this browser has begun."""
    allowance.spend(NEW_TABLES)
    exercise = practice.first_game_of(game)
    return _to_table(await practice.begin_exercise(open_tables, exercise, visitor.token), visitor)


@router.get("/puzzles", response_class=HTMLResponse)
async def puzzles_page(
    open_tables: TheOpenTables, visitor: ThisVisitor, game: Annotated[str, Query(max_length=32)] = ""
) -> Response:
    return page("puzzles.html", visitor, **await puzzles.puzzles_context(open_tables, visitor.token, game))


@router.post("/puzzles/{puzzle}", status_code=303, response_class=RedirectResponse)
async def try_puzzle(
    puzzle: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """With `-solution` after the puzzle's id, the guide shows each move."""
    allowance.spend(NEW_TABLES)
    return _to_table(await puzzles.begin_puzzle(open_tables, visitor.token, puzzle), visitor)


@router.post("/puzzles/{game}/{which}", status_code=303, response_class=RedirectResponse)
async def mined_puzzle(
    game: Name, which: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """`next` is one at this player's level, and `today` the one that everyone gets."""
    allowance.spend(NEW_TABLES)
    return _to_table(await puzzles.begin_mined(open_tables, visitor.token, game, which), visitor)


@router.post("/daily/{game}", status_code=303, response_class=RedirectResponse)
async def daily_deal(
    game: Name, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """Leads to this browser's one table for today's deal. The day ends at midnight UTC."""
    allowance.spend(NEW_TABLES)
    return _to_table(await practice.begin_daily(open_tables, game, visitor.token), visitor)


def _to_table(table_id: str, visitor: Visitor) -> Response:
    return see_other(f"/tables/{table_id}", visitor)
