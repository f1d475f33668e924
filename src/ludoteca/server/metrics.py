"""Each request's count, time and log line, by route and never by path, and the processes' figures."""

import asyncio
import logging
import os
import time
from contextlib import suppress
from http import HTTPMethod
from pathlib import Path
from typing import Final

import psutil
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ludoteca.server.addresses import route_path

SHARED_FOLDER: Final = "PROMETHEUS_MULTIPROC_DIR"
MEASURE_SECONDS: Final = 5


def ensure_shared_folder() -> None:
    """If the parent is killed while this worker starts, the others delete it. This one then does so again."""
    if SHARED_FOLDER in os.environ:
        Path(os.environ[SHARED_FOLDER]).mkdir(mode=0o700, exist_ok=True)


ensure_shared_folder()
REQUESTS: Final = Counter("ludoteca_requests", "HTTP requests answered.", ["method", "route", "status"])
REQUEST_SECONDS: Final = Histogram(
    "ludoteca_request_seconds",
    "The time to answer an HTTP request.",
    ["route"],
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5, 10),
)
PROCESSES: Final = Gauge("ludoteca_processes", "Server processes.", multiprocess_mode="livesum")
MEMORY: Final = Gauge("ludoteca_memory_bytes", "Their resident memory.", multiprocess_mode="livesum")
CPU: Final = Gauge("ludoteca_cpu_seconds", "The processor time they have used.", multiprocess_mode="livesum")

log = logging.getLogger(__name__)


def exposition() -> bytes:
    """Of every worker together, whichever one is asked."""
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def forget_dead_processes() -> None:
    """A new worker calls this, so that the gauges stop counting the one that it replaces."""
    for pid in {
        int(file.stem.rpartition("_")[2]) for file in Path(os.environ[SHARED_FOLDER]).glob("gauge_live*")
    }:
        if not psutil.pid_exists(pid):
            log.error("The server process %d ended, and is replaced.", pid)
            # Another new worker may be doing the same.
            with suppress(FileNotFoundError):
                mark_process_dead(pid)  # type: ignore[no-untyped-call]


async def keep_measuring() -> None:
    """On a timer, since only one of the workers is there when the figures are asked for."""
    process = psutil.Process()
    PROCESSES.set(1)
    while True:
        MEMORY.set(process.memory_info().rss)
        CPU.set(time.process_time())
        await asyncio.sleep(MEASURE_SECONDS)


class Measured:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        begun, status = time.perf_counter(), 500
        unrouted = "/static" if route_path(scope).startswith("/static/") else "other"

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            seconds, route = time.perf_counter() - begun, getattr(scope.get("route"), "path", unrouted)
            method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
            REQUESTS.labels(method, route, status).inc()
            REQUEST_SECONDS.labels(route).observe(seconds)
            log.info("%s %s %d in %.0f ms", method, route, status, 1000 * seconds)
