"""The pages around the tables."""

import re

from ludoteca.core.errors import BadSetting
from ludoteca.core.registry import GAMES, all_specs
from ludoteca.core.spelling import tidy
from ludoteca.rooms.lesson_codes import read_deal
from ludoteca.services.lobby import home_context, together_context
from ludoteca.services.puzzles import puzzles_context
from ludoteca.site.local_tables import TOKEN
from ludoteca.site.routing import Answer, Request, Routes

routes = Routes()


@routes("GET", "/")
async def home(request: Request) -> Answer:
    app = request.app
    context = await home_context(app.tables, request.cards, TOKEN, request.language, app.own_sets)
    return request.page("home.html", rooms=[], **context)


@routes("GET", "/together")
async def together(request: Request) -> Answer:
    game = request.get("game") or next(iter(GAMES))
    cards = request.get("cards") or request.app.own_sets.get(game)
    return request.page("table/new.html", **await together_context(request.cards, game, cards))


@routes("GET", "/puzzles")
async def puzzles(request: Request) -> Answer:
    return request.page(
        "puzzles.html", **await puzzles_context(request.app.tables, TOKEN, request.get("game"))
    )


@routes("GET", "/join")
async def follow_code(request: Request) -> Answer:
    """Leads to a lesson's deal, or to where a pasted link or a deck's code does."""
    typed = tidy(request.get("code")[:3_000])
    if link := re.search(r"#(/[^\s<>\"“”«»]*[\w=%-])", typed):
        return Answer(redirect=link[1])
    if address := next(filter(None, (spec.page.address_in(typed) for spec in all_specs())), None):
        return Answer(redirect=address)
    try:
        return Answer(redirect=f"/deal/{read_deal(typed).code}")
    except BadSetting as error:
        return request.page("table/code.html", 404, typed=typed, reason=error.reason if typed else "")
