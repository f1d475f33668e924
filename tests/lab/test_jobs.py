import threading

import pytest

from ludoteca import BadSetting
from ludoteca.lab import jobs as module
from ludoteca.lab.jobs import Jobs
from ludoteca.lab.runner import Runner


@pytest.fixture
def jobs():
    jobs = Jobs(Runner)
    yield jobs
    jobs.close()


class Endless:
    """Work that ends only by being cancelled."""

    def __init__(self):
        self.begun, self.ended = threading.Event(), threading.Event()

    def __call__(self, runner, on_progress):
        try:
            while not self.ended.wait(0.01):
                on_progress(3, 10)
                self.begun.set()
        finally:
            self.ended.set()


def test_an_owners_new_job_stops_the_last_one(jobs):
    first, second = Endless(), Endless()
    jobs.start("anna", "first", 10, first)
    assert first.begun.wait(30)
    jobs.start("anna", "second", 10, second)
    assert first.ended.wait(30)
    assert second.begun.wait(30)
    assert [(owner, job.request, job.done) for owner, job in jobs.all().items()] == [("anna", "second", 3)]


def test_jobs_wait_their_turn_and_too_many_are_refused(jobs, monkeypatch):
    monkeypatch.setattr(module, "MOST_UNFINISHED", 3)
    works = {owner: Endless() for owner in "abc"}
    for owner, work in works.items():
        jobs.start(owner, None, 10, work)
    with pytest.raises(BadSetting, match="busy"):
        jobs.start("d", None, 10, Endless())
    assert works["a"].begun.wait(30)
    assert not jobs.all()["c"].begun
    jobs.drop("a", jobs.all()["a"])
    assert works["c"].begun.wait(30)


def test_a_failure_is_told_and_logged(jobs, caplog):
    jobs.start("anna", None, 10, lambda runner, on_progress: 1 / 0)
    job = jobs.all()["anna"]
    while job.running:
        threading.Event().wait(0.01)
    assert "could not be played" in str(job.failure)
    assert "ZeroDivisionError" in caplog.text
