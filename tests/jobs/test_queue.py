"""Work in other processes."""

import asyncio
import gc
import os
import subprocess
import sys
import time
import weakref
from pathlib import Path

import psutil
import pytest

from ludoteca.jobs.errors import Busy, JobOutOfMemory, JobTimedOut
from ludoteca.jobs.folders import remove_abandoned_folders
from ludoteca.jobs.pool import Pool, WorkerOptions
from ludoteca.jobs.queue import FreshWorker, JobQueue
from tests.jobs.work import hang, in_a_thread, take_memory


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


def wait_until(condition):
    while not condition():
        time.sleep(0.02)


def worker_in(report):
    wait_until(report.exists)
    pid, folder = report.read_text().split(" ", 1)
    assert Path(folder, "half-done").exists()
    return psutil.Process(int(pid))


def has_ended(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize("reuse", [False, True])
def test_jobs_take_turns_in_other_processes_which_are_reused_only_if_asked(temporary, reuse):
    async def run():
        jobs = JobQueue(Pool(1, WorkerOptions()) if reuse else FreshWorker(WorkerOptions()))
        pids = await asyncio.gather(*(jobs.run(os.getpid, seconds=100) for _ in range(2)))
        await jobs.close()
        return pids

    pids = asyncio.run(run())
    assert len({os.getpid(), *pids}) == (2 if reuse else 3)
    assert (any(map(psutil.pid_exists, pids)), list(temporary.iterdir())) == (False, [])


def test_a_job_that_overruns_is_ended_before_the_next_begins():
    async def run():
        jobs = Pool(1, WorkerOptions())
        first = await jobs.run(os.getpid, seconds=100)
        with pytest.raises(JobTimedOut):
            await jobs.run(time.sleep, 200, seconds=0.1)
        assert not psutil.pid_exists(first)
        assert await jobs.run(abs, -1, seconds=100) == 1
        await jobs.close()

    asyncio.run(run())


@pytest.mark.anyio
async def test_a_worker_stays_after_an_error_and_is_replaced_if_it_dies_while_idle():
    pool = Pool(1, WorkerOptions())
    first = await pool.run(os.getpid, seconds=100)
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(int, "x", seconds=100)
    assert await pool.run(os.getpid, seconds=100) == first
    psutil.Process(first).kill()
    wait_until(lambda: not pool._pool.active)
    assert await pool.run(os.getpid, seconds=100) != first
    await pool.close()


@pytest.mark.anyio
async def test_a_worker_that_never_takes_its_job_is_ended(monkeypatch):
    pool = Pool(1, WorkerOptions())
    frozen = psutil.Process(await pool.run(os.getpid, seconds=100))
    frozen.suspend()
    with monkeypatch.context() as patch, pytest.raises(JobTimedOut):
        patch.setattr("ludoteca.jobs.pool.WAITING_SECONDS", 0)
        patch.setattr("pebble.CONSTS.term_timeout", 0)
        await pool.run(os.getpid, seconds=0.01)
    assert (has_ended(frozen), await pool.run(abs, -1, seconds=100)) == (True, 1)
    await pool.close()


@pytest.mark.anyio
async def test_a_full_queue_refuses_instead_of_growing(monkeypatch):
    monkeypatch.setattr(Pool, "run", in_a_thread)
    queue = JobQueue(Pool(1, WorkerOptions()), most_waiting=2)
    jobs = (queue.run(abs, -n, seconds=100) for n in range(3))
    *served, refused = await asyncio.gather(*jobs, return_exceptions=True)
    assert (served, type(refused), await queue.run(abs, -3, seconds=100)) == ([0, 1], Busy, 3)


def test_a_cancelled_job_is_ended_and_its_files_are_removed(temporary, tmp_path):
    async def run():
        job = asyncio.create_task(FreshWorker(WorkerOptions()).run(hang, tmp_path / "report", seconds=200))
        worker = await asyncio.to_thread(worker_in, tmp_path / "report")
        job.cancel()
        await asyncio.wait([job])
        return worker

    assert (has_ended(asyncio.run(run())), list(temporary.iterdir())) == (True, [])


@pytest.mark.parametrize(
    ("job", "error"),
    [
        ((int, "x"), ValueError),
        ((os._exit, 1), JobOutOfMemory),
        pytest.param(
            (take_memory, 400_000_000),
            JobOutOfMemory,
            marks=pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory."),
        ),
    ],
)
def test_a_failure_reaches_the_caller(job, error):
    with pytest.raises(error):
        asyncio.run(FreshWorker(WorkerOptions(memory_bytes=300_000_000)).run(*job, seconds=100))


def test_a_failed_job_frees_its_arguments_without_the_garbage_collector():
    async def run():
        argument = {"upload"}
        watched = weakref.ref(argument)
        try:
            await FreshWorker(WorkerOptions()).run(int, argument, seconds=100)
        except TypeError:
            return watched

    gc.disable()
    try:
        assert asyncio.run(run())() is None
    finally:
        gc.enable()


@pytest.mark.parametrize("with_its_worker", [False, True])
def test_a_killed_parent_leaves_no_worker_and_no_folder(temporary, tmp_path, with_its_worker):
    command = [sys.executable, "-m", "tests.jobs.work", tmp_path / "report"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stderr=subprocess.DEVNULL) as parent:
        try:
            worker = worker_in(tmp_path / "report")
            remove_abandoned_folders()
            assert list(temporary.glob("*/half-done"))
            if with_its_worker:
                worker.suspend()
                wait_until(lambda: worker.status() == psutil.STATUS_STOPPED)
        finally:
            parent.kill()
    if with_its_worker:
        worker.kill()
    wait_until(lambda: has_ended(worker))
    if with_its_worker:
        remove_abandoned_folders()
    assert list(temporary.iterdir()) == []
