"""My data: the record, the file, recovery codes, signing in and out, and deleting everything."""

import asyncio
from typing import Annotated, Final, Literal

from fastapi import APIRouter, File, Form, Request, UploadFile
from starlette.responses import HTMLResponse, Response

from ludoteca.core.errors import LudotecaError
from ludoteca.core.short_codes import in_groups
from ludoteca.core.text import Text
from ludoteca.play.errors import NotAllowed
from ludoteca.play.seats import hashed, new_token
from ludoteca.server.deck_limits import limited_by
from ludoteca.server.limits import WRONG_CODES, Limit, Rate, ThisAllowance
from ludoteca.server.my_data_export import MOST_EXPORTED, export_my_data
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.responses import page, see_other
from ludoteca.server.rooms.room_service import Rooms
from ludoteca.server.sign_in import IDLE_HOURS, SignIn
from ludoteca.server.transfers import download, uploaded
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor, Visitor
from ludoteca.services.my_data_file import MAX_FILE_BYTES
from ludoteca.services.my_data_loading import Loaded, load_my_data
from ludoteca.services.record import record_context
from ludoteca.storage.database import erase_deleted
from ludoteca.storage.errors import NoSuchCode
from ludoteca.storage.recovery import RecoveryCodes
from ludoteca.storage.user_data import Counts, UserData

NEW_CODES: Final = Limit("recovery codes", Rate(20, 600), Rate(1_000, 600))
DATA_FILES: Final = Limit("My data files", Rate(10, 600), Rate(200, 600))

router = APIRouter(prefix="/me")

Sure = Annotated[Literal["yes"], Form(description="It cannot be undone.")]
Done = Literal["recovered", "merged", "signed-out", "unprotected", "forgotten", "deleted"]


@router.get("", response_class=HTMLResponse)
def my_data(
    request: Request, open_tables: TheOpenTables, visitor: ThisVisitor, done: Done | None = None
) -> Response:
    return _my_page(request, open_tables, visitor, done=done)


@router.get("/record", response_class=HTMLResponse)
async def my_record(open_tables: TheOpenTables, visitor: ThisVisitor, game: str = "") -> Response:
    """`game` comes first."""
    return page("record.html", visitor, **await record_context(open_tables.progress(visitor.token), game))


@router.get("/file", response_class=Response, dependencies=limited_by(DATA_FILES))
async def save_a_file(
    open_tables: TheOpenTables, user_cards: ThisUsersCards, visitor: ThisVisitor
) -> Response:
    """The My data file: progress, decks with their sets, and the latest finished games."""
    content = await export_my_data(open_tables, user_cards, visitor.token)
    return await asyncio.to_thread(download, content, f"my-data-{open_tables.clock.today()}", "ludoteca")


