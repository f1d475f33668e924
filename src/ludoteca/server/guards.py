"""What every request must pass, and the headers that every answer carries."""

import json
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

from babel.numbers import format_decimal
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludoteca.campaigns.files import MAX_FILE_BYTES as MAX_CAMPAIGN_BYTES
from ludoteca.core.registry import all_specs
from ludoteca.core.text import LANGUAGES, Text, Words
from ludoteca.server.addresses import Site, is_this_machine, route_path
from ludoteca.server.refusals import Unreadable, refusal
from ludoteca.services.my_data_file import MAX_FILE_BYTES
from ludoteca.services.uploaded_games import MAX_RECORD_BYTES
from ludoteca.sheets.limits import MAX_PACKED_BYTES, MAX_PICTURE_BYTES
from ludoteca.storage.database import Unstorable

MAX_REQUEST_BYTES: Final = 16_384
# The addresses that take files, with room for the form around them.
MAX_UPLOAD_BYTES: Final = {
    "/cards": MAX_PACKED_BYTES + 300_000,
    **{f"/campaigns/{spec.name}/own": MAX_CAMPAIGN_BYTES + 50_000 for spec in all_specs()},
    "/editor/photo": MAX_PICTURE_BYTES + 50_000,
    "/me/load": MAX_FILE_BYTES + 50_000,
    "/reviews": MAX_RECORD_BYTES + 50_000,
    **{path: most + 50_000 for spec in all_specs() for path, most in spec.page.upload_limits.items()},
}

POLICY: Final = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Guards:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app = app
        self._site = site

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        objection = self._objection(scope)
        if scope["type"] == "http" and objection is None:
            await self._answer(scope, _checked(scope, receive), _with_headers(send))
        elif objection is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await refusal(HTTPConnection(scope), *objection)(scope, receive, _with_headers(send))

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A fault of ours is a page like any refusal, and still goes on to the log."""
        begun = False

        async def noting(message: Message) -> None:
            nonlocal begun
            begun = True
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception:
            if not begun:
                reason = Text("Something went wrong on the server. Try again.")
                await refusal(HTTPConnection(scope), 500, reason)(scope, receive, send)
            raise

    def _objection(self, scope: Scope) -> tuple[int, Text | str] | None:
        if scope.get("method") not in ("GET", "HEAD") and not self._from_our_own_page(scope):
            return 403, Text("This request came from another site, so it was refused.")
        if "\0" in scope["path"] or b"%00" in scope["query_string"]:
            return 422, Unstorable().reason
        return None

    def _from_our_own_page(self, scope: Scope) -> bool:
        """A browser says where each form and socket comes from. A program does not, and cannot be tricked."""
        headers = Headers(scope=scope)
        source = headers.get("origin") or headers.get("referer")
        if source is None:
            return headers.get("sec-fetch-site") not in ("cross-site", "same-site")
        try:
            page = urlsplit(source)
        except ValueError:
            return False
        if f"{page.scheme}://{page.netloc}" == self._site.origin:
            return True
        # Anyone on the way can put a script in the plain twin of a site that has TLS.
        downgraded = scope["scheme"] in ("https", "wss") and page.scheme != "https"
        return page.netloc == headers.get("host") and (not downgraded or is_this_machine(page.hostname or ""))


def _checked(scope: Scope, receive: Receive) -> Receive:
    """A request that announces too much is refused before any of it is read."""
    limit, received, whole = MAX_UPLOAD_BYTES.get(route_path(scope), MAX_REQUEST_BYTES), 0, bytearray()

    async def checked() -> Message:
        nonlocal received
        headers = Headers(scope=scope)
        announced = headers.get("content-length", "")
        if announced.isdecimal() and int(announced) > limit:
            raise _too_much(limit)
        message = await receive()
        received += len(body := message.get("body", b""))
        if received > limit:
            raise _too_much(limit)
        if not headers.get("content-type", "").lower().startswith("multipart/"):
            whole.extend(body)
            if not message.get("more_body") and _holds_half_a_character(bytes(whole)):
                raise Unreadable(422, Unstorable().reason)
        return message

    return checked


def _too_much(limit: int) -> Unreadable:
    written = Words({language: format_decimal(limit, locale=language) for language in LANGUAGES})
    return Unreadable(413, Text("A request is at most {limit} bytes.", limit=written))


def _holds_half_a_character(body: bytes) -> bool:
    """JSON can carry half a surrogate pair, which can be neither stored, hashed nor shown."""
    with suppress(ValueError, RecursionError):
        written = json.dumps(json.loads(body), ensure_ascii=False)
        return written.encode(errors="ignore").decode() != written
    return False


def _with_headers(send: Send) -> Send:
    async def with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["X-Content-Type-Options"] = "nosniff"
            headers["Referrer-Policy"] = "same-origin"
            headers["Content-Security-Policy"] = POLICY
            # Static files are checked each time, so that an update of Ludoteca shows at once.
            headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
        await send(message)

    return with_headers
