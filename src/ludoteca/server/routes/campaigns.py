"""Playing a campaign, and writing one."""

import asyncio
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, File, Form, Path, Query, Request, UploadFile
from starlette.responses import HTMLResponse, Response

from ludoteca.campaigns.files import check_campaign
from ludoteca.faces.pictures import check_picture
from ludoteca.server.addresses import public_address
from ludoteca.server.deck_limits import EDITS, EXPORTS, UPLOADS, limited_by
from ludoteca.server.file_jobs import FILE_SECONDS, FileJobs
from ludoteca.server.limits import NEW_TABLES
from ludoteca.server.responses import page, see_other, show
from ludoteca.server.transfers import download, uploaded
from ludoteca.server.user_cards import ThisUsersCards
from ludoteca.server.visitor import TheOpenTables, ThisVisitor
from ludoteca.services.campaign_writing import only_file, sheet_to_edit, writing_context
from ludoteca.services.campaigns import MAIN, PlayedCampaign, own_campaigns
from ludoteca.services.own_campaigns import OwnCampaigns

router = APIRouter(prefix="/campaigns/{game}")

Name = Annotated[str, Path(max_length=60)]
Digest = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]


def _mine(
    game: Name, tables: TheOpenTables, user_cards: ThisUsersCards, visitor: ThisVisitor
) -> OwnCampaigns:
    return own_campaigns(tables, user_cards, visitor.token, game)


async def _played(
    game: Name, campaign: Name, tables: TheOpenTables, user_cards: ThisUsersCards, visitor: ThisVisitor
) -> PlayedCampaign:
    return await PlayedCampaign.open(tables, user_cards, visitor.token, visitor.language, game, campaign)


async def _fields(request: Request) -> dict[str, str]:
    return {field: str(value) for field, value in (await request.form(max_files=0)).items()}


Mine = Annotated[OwnCampaigns, Depends(_mine)]
Played = Annotated[PlayedCampaign, Depends(_played)]
Fields = Annotated[dict[str, str], Depends(_fields)]


@router.get("", response_class=HTMLResponse)
async def built_in_map(
    game: Name, tables: TheOpenTables, user_cards: ThisUsersCards, visitor: ThisVisitor
) -> Response:
    return await campaign_map(await _played(game, MAIN, tables, user_cards, visitor), visitor)


@router.get("/own", response_class=HTMLResponse)
async def writing(
    game: Name,
    mine: Mine,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    request: Request,
    cards: str = "",
) -> Response:
    context = await writing_context(mine, user_cards, game, cards)
    return page("campaigns/own.html", visitor, site=public_address(request, ""), **context)


@router.post("/own", response_class=HTMLResponse, dependencies=limited_by(UPLOADS))
async def upload_campaign(
    game: Name,
    cards: Annotated[str, Form(max_length=32, description="The set that it is played with.")],
    files: Annotated[list[UploadFile], File()],
    mine: Mine,
    user_cards: ThisUsersCards,
    visitor: ThisVisitor,
    jobs: FileJobs,
    request: Request,
) -> Response:
    """Keeps it, in place of one with the same name, or answers 400 with every problem."""
    its_set = await asyncio.to_thread(mine.set_text, cards)
    async with jobs.reserve() as worker:
        file = only_file(await asyncio.to_thread(uploaded, files))
        checked = await worker.run(check_campaign, game, *file, its_set, check_picture, seconds=FILE_SECONDS)
    if checked.sheet:
        await mine.upload(checked.sheet, cards)
    context = await writing_context(mine, user_cards, game, cards, checked)
    status = 200 if checked.sheet else 400
    return show(("campaigns/own.html", context), visitor, status, site=public_address(request, ""))


@router.get("/own/sheet.{form}", response_class=Response, dependencies=limited_by(EXPORTS))
async def download_sheet(
    game: Name,
    form: Literal["csv", "xlsx"],
    source: Annotated[str, Query(max_length=32, description="A campaign of your own, a set, or `campaign`.")],
    mine: Mine,
    visitor: ThisVisitor,
) -> Response:
    name, content = await sheet_to_edit(mine, game, source, form, visitor.language)
    return download(content, name, form)


@router.get("/shared/{digest}", response_class=HTMLResponse)
async def invitation(game: Name, digest: Digest, mine: Mine, visitor: ThisVisitor) -> Response:
    """It adds nothing: chat apps open links to show a preview."""
    return page(
        "campaigns/shared.html", visitor, game=game, campaign=await mine.opened(await mine.shared(digest))
    )


@router.post("/shared/{digest}", status_code=303, dependencies=limited_by(UPLOADS))
async def add_shared(game: Name, digest: Digest, mine: Mine, visitor: ThisVisitor) -> Response:
    own = await mine.add_shared(digest)
    return see_other(f"/campaigns/{game}/{own.id}", visitor)


@router.post("/{campaign}/delete", status_code=303)
async def delete_campaign(game: Name, campaign: Name, mine: Mine, visitor: ThisVisitor) -> Response:
    await mine.remove(campaign)
    return see_other(f"/campaigns/{game}/own", visitor)


@router.get("/{campaign}", response_class=HTMLResponse)
async def campaign_map(played: Played, visitor: ThisVisitor) -> Response:
    return show(await played.map_page(), visitor)


@router.post("/{campaign}/restart", status_code=303, dependencies=limited_by(EDITS))
async def restart(played: Played, visitor: ThisVisitor) -> Response:
    return see_other(await played.restart(), visitor)


@router.get("/{campaign}/deck", response_class=HTMLResponse)
async def deck_page(played: Played, visitor: ThisVisitor) -> Response:
    return show(await played.deck_page(), visitor)


@router.post("/{campaign}/deck", status_code=303, dependencies=limited_by(EDITS))
async def save_deck(played: Played, fields: Fields, visitor: ThisVisitor) -> Response:
    """Takes a count for each `card-ID`. An illegal deck gets 400."""
    return show(await played.save_deck(fields), visitor, 400)


@router.get("/{campaign}/days/{day}", response_class=HTMLResponse)
async def day_page(day: Name, played: Played, visitor: ThisVisitor) -> Response:
    return show(await played.day_page(day), visitor)


@router.get("/{campaign}/days/{day}/together", response_class=HTMLResponse)
async def together(day: Name, played: Played, visitor: ThisVisitor) -> Response:
    return show(await played.together_page(day), visitor)


@router.post("/{campaign}/days/{day}", status_code=303, dependencies=limited_by(NEW_TABLES))
async def play_day(day: Name, played: Played, fields: Fields, visitor: ThisVisitor) -> Response:
    """Leads to the day's table. A mission takes the fields that `POST /tables` has for other people."""
    return see_other(await played.play(day, fields), visitor)


@router.post("/{campaign}/days/{day}/prize", status_code=303, dependencies=limited_by(EDITS))
async def choose_prize(
    day: Name, played: Played, visitor: ThisVisitor, prize: Annotated[str, Form()] = ""
) -> Response:
    """`prize` counts from 0. Its cards go into the deck."""
    return see_other(await played.choose_prize(day, prize), visitor)
