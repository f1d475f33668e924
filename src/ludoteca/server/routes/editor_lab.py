"""Testing a set from the editor: trying a card at a table, and asking the lab."""

import asyncio
from typing import Annotated, Final
from urllib.parse import quote

from fastapi import APIRouter, Form, Path
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, RedirectResponse, Response

from ludoteca.editor.changes import CellChange, take_suggestions
from ludoteca.editor.lab_tasks import REPORT, TUNING, digest_for, sheet_with, task_for
from ludoteca.editor.questions import BOT
from ludoteca.play.seats import Seat
from ludoteca.play.table import new_table_id
from ludoteca.play.table_config import TableConfig
from ludoteca.server.deck_limits import EDITS, TRIALS, limited_by
from ludoteca.server.limits import NEW_TABLES
from ludoteca.server.opened_set import ThisSet
from ludoteca.server.responses import see_other
from ludoteca.server.routes.editor import CardId
from ludoteca.server.visitor import TheOpenTables

# A new try deletes the unfinished one before it, so that tries never fill the list of games.
TRY_ID_PREFIX: Final = "0000000c"

router = APIRouter(prefix="/editor/{game}/{set_id}")

Subject = Annotated[str, Path(max_length=80, description="`report`, `tuning`, or `card-` and a card's id.")]


class Question(BaseModel):
    aim: str = Field("", max_length=32, description="For `tuning`.")


@router.post(
    "/cards/{card}/try", status_code=303, response_class=RedirectResponse, dependencies=limited_by(NEW_TABLES)
)
async def try_card(opened: ThisSet, card: CardId, open_tables: TheOpenTables) -> Response:
    """Leads to a game against bots that has the card at hand."""
    edited, token = opened.edited, opened.visitor.token
    match = await asyncio.to_thread(lambda: edited.editor.try_out(sheet_with(edited, card)[0], card))
    if earlier := [each.id for each in await open_tables.running(token) if each.id.startswith(TRY_ID_PREFIX)]:
        await open_tables.remove(*earlier)
    await open_tables.check_room_for(token)
    seats = (Seat(opened.owner), *[Seat(bot=BOT)] * (match.game.seats - 1))
    config = TableConfig(seats, level=BOT, tried_card=f"{opened.path}/cards/{quote(card, safe='')}")
    table = await open_tables.open(match, config, TRY_ID_PREFIX + new_table_id())
    return see_other(f"/tables/{table.id}", opened.visitor)


@router.get("/balance", response_class=HTMLResponse)
def balance_page(opened: ThisSet) -> Response:
    return opened.page("balance", runs=[opened.run(REPORT), opened.run(TUNING)])


@router.post("/balance", status_code=303, response_class=RedirectResponse, dependencies=limited_by(EDITS))
def take_suggestion(
    opened: ThisSet,
    cell: Annotated[str, Form(max_length=100, description="`CARD COLUMN`, or else all.")] = "",
) -> Response:
    answer = opened.run(TUNING)["answer"]
    taken = [
        CellChange(each["card"], each["column"], each["was"], each["now"])
        for each in (answer["suggestions"] if answer else ())
        if cell in ("", f"{each['card']} {each['column']}")
    ]
    opened.change(lambda edited, _history: take_suggestions(edited, taken))
    return opened.see("/balance#lab-tuning")


@router.post("/lab/{subject}", dependencies=limited_by(TRIALS))
async def ask_lab(opened: ThisSet, subject: Subject, question: Question) -> dict[str, str]:
    """Starts the bots' games in the background. This and the next two answer with the run's `html`."""
    task = await asyncio.to_thread(task_for, opened.edited, subject, question.aim)
    await opened.lab.start(opened.owner, opened.id, subject, task, digest_for(opened.edited, subject))
    return await asyncio.to_thread(follow_lab, opened, subject)


@router.get("/lab/{subject}")
def follow_lab(opened: ThisSet, subject: Subject) -> dict[str, str]:
    return {"html": opened.part("lab_run", run=opened.run(subject))}


@router.delete("/lab/{subject}")
def stop_lab(opened: ThisSet, subject: Subject) -> dict[str, str]:
    opened.lab.stop(opened.id, subject)
    return follow_lab(opened, subject)
