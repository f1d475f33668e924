"""What the tests' workers do. It imports little, so that a worker starts quickly."""

import asyncio
import os
import sys
import tempfile
import threading
from pathlib import Path

from ludoteca.jobs import JobQueue, WorkerOptions


def hang(report):
    """With a file in its folder, after reporting its process and that folder."""
    Path(tempfile.gettempdir(), "half-done").touch()
    Path(f"{report}.part").write_text(f"{os.getpid()} {tempfile.gettempdir()}")
    Path(f"{report}.part").rename(report)
    threading.Event().wait()


def take_memory(size):
    return len(bytearray(size))


if __name__ == "__main__":
    asyncio.run(JobQueue(1, WorkerOptions()).run(hang, sys.argv[1], seconds=200))
