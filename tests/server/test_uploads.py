"""Uploads take turns, outside the server's process."""

import asyncio

import pytest

from ludoteca.server import upload_queue
from ludoteca.server.refusals import Unreadable
from ludoteca.server.upload_queue import PIECE_BYTES, UploadQueue
from tests.server.deck_helpers import kept_set
from tests.sheets.saving import as_xlsx, edited, exported, picture, workbook

POST = {"type": "http", "method": "POST", "path": "/cards", "root_path": ""}


@pytest.mark.slow
def test_files_are_read_and_written_in_another_process(client, real_workers, monkeypatch):
    lines, files = edited(exported("barndomen"), amina={"picture": "a.png"}), {"a.png": picture()}
    deck = as_xlsx(workbook(Deck=[["3", "Sara"]]))
    for heavy in ("PIL.Image.open", "zipfile.ZipFile"):
        monkeypatch.delattr(heavy)
    own = kept_set(client, "barndomen", lines, files)
    assert client.get(f"/cards/barndomen/{own}/export.xlsx").content.startswith(b"PK")
    assert client.post("/decks/import", files={"files": ("deck.xlsx", deck)}).status_code == 200


def sender(body, silent=False):
    pieces = [body[:10], body[10:]]

    async def receive():
        if silent and len(pieces) == 1:
            await asyncio.Event().wait()
        return {"type": "http.request", "body": pieces.pop(0), "more_body": bool(pieces)}

    return receive


def test_large_bodies_arrive_whole_one_at_a_time_and_a_silent_sender_holds_up_no_one():
    log, bodies = [], [bytes([n]) * 20 * PIECE_BYTES for n in range(3)]

    async def app(_scope, receive, send):
        message = await receive()
        log.append("begun")
        body = message["body"]
        while message["more_body"]:
            body += (message := await receive())["body"]
        log.append(bodies.index(body))
        await send({})

    async def run():
        queue = UploadQueue(app, ["/cards"])
        silent = asyncio.create_task(queue(POST, sender(bodies[0], silent=True), None))
        await asyncio.gather(*(queue(POST, sender(body), lambda _: asyncio.sleep(0)) for body in bodies))
        silent.cancel()

    asyncio.run(run())
    assert (log[::2], sorted(log[1::2])) == (["begun"] * 3, [0, 1, 2])


def test_a_sender_that_stays_silent_is_given_up(monkeypatch):
    monkeypatch.setattr(upload_queue, "SILENT_SECONDS", 0)
    queue = UploadQueue(lambda _scope, receive, _send: receive(), ["/cards"])
    with pytest.raises(Unreadable, match="stopped on its way"):
        asyncio.run(queue(POST, sender(b"x" * 20, silent=True), None))
