"""Uploads wait on disk, and are let into memory one at a time."""

import asyncio
import tempfile
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Final

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludoteca.core.text import Text
from ludoteca.server.addresses import route_path
from ludoteca.server.refusals import Unreadable

# A body no larger than this waits for nothing.
PIECE_BYTES: Final = 65_536
# For each address. Further uploads are left unread until there is room.
MOST_ON_DISK: Final = 40
SILENT_SECONDS: Final = 60


class UploadQueue:
    def __init__(self, app: ASGIApp, paths: Iterable[str]) -> None:
        self._app = app
        self._lanes = {path: _Lane() for path in paths}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lane = self._lanes.get(route_path(scope)) if scope.get("method") == "POST" else None
        if lane is None:
            await self._app(scope, receive, send)
            return
        async with aclosing(lane.messages(receive)) as body:

            async def in_turn() -> Message:
                return await anext(body, None) or await receive()

            async def ending_turn(message: Message) -> None:
                # Before the answer is sent, so that a slow reader holds up no one.
                await body.aclose()
                await send(message)

            await self._app(scope, in_turn, ending_turn)


class _Lane:
    def __init__(self) -> None:
        self._room = asyncio.Semaphore(MOST_ON_DISK)
        self._turn = asyncio.Lock()

    async def messages(self, receive: Receive) -> AsyncGenerator[Message, None]:
        """The body, once all of it has come and its turn too. The turn lasts until this is closed."""
        async with self._room:
            with tempfile.SpooledTemporaryFile(PIECE_BYTES) as file:
                while (message := await _next(receive))["type"] == "http.request":
                    await asyncio.to_thread(file.write, message.get("body", b""))
                    if not message.get("more_body"):
                        break
                size = file.tell()
                file.seek(0)
                if message["type"] != "http.request" or size <= PIECE_BYTES:
                    yield {**message, "body": file.read(PIECE_BYTES)}
                    return
                async with self._turn:
                    while piece := await asyncio.to_thread(file.read, 16 * PIECE_BYTES):
                        yield {"type": "http.request", "body": piece, "more_body": file.tell() < size}


async def _next(receive: Receive) -> Message:
    try:
        async with asyncio.timeout(SILENT_SECONDS):
            return await receive()
    except TimeoutError:
        raise Unreadable(408, Text("The upload stopped on its way. Try again.")) from None
