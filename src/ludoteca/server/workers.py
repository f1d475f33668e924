"""Several server processes on one port. One that dies is replaced, and all end with their parent."""

import logging
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Final

from prometheus_client.multiprocess import mark_process_dead

from ludoteca.core.errors import LudotecaError
from ludoteca.server.metrics import SHARED_FOLDER

RESTART_SECONDS: Final = 1
LAST_SECONDS: Final = 10

log = logging.getLogger(__name__)


def run_workers(count: int, serve: Callable[[], None]) -> None:
    """Until Ctrl+C or SIGTERM."""
    workers: list[BaseProcess] = []
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="ludoteca-metrics-") as folder, suppress(KeyboardInterrupt):
        # The workers read this as they import prometheus_client.
        os.environ[SHARED_FOLDER] = folder
        try:
            while True:
                while len(workers) < count:
                    workers.append(_start(serve))
                wait([worker.sentinel for worker in workers])
                time.sleep(RESTART_SECONDS)
                for ended in [worker for worker in workers if not worker.is_alive()]:
                    log.error("A server process ended with status %s, and is replaced.", ended.exitcode)
                    mark_process_dead(ended.pid)  # type: ignore[no-untyped-call]
                    workers.remove(ended)
        finally:
            _stop(workers)


def _start(serve: Callable[[], None]) -> BaseProcess:
    # A worker inherits this, so Ctrl+C cannot break into its imports.
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker = multiprocessing.get_context("spawn").Process(target=_work, args=(serve,))
        worker.start()
    finally:
        signal.signal(signal.SIGINT, before)
    return worker


def _stop(workers: list[BaseProcess]) -> None:
    for worker in workers:
        worker.terminate()
    for worker in workers:
        worker.join(LAST_SECONDS)
        worker.kill()


def _work(serve: Callable[[], None]) -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    try:
        serve()
    except LudotecaError as error:
        log.error("%s", error)
        raise SystemExit(1) from None


def _leave_with_parent() -> None:
    """For a parent that was killed, and so could neither stop its workers nor tidy up."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        shutil.rmtree(os.environ[SHARED_FOLDER], ignore_errors=True)
        signal.raise_signal(signal.SIGTERM)
        time.sleep(LAST_SECONDS)
        os._exit(1)
