"""The way to run work in another process."""

from ludoteca.jobs.errors import JobFailed, JobOutOfMemory, JobTimedOut
from ludoteca.jobs.folders import remove_abandoned_folders
from ludoteca.jobs.queue import JobQueue
from ludoteca.jobs.pool import Worker, WorkerOptions

__all__ = [
    "JobFailed",
    "JobOutOfMemory",
    "JobQueue",
    "JobTimedOut",
    "Worker",
    "WorkerOptions",
    "remove_abandoned_folders",
]
