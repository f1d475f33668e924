"""One worker process, seen from its parent."""

import asyncio
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessFuture, ProcessPool

from ludoteca.jobs.errors import JobOutOfMemory, JobTimedOut
from ludoteca.jobs.folders import Folder, remove_folder

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class WorkerOptions:
    # As for `nice`: the higher, the more the worker gives way to other processes.
    niceness: int = 0
    # Linux refuses the worker more than this. Other systems have no such limit.
    memory_bytes: int | None = None
    # One process does job after job, which is quick. Otherwise each job gives all its memory back.
    reuse_process: bool = False


class Worker:
    """Its process starts with a job, and is ended if the job fails, overruns or is cancelled."""

    def __init__(self, options: WorkerOptions) -> None:
        self._options = options
        self._running: tuple[ProcessPool, Folder] | None = None
        self._changing = threading.Lock()

    async def run(
        self, function: Callable[[*Arguments], Result], *args: *Arguments, seconds: float
    ) -> Result:
        """The function, its arguments and its result must be picklable. Raises `JobFailed`."""
        may_stay = False
        try:
            # The future has no name here. With one, its error would keep this frame and the arguments alive.
            result = await asyncio.wrap_future(await asyncio.to_thread(self._start, function, args, seconds))
            may_stay = self._options.reuse_process
            return result
        except TimeoutError:
            raise JobTimedOut(seconds) from None
        except (MemoryError, ProcessExpired):
            raise JobOutOfMemory from None
        finally:
            if not may_stay:
                await asyncio.to_thread(self.stop)

    def stop(self) -> None:
        """Returns once the process and its folder are gone."""
        with self._changing:
            if self._running is not None:
                (pool, folder), self._running = self._running, None
                pool.stop()  # type: ignore[no-untyped-call]
                pool.join()
                folder.remove()

    def _start(
        self, function: Callable[..., Result], args: tuple[object, ...], seconds: float
    ) -> ProcessFuture[Result]:
        with self._changing:
            if self._running is None:
                folder = Folder()
                # Spawned, because a fork would carry every running game's secrets and the server's socket.
                spawn = multiprocessing.get_context("spawn")
                self._running = ProcessPool(1, 0, _prepare, (self._options, folder.path), spawn), folder
            return self._running[0].schedule(function, args, timeout=seconds)


def _prepare(options: WorkerOptions, folder: Path) -> None:
    """In the worker."""
    # Pebble's own handler would wait for a compiled library to return.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    tempfile.tempdir = str(folder)
    threading.Thread(target=_leave_with_parent, args=(folder,), daemon=True).start()
    if sys.platform != "win32":
        os.nice(options.niceness)
    if sys.platform == "linux" and options.memory_bytes is not None:
        import resource

        _soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or options.memory_bytes < hard:
            resource.setrlimit(resource.RLIMIT_DATA, (options.memory_bytes, hard))


def _leave_with_parent(folder: Path) -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        remove_folder(folder)
        os._exit(1)
