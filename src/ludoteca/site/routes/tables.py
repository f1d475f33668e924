"""Starting a game, and its table."""

from ludoteca.pages.table_renderer import TableRenderer
from ludoteca.pages.table_view import stored_log
from ludoteca.play.errors import CannotResume, NoSuchTable
from ludoteca.play.seats import seats_of
from ludoteca.play.viewer import Viewer
from ludoteca.services import practice, puzzles, seating
from ludoteca.services.finished_games import opened_match, record_file
from ludoteca.services.hints import given_hint, searched_hint
from ludoteca.services.new_tables import config_from, game_from
from ludoteca.site.local_tables import ME, TOKEN
from ludoteca.site.routing import Answer, Request, Routes

routes = Routes()


def to_table(table_id: str) -> Answer:
    return Answer(redirect=f"/tables/{table_id}")


@routes("POST", "/tables")
async def start_game(request: Request) -> Answer:
    form = {"cards": request.app.own_sets.get(request.get("game"), ""), **request.fields}
    game = await game_from(form, request.cards)
    return to_table(
        (await seating.set_table(request.app.tables, game, config_from(form, game, ME), TOKEN)).id
    )


@routes("GET", "/tables/{table_id}")
async def table_page(request: Request, table_id: str) -> Answer:
    try:
        viewer = Viewer(await request.app.tables.table(table_id), ME)
    except CannotResume as error:
        _head, saved = await request.app.tables.store.load(table_id)
        mine = seats_of(ME, saved.seats)
        log = stored_log(saved, mine[0] if len(mine) == 1 else None, request.language)
        return request.page("table/closed.html", reason=error.reason, log=log)
    except NoSuchTable:
        if its_list := practice.list_of(table_id):
            return Answer(redirect=its_list)
        raise
    return request.page(
        "table/page.html", **TableRenderer(viewer, request.language, lambda _table: {}).board()
    )


@routes("POST", "/tables/{table_id}/hint")
async def hint(request: Request, table_id: str) -> Answer:
    table, language = await request.app.tables.table(table_id), request.language
    return Answer(
        json=given_hint(table, TOKEN, language) or await searched_hint(table, request.app.analyses, language)
    )


@routes("POST", "/tables/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> Answer:
    tables = request.app.tables
    return to_table((await seating.rematch(tables, await tables.table(table_id), TOKEN)).id)


@routes("GET", "/tables/{table_id}/record")
async def record(request: Request, table_id: str) -> Answer:
    name, text = record_file(opened_match(await request.app.tables.table(table_id)))
    return Answer(file=name, content=text.encode())


@routes("POST", "/learn/{game}")
async def first_game(request: Request, game: str) -> Answer:
    return to_table(await practice.begin_exercise(request.app.tables, practice.first_game_of(game), TOKEN))


@routes("POST", "/puzzles/{puzzle}")
async def try_puzzle(request: Request, puzzle: str) -> Answer:
    return to_table(await puzzles.begin_puzzle(request.app.tables, TOKEN, puzzle))


@routes("POST", "/puzzles/{game}/{which}")
async def mined_puzzle(request: Request, game: str, which: str) -> Answer:
    return to_table(await puzzles.begin_mined(request.app.tables, TOKEN, game, which))


@routes("POST", "/daily/{game}")
async def daily_deal(request: Request, game: str) -> Answer:
    return to_table(await practice.begin_daily(request.app.tables, game, TOKEN))
