"""Listening on a port, saying where, and serving from one process or several."""

import errno
import functools
import gc
import logging
import os
import shutil
import signal
import socket
import sys
import tempfile
import threading
import time
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from ludoteca.core.errors import BadSetting, LudotecaError
from ludoteca.faces.pictures import portrait_style
from ludoteca.jobs.pool import when_parent_dies
from ludoteca.server.addresses import Site, in_url, is_this_machine
from ludoteca.server.app import create_app
from ludoteca.server.bot_pool import BotPool
from ludoteca.server.guards import MAX_REQUEST_BYTES
from ludoteca.server.lan import lan_hosts, print_qr_code
from ludoteca.server.logs import set_up_logging
from ludoteca.server.metrics import SHARED_FOLDER, forget_dead_processes
from ludoteca.server.open_tables import OpenTables
from ludoteca.server.settings import Hosting, Settings, settings_from
from ludoteca.server.single_server import RunningServer, other_server, stopping_for_restore
from ludoteca.storage.database import database_url, open_database, sqlite_file
from ludoteca.storage.database_lock import DatabaseLock
from ludoteca.storage.table_store import TableStore

EVERY_ADDRESS: Final = "0.0.0.0"
LOOPBACK_OF: Final = {EVERY_ADDRESS: "127.0.0.1", "::": "::1"}
# The second is for macOS, which may refuse more.
OPEN_FILES: Final = (65_536, 10_240)
# On Windows `select` fails beyond 512 sockets. This leaves room for a backlog of new ones.
WINDOWS_CONNECTIONS: Final = 400
# For a server process whose parent was killed to finish its requests.
LAST_SECONDS: Final = 10

log = logging.getLogger(__name__)


def run(
    host: str, port: int, database: str | None, *, open_browser: bool, hosting: Hosting | None = None
) -> None:
    hosting = hosting or Hosting()
    settings, flags = settings_from(database, hosting), repr((host, port, hosting))
    set_up_logging(settings.log_level)
    file = sqlite_file(database_url(database))
    lock = DatabaseLock(file) if file else None
    if lock and (other := other_server(lock)):
        _yield_to(other, same_flags=other.flags == flags, open_browser=open_browser)
        return
    allow_many_sockets()
    # A proxy knows one port, and would not find the server on another.
    with listen(host, port, or_any=not settings.site.origin) as listener:
        bound = listener.getsockname()[1]
        address = web_address(host, bound, settings.site.prefix)
        public = f"{settings.site.origin}{settings.site.prefix}/" if settings.site.origin else address
        if lock:
            RunningServer(address, public, flags).note(lock)
        # Now, so that a bad database is an error before anything is announced.
        open_database(database).dispose()
        for line in settings.retention.announcement():
            print(line)
        if port not in (0, bound):
            print(f"Port {port} is taken, so Ludoteca uses {bound}.")
        print(f"Ludoteca is at {address} (Ctrl+C stops it; games are saved)")
        if settings.site.origin:
            print(f"Players reach it at {public}")
        elif host in LOOPBACK_OF:
            settings = replace(settings, site=Site(lan_host=announce_on_lan(bound)))
        elif not is_this_machine(host):
            print_qr_code(address)
        sys.stdout.flush()
        if open_browser:
            # The port already listens, so the request waits for the server. Some browsers block their caller.
            threading.Thread(target=webbrowser.open, args=(public,), daemon=True).start()
        if hosting.workers == 1:
            serve(settings, listener, lock)
        else:
            _serve_from_workers(settings, listener, hosting.workers)


def _yield_to(other: RunningServer, *, same_flags: bool, open_browser: bool) -> None:
    running = f"Ludoteca is already running on this database, at {other.public_address}"
    if not (same_flags and open_browser):
        raise BadSetting(f"{running} Use that one, or stop it with Ctrl+C in its window and start again.")
    print(running, flush=True)
    webbrowser.open(other.public_address)


def serve(settings: Settings, listener: socket.socket, lock: DatabaseLock | None) -> None:
    """One server process, until a signal stops it. For a restore it closes all, and then begins anew."""
    with suppress(KeyboardInterrupt):
        while True:
            app = _new_app(settings)
            server = uvicorn.Server(uvicorn_config(app, settings.proxies))
            with stopping_for_restore(server, lock) as paused:
                # uvicorn closes its socket. Ours keeps the port, and holds the requests that come meanwhile.
                server.run([listener.dup()])
            if lock is None or not paused.is_set():
                return
            # A request that outlasted the shutdown may have opened a connection since.
            app.state.open_tables.store.close()
            lock.release()
            if not lock.acquire():
                raise BadSetting("Another Ludoteca took the database during the restore, so this one stops.")
            print("Ludoteca paused for a restore, and goes on.", flush=True)


def _serve_from_workers(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Until a signal stops it. uvicorn replaces a process that dies or hangs."""
    config = uvicorn_config(functools.partial(_new_app_in_worker, settings), settings.proxies)
    # A worker cannot answer the health check until it has imported everything.
    config.factory, config.workers, config.timeout_worker_healthcheck = True, workers, 60
    with tempfile.TemporaryDirectory(prefix="ludoteca-metrics-") as folder:
        # The workers read this as they import prometheus_client.
        os.environ[SHARED_FOLDER] = folder
        on_hangup = signal.getsignal(signal.SIGHUP)
        supervisor = Multiprocess(config, [listener])
        # uvicorn would restart the workers, and so go on serving after its terminal has closed.
        signal.signal(signal.SIGHUP, on_hangup)
        supervisor.run()


def _new_app_in_worker(settings: Settings) -> FastAPI:
    set_up_logging(settings.log_level)
    when_parent_dies(_shut_down_worker)
    forget_dead_processes()
    try:
        return _new_app(settings)
    except LudotecaError as error:
        log.error("%s", error)
        raise SystemExit(1) from None


def _shut_down_worker() -> None:
    shutil.rmtree(os.environ[SHARED_FOLDER], ignore_errors=True)
    signal.raise_signal(signal.SIGTERM)
    time.sleep(LAST_SECONDS)


def _new_app(settings: Settings) -> FastAPI:
    # Loaded while the browser opens, so that the first page has its faces.
    threading.Thread(target=portrait_style, daemon=True).start()
    open_tables = OpenTables(TableStore(open_database(settings.database)), BotPool(), settings.pace)
    app = create_app(open_tables, settings.site, settings.retention)
    # What is loaded by now stays, and a full collection would stall every table to look through it.
    gc.freeze()
    return app


def uvicorn_config(app: ASGIApp | Callable[[], ASGIApp], proxies: Sequence[str] = ()) -> uvicorn.Config:
    """It runs on uvloop where that is installed."""
    windows = sys.platform == "win32"
    return uvicorn.Config(
        app,
        # Windows's usual loop closes the listener when a client drops in mid-accept (cpython#93821).
        loop="asyncio:SelectorEventLoop" if windows else "auto",
        limit_concurrency=WINDOWS_CONNECTIONS if windows else None,
        # Below warnings, uvicorn logs addresses and messages, which hold invitations and cards.
        log_level="warning",
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=list(proxies),
        backlog=50 if windows else 4096,
        timeout_keep_alive=3 if windows else 30,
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
