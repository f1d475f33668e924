"""Worker processes that end with their parent."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

Result = TypeVar("Result")


def worker_pool(
    size: int, prepare: Callable[[], object] | None = None, *, may_fork: bool = False
) -> ProcessPoolExecutor:
    """Each worker first calls `prepare`. A fork starts at once, while a spawned worker imports all again."""
    # Spawned, because a fork would carry every running game's secrets and the server's socket, and can
    # deadlock beside another thread.
    method = "fork" if may_fork and _is_only_thread() else "spawn"
    return _Pool(size, multiprocessing.get_context(method), _start_worker, (prepare,))


def _is_only_thread() -> bool:
    """Counts the threads of C libraries too. False except on Linux, the one system where we fork."""
    return len(list(Path("/proc/self/task").glob("*"))) == 1


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        with _ctrl_c_held_back():
            return super().submit(fn, *args, **kwargs)


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, so Ctrl-C cannot break into its imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(prepare: Callable[[], object] | None) -> None:
    """Ctrl-C is the parent's to handle, and a worker does not outlive a parent that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if prepare is not None:
        prepare()


def _leave_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(1)
