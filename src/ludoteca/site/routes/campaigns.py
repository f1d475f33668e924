"""Playing a campaign, and loading one's own from a CSV file."""

from ludoteca.campaigns.files import check_campaign
from ludoteca.core.errors import BadSetting
from ludoteca.core.files import file_stem
from ludoteca.core.text import Text
from ludoteca.services.campaign_writing import only_file, sheet_to_edit, writing_context
from ludoteca.services.campaigns import MAIN, PlayedCampaign, own_campaigns
from ludoteca.services.own_campaigns import OwnCampaigns
from ludoteca.sheets.archives import may_be_workbook
from ludoteca.site.local_tables import TOKEN
from ludoteca.site.routing import Answer, Request, Routes

routes = Routes()


def _mine(request: Request, game: str) -> OwnCampaigns:
    return own_campaigns(request.app.tables, request.cards, TOKEN, game)


async def _played(request: Request, game: str, campaign: str) -> PlayedCampaign:
    return await PlayedCampaign.open(
        request.app.tables, request.cards, TOKEN, request.language, game, campaign
    )


@routes("GET", "/campaigns/{game}/own")
async def writing(request: Request, game: str) -> Answer:
    return request.page(
        "campaigns/own.html", **await writing_context(_mine(request, game), request.cards, game)
    )


@routes("POST", "/campaigns/{game}/own")
async def upload_campaign(request: Request, game: str) -> Answer:
    mine, cards, (name, raw) = _mine(request, game), request.get("cards"), only_file(request.files)
    if may_be_workbook(raw):
        raise BadSetting(Text("The app reads no workbooks. Save {file} as CSV UTF-8.", file=name))
    checked = check_campaign(game, name, raw, mine.set_text(cards))
    if checked.sheet:
        await mine.upload(checked.sheet, cards)
    context = await writing_context(mine, request.cards, game, cards, checked)
    return request.page("campaigns/own.html", 200 if checked.sheet else 400, **context)


@routes("GET", "/campaigns/{game}/own/sheet.csv")
async def download_sheet(request: Request, game: str) -> Answer:
    name, content = await sheet_to_edit(
        _mine(request, game), game, request.get("source"), "csv", request.language
    )
    return Answer(file=f"{file_stem(name)}.csv", content=content)


@routes("POST", "/campaigns/{game}/{campaign}/delete")
async def delete_campaign(request: Request, game: str, campaign: str) -> Answer:
    await _mine(request, game).remove(campaign)
    return Answer(redirect=f"/campaigns/{game}/own")


@routes("GET", "/campaigns/{game}")
@routes("GET", "/campaigns/{game}/{campaign}")
async def campaign_map(request: Request, game: str, campaign: str = MAIN) -> Answer:
    return request.show(await (await _played(request, game, campaign)).map_page())


@routes("POST", "/campaigns/{game}/{campaign}/restart")
async def restart(request: Request, game: str, campaign: str) -> Answer:
    return Answer(redirect=await (await _played(request, game, campaign)).restart())


@routes("GET", "/campaigns/{game}/{campaign}/deck")
async def deck_page(request: Request, game: str, campaign: str) -> Answer:
    return request.show(await (await _played(request, game, campaign)).deck_page())


@routes("POST", "/campaigns/{game}/{campaign}/deck")
async def save_deck(request: Request, game: str, campaign: str) -> Answer:
    return request.show(await (await _played(request, game, campaign)).save_deck(request.fields), 400)


@routes("GET", "/campaigns/{game}/{campaign}/days/{day}")
async def day_page(request: Request, game: str, campaign: str, day: str) -> Answer:
    return request.show(await (await _played(request, game, campaign)).day_page(day))


@routes("GET", "/campaigns/{game}/{campaign}/days/{day}/together")
async def together(request: Request, game: str, campaign: str, day: str) -> Answer:
    return request.show(await (await _played(request, game, campaign)).together_page(day))


@routes("POST", "/campaigns/{game}/{campaign}/days/{day}")
async def play_day(request: Request, game: str, campaign: str, day: str) -> Answer:
    return Answer(redirect=await (await _played(request, game, campaign)).play(day, request.fields))


@routes("POST", "/campaigns/{game}/{campaign}/days/{day}/prize")
async def choose_prize(request: Request, game: str, campaign: str, day: str) -> Answer:
    return Answer(
        redirect=await (await _played(request, game, campaign)).choose_prize(day, request.get("prize"))
    )
