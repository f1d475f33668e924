"""My data in the app: saving all to one file, loading such a file, and deleting everything."""

from contextlib import suppress

from ludoteca.core.errors import BadRecord, BadSetting
from ludoteca.core.text import Text
from ludoteca.pages.forms import one_of
from ludoteca.play.errors import NoSuchTable
from ludoteca.services.my_data_file import MAX_FILE_BYTES, Contents, GameInFile, Writer
from ludoteca.services.my_data_loading import Loaded, load_my_data
from ludoteca.services.record import record_context
from ludoteca.site.lesson_store import LessonStore
from ludoteca.site.local_tables import TOKEN
from ludoteca.site.routing import Answer, Request, Routes
from ludoteca.site.table_feed import ThisWorker

routes = Routes()


@routes("GET", "/me")
async def my_data(request: Request, loaded: Loaded | None = None) -> Answer:
    return request.page(
        "app/me.html",
        games=await request.app.tables.count(TOKEN),
        decks=len(request.cards.decks.all()),
        lessons=len(await LessonStore(request.app.storage).all()),
        deleted=request.get("done") == "deleted",
        loaded=loaded,
        max_bytes=MAX_FILE_BYTES,
    )


@routes("GET", "/me/record")
async def my_record(request: Request) -> Answer:
    progress = request.app.tables.progress(TOKEN)
    return request.page("record.html", **await record_context(progress, request.get("game")))


@routes("GET", "/me/file")
async def save_a_file(request: Request) -> Answer:
    store, cards, writer, games = request.app.tables.store, request.cards, Writer(), []
    for listed in await store.heads():
        with suppress(NoSuchTable):
            head, text = await store.record(listed.id)
            writer.add_game(head.id, text)
            games.append(GameInFile.of(head.id, head.config, head.played_at, head.opened))
    sets = [cards.sets.find(set_id) for set_id in await cards.sets_in_use(store.progress)]
    lessons = {
        each.code: {"made_at": each.made_at, "setup": each.setup, "results": each.results}
        for each in await LessonStore(request.app.storage).all()
    }
    content = writer.finish(Contents(games, cards.decks.all(), sets, lessons, await store.progress.read()))
    # Not .zip, which Safari would unpack.
    return Answer(file=f"my-data-{request.app.tables.clock.today()}.ludoteca", content=content)


@routes("POST", "/me/load")
async def load_a_file(request: Request) -> Answer:
    loaded, contents = await load_my_data(
        request.files, request.app.tables, request.cards, TOKEN, ThisWorker()
    )
    for code, listed in contents.lessons.items():
        try:
            is_new = await LessonStore(request.app.storage).take_in(code, listed)
        except (BadRecord, BadSetting):
            loaded.troubles.append(Text("The lesson {code} is damaged, and was left out.", code=code[:20]))
        else:
            loaded.lessons += is_new
            loaded.here_already += not is_new
    return await my_data(request, loaded)


@routes("POST", "/me/delete")
async def delete_my_data(request: Request) -> Answer:
    one_of(request.fields, "sure", ["yes"], "")
    await request.app.storage.write({"": None}, {})
    request.app.review = None
    return Answer(redirect="/me?done=deleted")
