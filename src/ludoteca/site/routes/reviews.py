"""Looking back at a finished game, and opening a saved one."""

from datetime import UTC, datetime
from types import SimpleNamespace

from ludoteca.core.errors import BadRecord
from ludoteca.core.text import Text
from ludoteca.pages.forms import DEFAULT_LEVEL
from ludoteca.play.errors import NoSuchTable
from ludoteca.play.review.finished_game import Review
from ludoteca.play.seats import Seat, hashed, seats_of
from ludoteca.services import reviews
from ludoteca.services.errors import NoSuchReview
from ludoteca.services.finished_games import config_of, from_record, from_table, record_file, require_unsealed
from ludoteca.services.my_data_file import GameInFile
from ludoteca.services.uploaded_games import MAX_RECORD_BYTES, finished_record, read_upload
from ludoteca.site.local_tables import ME, TOKEN
from ludoteca.site.routes.tables import to_table
from ludoteca.site.routing import Answer, Request, Routes

routes = Routes()


async def _find(request: Request, review_id: str) -> tuple[Review, int]:
    """With the seat to show it from."""
    app = request.app
    if (review := app.review) is None or review.id != review_id:
        try:
            head, saved = await app.tables.store.load(review_id)
        except NoSuchTable:
            raise NoSuchReview from None
        require_unsealed(saved.config, app.tables.clock)
        # A file can bring another game under a deleted one's id.
        key, seat = f"{review_id} {head.checksum}", seats_of(ME, saved.seats)[0]
        past = from_table(saved)
        review = app.review = Review(
            review_id, "upload" if head.opened else "table", key, past, saved.config, seat
        )
    return review, request.number("seat", review.past.game.seats, review.seat)


@routes("GET", "/reviews")
async def saved_games(request: Request) -> Answer:
    stored = [
        SimpleNamespace(
            id=head.id, game=head.game, table_id=None, saved_at=datetime.fromtimestamp(head.played_at, UTC)
        )
        for head in await request.app.tables.store.heads()
        if head.opened
    ]
    return request.page("review/list.html", stored=stored, max_bytes=MAX_RECORD_BYTES)


@routes("POST", "/reviews")
async def open_saved_game(request: Request) -> Answer:
    if len(request.files) != 1:
        raise BadRecord(Text("Choose one saved game."))
    tables, (text, _game, seat) = request.app.tables, read_upload(*next(iter(request.files.items())))
    record, table_id = finished_record(text), hashed(text)[:24]
    await tables.check_room_for(TOKEN)
    config = config_of(from_record(record))
    game = GameInFile.of(table_id, config.with_seat(seat, Seat(ME)), tables.clock.now(), opened=True)
    await tables.take_in(table_id, game, record, text, TOKEN)
    return Answer(redirect=f"/reviews/{table_id}")


@routes("POST", "/reviews/{review_id}/delete")
async def take_away(request: Request, review_id: str) -> Answer:
    await request.app.tables.remove(review_id)
    request.app.review = None
    return Answer(redirect="/reviews")


@routes("GET", "/reviews/{review_id}")
async def review_page(request: Request, review_id: str) -> Answer:
    review, seat = await _find(request, review_id)
    return request.show(reviews.page_of(review, request.number("step", 10**9), seat, request.language))


@routes("GET", "/reviews/{review_id}/steps/{step}")
async def board_at(request: Request, review_id: str, step: str) -> Answer:
    review, seat = await _find(request, review_id)
    return Answer(
        json={"html": reviews.board_at(review, int(step) if step.isdecimal() else -1, seat, request.language)}
    )


@routes("GET", "/reviews/{review_id}/analysis")
async def analysis(request: Request, review_id: str) -> Answer:
    (review, seat), analyses = await _find(request, review_id), request.app.analyses
    if (found := analyses.analysis(review.key, seat)) is None:
        await analyses.stop()
        found = analyses.analyse(review.key, review.timeline, seat)
    return Answer(json=reviews.findings(review, seat, found, request.language))


@routes("GET", "/reviews/{review_id}/record")
async def review_record(request: Request, review_id: str) -> Answer:
    name, text = record_file((await _find(request, review_id))[0].timeline.match)
    return Answer(file=name, content=text.encode())


@routes("POST", "/reviews/{review_id}/play")
async def play_on(request: Request, review_id: str) -> Answer:
    (review, seat), level = await _find(request, review_id), request.get("level") or DEFAULT_LEVEL
    step = request.number("step", 10**9)
    return to_table((await reviews.play_on(request.app.tables, review, TOKEN, step, seat, level)).id)
