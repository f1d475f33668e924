"""The one worker that reads uploads, writes exports and sets PDFs, so that their memory never adds up."""

import ctypes
import sys
from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludoteca.jobs.pool import WorkerOptions
from ludoteca.jobs.queue import FreshWorker, JobQueue

OPTIONS: Final = WorkerOptions(niceness=10, memory_bytes=650_000_000)
# For an upload or an export. The largest take some 20 s of one core, and give way to the tables.
FILE_SECONDS: Final = 300
# From glibc's malloc.h.
M_ARENA_MAX: Final = -8


def file_job_queue() -> JobQueue:
    # glibc gives each thread a heap of its own, and each heap would keep the room of one upload for good.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(M_ARENA_MAX, 2)
    return JobQueue(FreshWorker(OPTIONS))


def _file_jobs_of(connection: HTTPConnection) -> JobQueue:
    jobs: JobQueue = connection.app.state.file_jobs
    return jobs


FileJobs = Annotated[JobQueue, Depends(_file_jobs_of)]
