"""Listening on a port, saying where, and serving from one process or several."""

import errno
import functools
import gc
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

import uvicorn
from starlette.types import ASGIApp

from ludoteca.core.errors import BadSetting
from ludoteca.faces.pictures import portrait_style
from ludoteca.tables.database import open_database
from ludoteca.tables.hall import Hall
from ludoteca.tables.store import Store
from ludoteca.tables.thinkers import Thinkers
from ludoteca.web.addresses import Site, in_url, is_this_machine
from ludoteca.web.app import create_app
from ludoteca.web.guards import MAX_REQUEST_BYTES
from ludoteca.web.lan import lan_hosts, print_qr_code
from ludoteca.web.logs import set_up_logging
from ludoteca.web.settings import Hosting, Settings, settings_from
from ludoteca.web.workers import run_workers

EVERY_ADDRESS: Final = "0.0.0.0"
LOOPBACK_OF: Final = {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}
# The second is for macOS, which may refuse more.
OPEN_FILES: Final = (65_536, 10_240)


def run(
    host: str, port: int, database: str | None, *, open_browser: bool, hosting: Hosting | None = None
) -> None:
    hosting = hosting or Hosting()
    settings = settings_from(database, hosting)
    set_up_logging(settings.log_level)
    allow_many_sockets()
    # A proxy knows one port, and would not find the server on another.
    with listen(host, port, or_any=not settings.site.origin) as listener:
        # Now, so that a bad database is an error before anything is announced.
        open_database(database).dispose()
        bound = listener.getsockname()[1]
        if port not in (0, bound):
            print(f"Port {port} is taken, so Ludoteca uses {bound}.")
        address = web_address(host, bound, settings.site.prefix)
        print(f"Ludoteca is at {address} (Ctrl+C stops it; games are saved)")
        if settings.site.origin:
            address = f"{settings.site.origin}{settings.site.prefix}/"
            print(f"Players reach it at {address}")
        elif host in LOOPBACK_OF:
            settings = replace(settings, site=Site(lan_host=announce_on_lan(bound)))
        elif not is_this_machine(host):
            print_qr_code(address)
        sys.stdout.flush()
        if open_browser:
            # The port already listens, so the request waits for the server. Some browsers block their caller.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        if hosting.workers == 1:
            serve(settings, listener)
        else:
            run_workers(hosting.workers, functools.partial(serve, settings, listener))


def serve(settings: Settings, listener: socket.socket) -> None:
    """One server process, until a signal stops it."""
    set_up_logging(settings.log_level)
    with suppress(KeyboardInterrupt):
        hall = Hall(Store(open_database(settings.database)), Thinkers(), settings.pace)
        app = create_app(hall, settings.site, settings.retention)
        # Loaded while the browser opens, so that the first page has its faces.
        threading.Thread(target=portrait_style, daemon=True).start()
        # What is loaded by now stays, and each full collection would stall every table to look through it.
        gc.freeze()
        uvicorn.Server(uvicorn_config(app, settings.proxies)).run([listener])


def uvicorn_config(app: ASGIApp, proxies: Sequence[str] = ()) -> uvicorn.Config:
    """It runs on uvloop where that is installed."""
    return uvicorn.Config(
        app,
        # Below warnings, uvicorn logs addresses and messages, which hold invitations and cards.
        log_level="warning",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(proxies),
        backlog=4096,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=5,
        ws_max_size=MAX_REQUEST_BYTES,
        # A compressor for each socket would take more memory than the tables do.
        ws_per_message_deflate=False,
    )


def allow_many_sockets() -> None:
    """The usual soft limit, 1,024 open files, is some 500 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in OPEN_FILES:
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
                return


def listen(host: str, port: int, *, or_any: bool = True) -> socket.socket:
    """On `port`, or on a free one if that is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both_families)
    except (OSError, TypeError) as error:
        if or_any and port and getattr(error, "errno", None) == errno.EADDRINUSE:
            return listen(host, 0)
        cause = getattr(error, "strerror", None) or error
        raise BadSetting(f"Ludoteca cannot listen on {host}, port {port}: {cause}.") from None
    # Connections inherit this. Without it, each small answer waits 40 ms for the one before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def announce_on_lan(port: int) -> str:
    """Gives the address that other devices are sent to, which is empty off every network."""
    likeliest, *others = lan_hosts() or [""]
    if not likeliest:
        print("This machine is on no network. Join one and start Ludoteca again, to let other devices in.")
        return ""
    print(f"Other devices on this network open {web_address(likeliest, port)} or scan this:")
    print_qr_code(web_address(likeliest, port))
    for other in others:
        print(f"If that does not work, stop Ludoteca and start it with --host {other} in place of --lan.")
    return likeliest


def web_address(host: str, port: int, prefix: str = "") -> str:
    return f"http://{in_url(LOOPBACK_OF.get(host, host))}:{port}{prefix}/"
