"""What the tests' workers do. It imports little, so that a worker starts quickly."""

import asyncio
import os
import sys
import tempfile
import threading
from pathlib import Path

from ludoteca.jobs.pool import WorkerOptions
from ludoteca.jobs.queue import FreshWorker


def hang(report):
    """With a file in its folder, after reporting its process and that folder."""
    Path(tempfile.gettempdir(), "half-done").touch()
    Path(f"{report}.part").write_text(f"{os.getpid()} {tempfile.gettempdir()}")
    Path(f"{report}.part").rename(report)
    threading.Event().wait()


def forever(*_):
    threading.Event().wait()


def only_easy_answers(level, *_):
    return (level, 0) if level == "easy" else forever()


async def in_a_thread(_pool, function, *args, seconds):
    """In place of `Pool.run`, where a test has no use for a process."""
    return await asyncio.to_thread(function, *args)


def take_memory(size):
    return len(bytearray(size))


if __name__ == "__main__":
    asyncio.run(FreshWorker(WorkerOptions()).run(hang, sys.argv[1], seconds=200))
