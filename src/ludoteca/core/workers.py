"""Worker processes that end with their parent."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def worker_pool(size: int) -> ProcessPoolExecutor:
    # Spawned, because a fork would carry every running game's secrets and the server's socket, and can
    # deadlock beside another thread.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _start_worker)


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker does not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)
