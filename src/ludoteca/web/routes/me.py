"""My data: a recovery code, leaving a shared device, and deleting everything."""

import asyncio
from dataclasses import replace
from typing import Annotated, Final, Literal

from fastapi import APIRouter, Form, Request
from starlette.responses import HTMLResponse, Response

from ludoteca.core.errors import LudotecaError
from ludoteca.rooms.rooms import Rooms
from ludoteca.tables.belongings import Belongings
from ludoteca.tables.codes import in_groups
from ludoteca.tables.errors import NoSuchCode
from ludoteca.tables.hall import Hall
from ludoteca.tables.recovery import RecoveryCodes
from ludoteca.tables.review_shelf import UPLOAD_LIFE
from ludoteca.tables.seats import hashed, new_token
from ludoteca.web.limits import WRONG_CODES, Limit, Rate, ThisAllowance
from ludoteca.web.rendering import page, see_other
from ludoteca.web.visitor import ThisHall, ThisVisitor, Visitor

NEW_CODES: Final = Limit("recovery codes", Rate(20, 600), Rate(1_000, 600))

router = APIRouter(prefix="/me")

Sure = Annotated[Literal["yes"], Form(description="It cannot be undone.")]


@router.get("", response_class=HTMLResponse)
def my_data(
    request: Request,
    hall: ThisHall,
    visitor: ThisVisitor,
    done: Literal["recovered", "forgotten", "deleted"] | None = None,
) -> Response:
    return _my_page(request, hall, visitor, done=done)


@router.post("/code", response_class=HTMLResponse)
def new_recovery_code(
    request: Request, hall: ThisHall, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """Shows it this once. The last one stops working."""
    allowance.spend(NEW_CODES)
    code = RecoveryCodes(hall.store.engine).issue(visitor.token)
    return _my_page(request, hall, visitor, code=in_groups(code, 4))


@router.post("/recover", status_code=303)
async def recover(
    request: Request,
    hall: ThisHall,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    code: Annotated[str, Form(max_length=100)] = "",
) -> Response:
    """This browser becomes the code's, and brings along what it had. The other browser goes on working."""
    engine = hall.store.engine
    allowance.spend(WRONG_CODES)
    try:
        token = await asyncio.to_thread(RecoveryCodes(engine).token_of, code)
    except NoSuchCode as error:
        return await asyncio.to_thread(_my_page, request, hall, visitor, typed=code, error=error)
    allowance.refund(WRONG_CODES)
    if token != visitor.token:
        hashes = hashed(visitor.token), hashed(token)
        await Rooms(hall).hand_over(*hashes)
        await hall.hand_over(*hashes)
        await asyncio.to_thread(Belongings(engine).hand_over, *hashes)
    return see_other("/me?done=recovered", replace(visitor, token=token))


@router.post("/forget", status_code=303)
def forget_this_browser(sure: Sure, visitor: ThisVisitor) -> Response:
    """It gets a new token. What it had stays on the server, for the recovery code to bring back."""
    return see_other("/me?done=forgotten", replace(visitor, token=new_token()))


@router.post("/delete", status_code=303)
async def delete_my_data(sure: Sure, hall: ThisHall, visitor: ThisVisitor) -> Response:
    """At other people's tables a bot takes the seat. If it fails halfway, asking again finishes it."""
    token_hash = hashed(visitor.token)
    await Rooms(hall).forget(token_hash)
    await hall.forget(token_hash)
    await asyncio.to_thread(Belongings(hall.store.engine).forget, token_hash)
    return see_other("/me?done=deleted", replace(visitor, token=new_token()))


def _my_page(
    request: Request,
    hall: Hall,
    visitor: Visitor,
    *,
    done: str | None = None,
    code: str = "",
    typed: str = "",
    error: LudotecaError | None = None,
) -> Response:
    engine, token_hash = hall.store.engine, hashed(visitor.token)
    response = page(
        "me.html",
        visitor,
        counts=Belongings(engine).count(token_hash),
        has_code=RecoveryCodes(engine).exists_for(token_hash),
        kept=request.app.state.retention,
        upload_days=UPLOAD_LIFE.days,
        done=done,
        code=code,
        typed=typed,
        trouble=error.reason if error else "",
    )
    response.status_code = 404 if error else 200
    return response
