"""The two sockets at a table: a page's and a program's."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pydantic import BaseModel, Field, ValidationError
from starlette.routing import Router, WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from ludoteca.play.viewer import Viewer
from ludoteca.server.live.sockets import Feed, serve_socket
from ludoteca.server.live.table_json import JsonFeed
from ludoteca.server.routes.table import TableId, renderer_for


class _Address(BaseModel):
    table_id: TableId
    since: int | None = Field(None, ge=0)
    parts: bool = False
    told: str = ""


def _page_feed(socket: WebSocket, address: _Address, viewer: Viewer, language: str) -> Feed:
    renderer = renderer_for(viewer, language, socket, in_parts=address.parts)
    renderer.log_sent.go_on_from(address.since or 0, address.told)
    return renderer


def _program_feed(_socket: WebSocket, address: _Address, viewer: Viewer, language: str) -> Feed:
    return JsonFeed(viewer, language, address.since)


class _Endpoint:
    def __init__(self, feed_for: Callable[[WebSocket, _Address, Viewer, str], Feed]) -> None:
        self._feed_for = feed_for

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        try:
            address = _Address.model_validate({**socket.query_params, **socket.path_params})
        except ValidationError:
            await socket.close(WS_1008_POLICY_VIOLATION)
        else:
            await serve_socket(socket, address.table_id, partial(self._feed_for, socket, address))


ROUTER: Final = Router(
    [
        WebSocketRoute("/tables/{table_id}/updates", _Endpoint(_page_feed)),
        WebSocketRoute("/api/tables/{table_id}/socket", _Endpoint(_program_feed)),
    ]
)


class SocketRoutes:
    """Takes sockets past the layers that serve requests, which each would hold open for a whole game."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (ROUTER if scope["type"] == "websocket" else self._app)(scope, receive, send)
