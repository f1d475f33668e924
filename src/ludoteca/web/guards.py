"""What every request must pass, and the headers that every answer carries."""

from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludoteca.core.text import Text
from ludoteca.sheets.limits import MAX_PACKED_BYTES
from ludoteca.web.addresses import route_path
from ludoteca.web.decks.packing import MAX_IMPORT_BYTES
from ludoteca.web.refusals import refusal

MAX_REQUEST_BYTES: Final = 16_384
# The addresses that take files, with room for the form around them.
MAX_UPLOAD_BYTES: Final = {"/cards": MAX_PACKED_BYTES + 300_000, "/decks/import": MAX_IMPORT_BYTES + 50_000}

POLICY: Final = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope.get("method") in ("GET", "HEAD") or _from_our_own_page(Headers(scope=scope)):
            await self._app(scope, _limited(scope, receive), _with_headers(send))
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            reason = Text("This request came from another site, so it was refused.")
            await refusal(HTTPConnection(scope), 403, reason)(scope, receive, _with_headers(send))


def _from_our_own_page(headers: Headers) -> bool:
    """Browsers name the origin of every form and socket. Other clients cannot be tricked into one."""
    try:
        return "origin" not in headers or urlsplit(headers["origin"]).netloc == headers.get("host")
    except ValueError:
        return False


def _limited(scope: Scope, receive: Receive) -> Receive:
    """A request that announces too much is refused before any of it is read."""
    limit, received = MAX_UPLOAD_BYTES.get(route_path(scope), MAX_REQUEST_BYTES), 0
    announced = Headers(scope=scope).get("content-length", "")
    too_much = HTTPException(413, f"A request is at most {limit:,} bytes.")

    async def limited() -> Message:
        nonlocal received
        if announced.isdecimal() and int(announced) > limit:
            raise too_much
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise too_much
        return message

    return limited


def _with_headers(send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["X-Content-Type-Options"] = "nosniff"
            headers["Referrer-Policy"] = "same-origin"
            # Static files are checked each time, so that an update of Ludoteca shows at once.
            headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
            if headers.get("content-type", "").startswith("text/html"):
                headers["Content-Security-Policy"] = POLICY
        await send(message)

    return with_headers
