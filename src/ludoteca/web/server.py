"""Listening on a port, and opening the browser once the server answers."""

import errno
import os
import socket
import threading
import webbrowser
from contextlib import suppress
from typing import Final

import uvicorn

from ludoteca.core.errors import BadSetting
from ludoteca.faces.pictures import portrait_style
from ludoteca.tables.database import open_database
from ludoteca.tables.hall import Hall
from ludoteca.tables.store import Store
from ludoteca.tables.thinkers import Thinkers
from ludoteca.web.app import create_app
from ludoteca.web.guards import MAX_REQUEST_BYTES

EVERY_ADDRESS: Final = "0.0.0.0"
SLOWEST_PACE: Final = 10


def run(host: str, port: int, database: str | None, *, open_browser: bool) -> None:
    pace = chosen_pace()
    with listen(host, port) as listener:
        hall = Hall(Store(open_database(database)), Thinkers(), pace)
        config = uvicorn.Config(
            create_app(hall), log_level="warning", ws_max_size=MAX_REQUEST_BYTES, timeout_graceful_shutdown=5
        )
        bound = listener.getsockname()[1]
        if port not in (0, bound):
            print(f"Port {port} is taken, so Ludoteca uses {bound}.")
        address = web_address(host, bound)
        print(f"Ludoteca is at {address} (Ctrl+C stops it; games are saved)", flush=True)
        if host == EVERY_ADDRESS:
            print(f"Other devices on this network can try http://{socket.gethostname()}:{bound}/", flush=True)
        # Loaded while the browser opens, so that the first page has its faces.
        threading.Thread(target=portrait_style, daemon=True).start()
        if open_browser:
            # The port already listens, so the request waits for the server. Some browsers block their caller.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def chosen_pace() -> float:
    given = os.environ.get("LUDOTECA_PACE") or "1"
    with suppress(ValueError):
        if 0 <= float(given) <= SLOWEST_PACE:
            return float(given)
    raise BadSetting(f'LUDOTECA_PACE is a number from 0 (no pauses) to {SLOWEST_PACE}, not "{given}".')


def listen(host: str, port: int) -> socket.socket:
    """On `port`, or on a free one if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if port and getattr(error, "errno", None) == errno.EADDRINUSE:
            return listen(host, 0)
        cause = getattr(error, "strerror", None) or error
        raise BadSetting(f"Ludoteca cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for the one before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_address(host: str, port: int) -> str:
    """Where a browser on this machine finds the server."""
    name = {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
