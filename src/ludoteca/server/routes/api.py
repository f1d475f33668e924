"""The same play as in the browser, as JSON for programs."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Depends, Path, Query, Security
from fastapi.security import HTTPBearer
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.responses import Response

from ludoteca.bots import BOTS
from ludoteca.card_sets.card_data import card_data
from ludoteca.card_sets.user_cards import BUILT_IN
from ludoteca.core.errors import BadSetting
from ludoteca.core.registry import GAMES
from ludoteca.pages.forms import DEFAULT_LEVEL, RULE_PREFIX, known_choice
from ludoteca.play.seats import Seat, hashed, new_token, nickname
from ludoteca.play.table import Table
from ludoteca.play.table_config import WINDOW_SECONDS, TableConfig
from ludoteca.play.viewer import Viewer
from ludoteca.server import seat_changes
from ludoteca.server.card_sets import open_set
from ludoteca.server.limits import ACTIONS, NEW_TABLES, ThisAllowance
from ludoteca.server.live.actions import Action
from ludoteca.server.live.table_json import JsonFeed, TableState
from ludoteca.server.live.wrong_codes import guess
from ludoteca.server.routes.table import TableId
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import KnownGame, TheOpenTables, ThisVisitor, Visitor
from ludoteca.services import seating
from ludoteca.services.actions import perform
from ludoteca.services.new_tables import game_from, kind_of
from ludoteca.storage.codes import Codes
from ludoteca.storage.errors import NoSuchCode

router = APIRouter(prefix="/api", tags=["API"])

Word = Annotated[str, Field(max_length=200)]
Since = Annotated[int | None, Query(ge=0, description="The `entries` of the last state that you have.")]


class Token(BaseModel):
    token: str = Field(description="Send it as `Authorization: Bearer TOKEN`. Whoever has it has your seats.")


class NewTable(BaseModel, extra="forbid"):
    game: Word = Field(examples=list(GAMES))
    players: list[Literal["me", "open", "bot"]] | None = Field(
        None, max_length=3, description="One for each seat, with one `me`. The default is me, and then bots."
    )
    name: Word = ""
    cards: Word = Field("", description="A built-in set, or the id of one of your own.")
    deck: Word = Field(
        "", description="A ready deck, `automatic`, the id of one of your own, or a share code."
    )
    other_deck: Word = ""
    rules: dict[Word, bool | int] = {}
    short: bool = Field(False, description="A game of about ten minutes.")
    level: Word = Field(DEFAULT_LEVEL, examples=list(BOTS))
    turn_seconds: int = Field(0, ge=0, le=3600, description="For each decision. 0 is no timer.")
    window_seconds: int = Field(
        WINDOW_SECONDS, ge=0, le=60, description="For a reaction in another's turn. At 0 the table waits."
    )
    stand_ins: bool = True
    hints: bool = Field(
        False, description="Allows them among people. Alone with bots they are always allowed."
    )


class Joining(BaseModel, extra="forbid"):
    name: Word = ""
    deck: Word = Field("", description="In place of the one that the host chose.")


class Reseating(BaseModel):
    player: Literal["bot", "open"]


class Listed(BaseModel):
    id: str
    game: str
    turn: int
    played_at: datetime
    waiting: bool
    over: bool
    score: float | None


class Found(BaseModel):
    kind: Literal["table", "room"]
    id: str


class Card(BaseModel, extra="allow"):
    id: str
    name: str
    kind: str
    text: str = Field(description="Its rules text.")
    abilities: list[dict[str, Any]] = Field(description="Its parsed effects, each with a `type`.")


class Cards(BaseModel):
    cards: list[Card]


async def _with_token(
    visitor: ThisVisitor, _scheme: Annotated[object, Security(HTTPBearer(auto_error=False))]
) -> Visitor:
    if visitor.is_new:
        reason = "This needs a token from POST /api/tokens, sent as: Authorization: Bearer TOKEN"
        raise HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})
    return visitor


Holder = Annotated[Visitor, Depends(_with_token)]


@router.post("/tokens", status_code=201)
async def make_token() -> Token:
    return Token(token=new_token())


@router.get("/cards/{game}")
def list_cards(
    game: KnownGame,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    cards: Annotated[
        str, Query(max_length=32, description="A built-in set, or the id of one that you have.")
    ] = BUILT_IN,
) -> Cards:
    _saved, checked = open_set(game, cards, user_cards, with_pictures=False)
    return Cards.model_validate({"cards": card_data(checked, visitor.language)})


@router.get("/codes/{code}")
async def look_up(
    code: Annotated[str, Path(max_length=100)], open_tables: TheOpenTables, allowance: ThisAllowance
) -> Found:
    with guess(allowance):
        found = await asyncio.to_thread(Codes(open_tables.store.engine).find, code)
        if found.kind == "seat":
            raise NoSuchCode
    return Found(kind=found.kind, id=found.target)


@router.get("/tables")
async def my_tables(open_tables: TheOpenTables, holder: Holder) -> list[Listed]:
    """The running ones, and the latest that have ended."""
    mine = [*await open_tables.running(holder.token), *await open_tables.finished(holder.token)]
    return [Listed(**vars(summary)) for summary in mine]


@router.post("/tables", status_code=201, response_model=TableState)
async def set_table(
    wish: NewTable,
    open_tables: TheOpenTables,
    user_cards: ThisUsersCards,
    holder: Holder,
    allowance: ThisAllowance,
) -> Response:
    allowance.spend(NEW_TABLES)
    host = wish.players.index("me") if wish.players and "me" in wish.players else 0
    form = wish.model_dump(include={"game", "cards", "deck", "other_deck"}) | {"seat": str(host)}
    form["short"] = "on" if wish.short else "off"
    rules = {RULE_PREFIX + rule: str(value).lower() for rule, value in wish.rules.items()}
    game, level = await game_from(form | rules, user_cards), known_choice(wish.level, "level", BOTS)
    players: Sequence[str] = wish.players or ["me", *["bot"] * (game.seats - 1)]
    if len(players) != game.seats or players.count("me") != 1:
        raise BadSetting(f'players: {game.name} takes {game.seats}, of which one is "me".')
    sitters = {
        "me": Seat(hashed(holder.token), name=nickname(wish.name)),
        "open": Seat(),
        "bot": Seat(bot=level),
    }
    seats = tuple(sitters[player] for player in players)
    settings = wish.model_dump(include={"turn_seconds", "window_seconds", "stand_ins", "hints"})
    wanted = TableConfig(seats, kind_of(seats), host, level=level, **settings)
    return _state(await seating.set_table(open_tables, game, wanted, holder.token), holder, status=201)


@router.get("/tables/{table_id}", response_model=TableState)
async def look(
    table_id: TableId,
    open_tables: TheOpenTables,
    visitor: ThisVisitor,
    allowance: ThisAllowance,
    since: Since = None,
) -> Response:
    """Without a seat, this is a spectator's view."""
    allowance.spend(ACTIONS)
    return _state(await open_tables.admit(table_id, visitor.token), visitor, since)