@router.post("/code", response_class=HTMLResponse)
def new_recovery_code(
    request: Request, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """Shows it this once. The last one stops working."""
    allowance.spend(NEW_CODES)
    code = RecoveryCodes(open_tables.store.engine).issue(visitor.token)
    return _my_page(request, open_tables, visitor, code=in_groups(code, 4))


@router.post("/new", response_class=HTMLResponse)
def new_player(
    request: Request, open_tables: TheOpenTables, visitor: ThisVisitor, allowance: ThisAllowance
) -> Response:
    """For a shared computer: signs in as someone who has nothing yet, and shows their code."""
    if _would_be_lost(open_tables, visitor):
        return see_other("/me?done=unprotected", visitor)
    allowance.spend(NEW_CODES)
    newcomer = visitor.signed_in(SignIn(new_token(), stays=False))
    code = RecoveryCodes(open_tables.store.engine).issue(newcomer.token)
    return _my_page(request, open_tables, newcomer, code=in_groups(code, 4), done="new")


@router.post("/recover", status_code=303)
def sign_in(
    request: Request,
    open_tables: TheOpenTables,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    code: Annotated[str, Form(max_length=100)] = "",
    stay: Annotated[bool, Form(description="Also after the browser is closed.")] = False,
) -> Response:
    """This browser reaches the code's things until it signs out. Nothing in the database changes."""
    allowance.spend(WRONG_CODES)
    try:
        token = RecoveryCodes(open_tables.store.engine).token_of(code)
    except NoSuchCode as error:
        return _my_page(request, open_tables, visitor, typed=code, error=error)
    allowance.refund(WRONG_CODES)
    if _would_be_lost(open_tables, visitor):
        return see_other("/me?done=unprotected", visitor)
    # The browser in which the code was made has its things until it signs out.
    return see_other(
        "/me?done=recovered", visitor.signed_in(SignIn(token, stay or token == visitor.own_token))
    )


@router.post("/merge", status_code=303)
async def merge(sure: Sure, open_tables: TheOpenTables, visitor: ThisVisitor) -> Response:
    """Whoever is signed in gets what the browser had before, if no code protects it."""
    if visitor.sign_in is None or await asyncio.to_thread(_left_in_browser, open_tables, visitor) is None:
        raise NotAllowed(Text("These things are someone else’s, so they cannot be added to yours."))
    hashes = hashed(visitor.own_token), hashed(visitor.token)
    await Rooms(open_tables).hand_over(*hashes)
    await open_tables.hand_over(*hashes)
    await asyncio.to_thread(UserData(open_tables.store.engine).hand_over, *hashes)
    return see_other("/me?done=merged", visitor)


@router.post("/sign-out", status_code=303)
def sign_out(open_tables: TheOpenTables, visitor: ThisVisitor) -> Response:
    """The browser goes back to what it had before a code was entered."""
    if _would_be_lost(open_tables, visitor):
        return see_other("/me?done=unprotected", visitor)
    return see_other("/me?done=signed-out", visitor.leaving() if visitor.sign_in else visitor)


@router.post("/forget", status_code=303)
def forget_this_browser(sure: Sure, visitor: ThisVisitor) -> Response:
    """What it had stays on the server, for the recovery code to bring back."""
    return see_other("/me?done=forgotten", visitor.leaving())


@router.post("/load", response_class=HTMLResponse, dependencies=limited_by(DATA_FILES))
async def load_a_file(
    files: Annotated[list[UploadFile], File()],
    request: Request,
    open_tables: TheOpenTables,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
) -> Response:
    """Adds what a My data file holds. It overwrites nothing."""
    given, finder = await asyncio.to_thread(uploaded, files), request.app.state.review_finder
    loaded, contents = await load_my_data(given, open_tables, user_cards, visitor.token, finder)
    if contents.lessons:
        loaded.troubles.append(Text("The lessons stay in the file, since a server has rooms in their place."))
    return await asyncio.to_thread(_my_page, request, open_tables, visitor, loaded=loaded)


@router.post("/delete", status_code=303)
async def delete_my_data(sure: Sure, open_tables: TheOpenTables, visitor: ThisVisitor) -> Response:
    """At other people's tables a bot takes the seat. If it fails halfway, asking again finishes it."""
    token_hash = hashed(visitor.token)
    await Rooms(open_tables).forget(token_hash)
    await open_tables.forget(token_hash)
    await asyncio.to_thread(UserData(open_tables.store.engine).forget, token_hash)
    await asyncio.to_thread(erase_deleted, open_tables.store.engine)
    return see_other("/me?done=deleted", visitor.leaving())


def _without_code(open_tables: OpenTables, token: str) -> Counts | None:
    """What the token has, if no code leads to it."""
    engine, token_hash = open_tables.store.engine, hashed(token)
    return None if RecoveryCodes(engine).exists_for(token_hash) else UserData(engine).count(token_hash)


def _would_be_lost(open_tables: OpenTables, visitor: Visitor) -> bool:
    """Someone can be signed in without a code, if they have deleted it from another browser."""
    return visitor.sign_in is not None and bool(_without_code(open_tables, visitor.token))


def _left_in_browser(open_tables: OpenTables, visitor: Visitor) -> Counts | None:
    """What the browser had before the sign-in, unless it is known to be another person's."""
    if visitor.own_token == visitor.token:
        return None
    met = UserData(open_tables.store.engine).have_met(hashed(visitor.own_token), hashed(visitor.token))
    return None if met else _without_code(open_tables, visitor.own_token)


def _my_page(
    request: Request,
    open_tables: OpenTables,
    visitor: Visitor,
    *,
    done: str | None = None,
    code: str = "",
    typed: str = "",
    error: LudotecaError | None = None,
    loaded: Loaded | None = None,
) -> Response:
    engine, token_hash = open_tables.store.engine, hashed(visitor.token)
    response = page(
        "me.html",
        visitor,
        counts=UserData(engine).count(token_hash),
        has_code=RecoveryCodes(engine).exists_for(token_hash),
        left_here=_left_in_browser(open_tables, visitor),
        kept=request.app.state.retention,
        idle_hours=IDLE_HOURS,
        done=done,
        loaded=loaded,
        max_bytes=MAX_FILE_BYTES,
        most_exported=MOST_EXPORTED,
        code=code,
        typed=typed,
        trouble=error.reason if error else "",
    )
    response.status_code = 404 if error else 200
    return response
