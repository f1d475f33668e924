"""The one worker that reads uploads, writes exports and sets PDFs, so that their memory never adds up."""

from typing import Annotated, Final

from fastapi import Depends
from starlette.requests import HTTPConnection

from ludoteca.jobs import JobQueue, WorkerOptions

OPTIONS: Final = WorkerOptions(niceness=10, memory_bytes=650_000_000)
# For an upload or an export. The largest take some 20 s of one core, and give way to the tables.
FILE_SECONDS: Final = 300


def file_job_queue() -> JobQueue:
    return JobQueue(1, OPTIONS)


def _file_jobs_of(connection: HTTPConnection) -> JobQueue:
    jobs: JobQueue = connection.app.state.file_jobs
    return jobs


FileJobs = Annotated[JobQueue, Depends(_file_jobs_of)]
