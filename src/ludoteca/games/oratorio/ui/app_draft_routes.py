"""Drafts in the browser-only app."""

from ludoteca.games.oratorio.drafts.meeting import meet_here
from ludoteca.games.oratorio.drafts.my_drafts import MyDrafts
from ludoteca.games.oratorio.ui import draft_pages
from ludoteca.site.local_tables import TOKEN
from ludoteca.site.routing import Answer, Request, Routes

routes = Routes()


def _mine(request: Request) -> MyDrafts:
    return MyDrafts(request.app.tables, request.cards, TOKEN)


def _set_of(request: Request) -> str:
    return request.get("cards") or request.app.own_sets.get("oratorio", "")


@routes("GET", "/drafts")
async def drafts(request: Request) -> Answer:
    return request.show(await draft_pages.list_page(_mine(request), _set_of(request)))


@routes("POST", "/drafts")
async def begin_draft(request: Request) -> Answer:
    code, with_friend = request.get("code"), request.get("friend") == "on"
    return Answer(redirect=await _mine(request).begin(_set_of(request), code, with_friend))


@routes("GET", "/drafts/{code}")
async def draft(request: Request, code: str) -> Answer:
    return request.show(
        await draft_pages.draft_page(_mine(request), code, _set_of(request), request.language)
    )


@routes("POST", "/drafts/{code}/picks")
async def pick(request: Request, code: str, by_friend: bool = False) -> Answer:
    opened = await _mine(request).open(code)
    return Answer(redirect=await opened.pick(request.get("card"), request.get("number"), by_friend))


@routes("POST", "/drafts/{code}/play")
async def play_rival(request: Request, code: str) -> Answer:
    return Answer(redirect=await (await _mine(request).open(code)).play(request.language))


@routes("POST", "/drafts/{code}/delete")
async def delete_draft(request: Request, code: str) -> Answer:
    return Answer(redirect=await _mine(request).delete(code))


@routes("GET", "/drafts/{code}/friend")
async def with_a_friend(request: Request, code: str) -> Answer:
    return request.show(await draft_pages.friend_page(_mine(request), code, request.language, request.site))


@routes("GET", "/drafts/{code}/friend/picks")
async def friends_picks(request: Request, code: str) -> Answer:
    return request.show(await draft_pages.friends_pick_page(_mine(request), code, request.language))


@routes("POST", "/drafts/{code}/friend/picks")
async def pick_for_friend(request: Request, code: str) -> Answer:
    return await pick(request, code, by_friend=True)


@routes("POST", "/drafts/{code}/friend/here")
async def play_friend_here(request: Request, code: str) -> Answer:
    return Answer(redirect=await meet_here(await _mine(request).open(code), request.get("deck")))