@router.post("/tables/{table_id}/join", response_model=TableState)
async def join(
    table_id: TableId,
    wish: Joining,
    open_tables: TheOpenTables,
    user_cards: ThisUsersCards,
    holder: Holder,
    allowance: ThisAllowance,
) -> Response:
    """Takes the first open seat. The game begins when the last is taken."""
    allowance.spend(ACTIONS)
    table = await open_tables.admit(table_id, holder.token)
    await seat_changes.take_a_seat(open_tables, table, holder.token, wish.name, wish.deck, user_cards)
    return _state(table, holder)


@router.post("/tables/{table_id}/leave", status_code=204)
async def leave(table_id: TableId, open_tables: TheOpenTables, holder: Holder) -> None:
    """Before the game has begun."""
    await seat_changes.leave(open_tables, (await open_tables.find(table_id, holder.token))[0], holder.token)


@router.put("/tables/{table_id}/seats/{seat}", response_model=TableState)
async def reseat(
    table_id: TableId,
    seat: int,
    wish: Reseating,
    open_tables: TheOpenTables,
    holder: Holder,
    allowance: ThisAllowance,
) -> Response:
    """For the host, before the game has begun."""
    allowance.spend(ACTIONS)
    table = await open_tables.admit(table_id, holder.token)
    await seat_changes.reseat(table, holder.token, seat, bot=wish.player == "bot")
    return _state(table, holder)


@router.post("/tables/{table_id}/actions", response_model=TableState)
async def act(
    table_id: TableId,
    action: Action,
    open_tables: TheOpenTables,
    holder: Holder,
    allowance: ThisAllowance,
    since: Since = None,
) -> Response:
    """Answered once the action is stored. A stale or illegal one gets 409 and changes nothing."""
    allowance.spend(ACTIONS)
    table = await open_tables.admit(table_id, holder.token)
    await perform(Viewer(table, hashed(holder.token)), vars(action))
    return _state(table, holder, since)


@router.post("/tables/{table_id}/rematch", response_model=TableState)
async def rematch(
    table_id: TableId, open_tables: TheOpenTables, holder: Holder, allowance: ThisAllowance
) -> Response:
    """Gives the new table, which begins when every player has asked for it."""
    allowance.spend(NEW_TABLES)
    table, _seat = await open_tables.find(table_id, holder.token)
    return _state(await seating.rematch(open_tables, table, holder.token), holder)


def _state(table: Table, visitor: Visitor, since: int | None = None, status: int = 200) -> Response:
    viewer = Viewer(table, hashed(visitor.token))
    if viewer.mine:
        table.connections.call(viewer.token_hash)
        table.recount()
    return Response(
        orjson.dumps(JsonFeed(viewer, visitor.language, since)()), status, media_type="application/json"
    )
